import { describe, expect, test } from 'vitest';
import { chart, crd, KEEP, when } from './support/charts.ts';
import { ask, folder, start } from './support/cli.ts';

const gated = (dir, condition, values, annotations) =>
  chart(dir, { 'values.yaml': values, 'templates/crd.yaml': when(condition, crd({ annotations })) });
const pair = (verb, files, ...args) => ask([verb, 'new', '--from=old', ...args], { cwd: folder(files) });
const warnings = ({ findings }) => findings.filter(({ severity }) => severity !== 'note');

describe.concurrent("the previous chart's own values", () => {
  const renamed = (on, annotations) => ({
    ...gated('old', '.Values.crd.enable', { crd: { enable: on } }, annotations),
    ...gated('new', '.Values.crd.enabled', { crd: { enabled: on } }, annotations),
  });

  test('are upgraded unchanged, and run nothing else', async () => {
    const { trials } = await pair('plan', renamed(true, KEEP), '--manager=helm');
    expect(trials.map(({ id }) => id).filter((id) => id.includes('old-'))).toEqual([
      'old-crds-off/helm:default/upgrade',
    ]);
  });

  test.each([
    ['crd-dropped', false, undefined],
    ['crd-stale', false, KEEP],
    ['crd-moved', true, KEEP],
  ])('give %s, which names both values, where a switch is renamed', async (rule, on, annotations) => {
    const message = expect.stringMatching(`crd.enable=${!on}.*crd.enabled=${!on}`);
    expect(warnings(await pair('inspect', renamed(on, annotations)))).toMatchObject([{ rule, message }]);
  });

  test('are matched with the new ones though keep came with the new name', async () => {
    const found = await ask(['inspect', 'e2e/misses/toggle-renamed/to', '--from=e2e/misses/toggle-renamed/from']);
    expect(warnings(found)).toMatchObject([{ message: expect.stringMatching('installCRDs=true.*crds.enabled=true') }]);
  });

  test('include a second spelling that is dropped', async () => {
    const values = { installCRDs: false, crds: { enabled: false } };
    const files = {
      ...gated('old', 'or .Values.crds.enabled .Values.installCRDs', values),
      ...gated('new', '.Values.crds.enabled', values),
    };
    expect(warnings(await pair('inspect', files))).toMatchObject([
      { rule: 'crd-dropped', message: expect.stringMatching('installCRDs=true.*crds.enabled=true') },
    ]);
  });

  test('give nothing where the old spelling is still read', async () => {
    const files = {
      ...gated('old', '.Values.installCRDs', { installCRDs: false }, KEEP),
      ...gated('new', 'or .Values.crds.enabled .Values.installCRDs', { crds: { enabled: false } }, KEEP),
    };
    expect((await pair('inspect', files)).findings).toEqual([]);
  });

  test('are not given to an older release that does not know them', async () => {
    const files = {
      ...chart('older', { 'templates/crd.yaml': crd() }, { version: '0.9.0' }),
      ...gated('old', '.Values.routes', { routes: true }, KEEP),
      ...gated('new', '.Values.routes', { routes: false }, KEEP),
    };
    const { trials } = await pair('plan', files, '--history=older', '--manager=helm');
    const ids = trials.map(({ id }) => id);
    expect(ids.filter((id) => id.startsWith('old-'))).toEqual(['old-crds-off/helm:default/upgrade']);
    expect(ids).toContain('default/helm:default/upgrade-skip/0.9.0');
  });

  test('are reused only by Helm', async () => {
    const { trials } = await pair('plan', renamed(true, KEEP), '--scenario=upgrade-reuse', '--mode=default');
    expect(trials.map(({ id }) => id)).toEqual(['default/helm:default/upgrade-reuse']);
  });
});

test('inspect begins with a CRD that a changed default drops', async () => {
  const cwd = folder({
    ...gated('old', '.Values.routes', { routes: true }),
    ...gated('new', '.Values.routes', { routes: false }),
  });
  const { stdout } = await start(['inspect', 'new', '--from=old'], { cwd });
  expect(stdout.split('\n\n')[1]).toMatch(/crd-dropped.*dropped in mode default/s);
  expect(stdout).not.toContain('No CRD has changed');
});
