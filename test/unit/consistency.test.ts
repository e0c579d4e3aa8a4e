// No sentence of a report contradicts its neighbour.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/seatrial.ts';
import { compareSpecs } from '../../src/crd/compare.ts';
import { variantKey } from '../../src/model/case.ts';
import { PREVIOUS } from '../../src/model/chart.ts';
import { describeOutcome } from '../../src/report/grid.ts';
import { ifReleased } from '../../src/verdict/advice/released.ts';
import { toFindings } from '../../src/verdict/findings.ts';
import { dataLost } from '../../src/verdict/rules/data-lost.ts';
import { claim, upgradeOf } from '../support/manifests.ts';
import {
  checkReportOf,
  judged,
  lastStep,
  movedFromKind,
  recorded,
  recordedChange,
  reportOf,
} from '../support/recordings.ts';

const NAMES = readdirSync(join(ROOT, 'test/recordings')).map((file) => basename(file, '.json'));
const reportFor = (name) => (recorded(name).cases ? checkReportOf(recordedChange(name)) : reportOf(recorded(name)));

/** How a remedy advises the workaround with this title. */
function advised(title) {
  if (title.startsWith('deleting ')) return 'kubectl delete';
  if (title.startsWith('annotating ')) return 'kubectl annotate';
  if (title.startsWith('policy ')) return `as the ${title} does`;
  if (title === 'applying the CRDs first') return 'on the CRDs, and then upgrade.';
  if (title === 'applying the CRDs afterwards') return 'and only then run';
  return `once with ${title}.`;
}

describe.each(NAMES)('in the recording %s', (name) => {
  test('no remedy advises what failed, and no summary passes over a loss', async () => {
    const { findings, trials } = await reportFor(name);
    const contradicted = findings.flatMap(({ remedy, tried }) =>
      tried.filter((entry) => !entry.worked && remedy.includes(advised(entry.remedy))),
    );
    expect(contradicted).toEqual([]);
    const lossy = trials.flatMap(({ steps }) => steps).filter(({ changes }) => changes.some(({ sample }) => !sample));
    const summaries = lossy.map((step) => describeOutcome(step.outcome, [step]));
    expect(summaries.filter((text) => !/^(succeeded, but|failed, and) /.test(text) || text.includes('intact'))).toEqual(
      [],
    );
  });
});

test('a step that deleted a claim says so first', async () => {
  const [{ outcome, steps }] = (await reportOf(recorded('data', 'claim/helm:default/uninstall'))).trials;
  expect(describeOutcome(outcome, steps)).toMatch(/^succeeded, but PersistentVolumeClaim \S*new is deleted/);
});

test('a workaround that was cut short is not listed as one that did not work', () => {
  const { trials } = judged(recorded('failures')).findings.find(({ cause }) => cause === 'moved-to-templates');
  const recording = recorded('failures', ...trials.filter((id) => id.includes('/helm:')));
  lastStep(recording).workarounds[0].taken[0].status = 'unknown';
  const { remedy, tried } = judged(recording).findings.find(({ cause }) => cause === 'moved-to-templates');
  expect(remedy).toContain('--take-ownership');
  expect(tried).not.toContainEqual({ remedy: '--take-ownership', worked: false });
});

test.each([
  ['Retain', 'left-unused', /users can delete them/],
  ['Delete', 'as-asked', /whenDeleted: Retain/],
])("keep is no cure for a StatefulSet's claims under whenDeleted: %s", (whenDeleted, cause, remedy) => {
  const spec = {
    persistentVolumeClaimRetentionPolicy: { whenDeleted },
    volumeClaimTemplates: [{ metadata: { name: 'data' } }],
    template: { spec: { containers: [] } },
  };
  const set = { apiVersion: 'apps/v1', kind: 'StatefulSet', metadata: { name: 'db' }, spec };
  expect(dataLost.hitsIn(upgradeOf([set], [], { op: 'uninstall' }))).toMatchObject([
    { cause, remedy: expect.stringMatching(remedy) },
  ]);
});

describe('a skip from an old release', () => {
  test('is not told to hold back a change that is already released', () => {
    const findings = judged(recorded('history')).findings.filter(({ rule }) => rule === 'crd-deleted');
    expect(findings.map(({ remedy }) => remedy)).toEqual([
      expect.stringMatching(/^1\.0\.0 protects the CRD with keep.* Tell users of 0\.2\.0 to run "kubectl annotate/),
      expect.stringMatching(/^1\.0\.0 already has this change.* Tell users of 0\.2\.0 to run "kubectl annotate/),
    ]);
  });

  test('is not told to bring back a claim that the previous release has already renamed', () => {
    const step = upgradeOf([claim('old')], [claim('new')]);
    step.record.step.traits.skips = true;
    step.earlier.chart = { version: '1.0.0' };
    const [hit] = dataLost.hitsIn(step);
    expect(ifReleased(step, hit)).toBe(hit);
    step.underTest.variants[variantKey(PREVIOUS, 'default')] = { ...step.variant, chart: { version: '2.0.0' } };
    expect(ifReleased(step, hit).remedy).toMatch(/^2\.0\.0 already has this change.* Tell users of 1\.0\.0 to back up/);
  });

  const base = {
    rule: 'crd-stale',
    severity: 'warning',
    cause: 'in-crds-dir',
    explanation: 'stale.',
    remedy: 'Apply.',
  };
  const skip = (from, detail) => ({ ...base, crd: 'a.example.com', trial: from, from, detail, skips: true });
  const detailsOf = (...hits) => toFindings(hits, ['0.8.0', '0.7.0'])[0].details;

  test('shares one line with the others, and adds none to what an ordinary upgrade shows', () => {
    expect(detailsOf(skip('0.8.0', 'x'), skip('0.7.0', 'x'))).toEqual([
      'when upgrading straight from 0.8.0 or 0.7.0: x',
    ]);
    expect(detailsOf(skip('0.8.0'))).toEqual(['this happens when upgrading straight from 0.8.0']);
    expect(detailsOf(skip('0.8.0', 'x'), { ...skip('0.9.0', 'x'), skips: undefined })).toEqual(['x']);
  });
});

test('pods that do not run in an earlier release are put down to it', () => {
  const recording = recorded('losses', 'default/helm:default/rollback');
  movedFromKind()(recording);
  const { details } = judged(recording).findings.find(({ rule }) => rule === 'pods-not-run');
  expect(details).toEqual(['in the earlier release 1.0.0, ImagePullBackOff']);
});

test('a rule that is too long to quote goes by its message', () => {
  const specWith = (rules) => ({
    names: {},
    versions: [
      { name: 'v1', served: true, schema: { openAPIV3Schema: { type: 'object', 'x-kubernetes-validations': rules } } },
    ],
  });
  const rule = Array.from({ length: 20 }, (_clause, n) => `self.a != ${n}`).join(' && ');
  const [{ message }] = compareSpecs('a.example.com', specWith([]), specWith([{ rule, message: 'a is too small' }]));
  expect(message).toContain('must now satisfy the rule "a is too small"');
});
