import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { toUpgradeNotes } from '../../src/report/notice-markdown.ts';
import { chart, crd, KEEP } from '../../test/support/charts.ts';
import { brief } from '../../test/support/recordings.ts';
import { repository } from '../../test/support/repository.ts';
import { run } from '../shared-planes.ts';

const SKIPPED = 'crd-deleted moved-to-crds-dir widgets';

describe.concurrent('a skip that nobody asked about', () => {
  const [kept, inCrdsDir] = [{ 'templates/crd.yaml': crd({ annotations: KEEP }) }, { 'crds/crd.yaml': crd() }];
  const unkept = { 'templates/crd.yaml': crd() };
  const withStatus = (properties) => {
    const object = crd({ annotations: KEEP });
    object.spec.versions[0].schema.openAPIV3Schema.properties.status = { type: 'object', properties };
    return { 'templates/crd.yaml': object };
  };
  const text = { type: 'string' };
  const [full, trimmed] = [withStatus({ a: text, b: text }), withStatus({ a: text })];
  const gone = { 'chart/templates/crd.yaml': null, 'chart/crds/crd.yaml': null, 'chart/templates/more.yaml': null };

  /** 1.0.0 has the old files, and every later version the new ones. The last release is in 2020. */
  async function reportOn(old, next, replaced, flags = [], last = next) {
    const at = (version, files) => ({ ...gone, ...chart('chart', files, { version }) });
    const dir = repository([
      [at('1.0.0', old), 'v1.0.0', { date: '2015-01-01' }],
      [at('1.1.0', next), 'v1.1.0', { date: replaced }],
      [at('1.1.1', next), 'v1.1.1', { date: '2020-01-01' }],
      [at('1.1.2', last)],
    ]);
    const { report } = await run([join(dir, 'chart'), '--manager=helm', '--scenario=upgrade-skip', ...flags]);
    return report;
  }

  const skipping = async (...args) =>
    (await reportOn(...args)).findings.filter(({ trials }) => trials.length > 0).map(brief);

  test('is got past a CRD that moved and changed, by keeping it and then applying the new one', async () => {
    const changed = { 'crds/crd.yaml': crd({ fields: { size: { type: 'integer' }, colour: { type: 'string' } } }) };
    expect(toUpgradeNotes(await reportOn(unkept, changed, '2019-01-01'))).toMatch(
      /from 1\.0\.0 with Helm, run the following.*kubectl annotate .*\nhelm upgrade .*\nhelm show crds /s,
    );
  });

  test('is got past a missing CRD by applying the CRDs first', async () => {
    const gadgets = { 'crds/more.yaml': crd({ kind: 'Gadget' }) };
    expect(toUpgradeNotes(await reportOn(kept, { ...kept, ...gadgets }, '2019-01-01'))).toMatch(
      /from 1\.0\.0 with Helm, run the following.*kubectl apply .*\nhelm upgrade /s,
    );
  });

  const MOVED = 'operation-failed moved-to-templates widgets';
  const more = { 'templates/more.yaml': crd({ kind: 'Gadget', annotations: KEEP }) };
  test.each([
    ['is refused, from a release that was replaced lately', inCrdsDir, kept, '2019-01-01', [], `warning ${MOVED}`],
    ['is refused, from one that was replaced long ago', inCrdsDir, kept, '2016-01-01', [], `note ${MOVED}`],
    ['is refused, from such a one that is named', inCrdsDir, kept, '2016-01-01', ['--history=>=1.0'], `error ${MOVED}`],
    ['deletes a CRD, as it did before this release', unkept, inCrdsDir, '2016-01-01', [], `warning ${SKIPPED}`],
    ['lacks a CRD, from one that had none', {}, inCrdsDir, '2019-01-01', [], 'note crd-missing in-crds-dir widgets'],
    [
      'lacks a CRD, from one that had another',
      more,
      { ...more, ...inCrdsDir },
      '2019-01-01',
      [],
      'warning crd-missing in-crds-dir widgets',
    ],
    ['loses only status', full, { ...trimmed, ...more }, '2019-01-01', [], 'note sample-damaged field-lost widgets'],
  ])('%s', async (_name, old, next, replaced, flags, finding) => {
    expect(await skipping(old, next, replaced, flags)).toEqual([finding]);
  });

  test('loses only status, though this release makes another field stricter', async () => {
    const stricter = withStatus({ a: { ...text, maxLength: 59 } });
    expect(await skipping(full, { ...trimmed, ...more }, '2019-01-01', [], { ...stricter, ...more })).toEqual([
      'note sample-damaged field-lost widgets',
    ]);
  });

  test('meets a stricter schema, which is only a note unless this release made it so', async () => {
    const lax = { ...kept, ...more };
    const strict = { ...more, 'templates/crd.yaml': crd({ annotations: KEEP, required: ['size'] }) };
    const REQUIRED = 'sample-damaged field-required widgets';
    expect(await skipping(kept, strict, '2019-01-01')).toEqual([`note ${REQUIRED}`]);
    expect(await skipping(kept, lax, '2019-01-01', [], strict)).toEqual([`warning ${REQUIRED}`]);
  });
});
