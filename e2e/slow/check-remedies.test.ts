import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import { KEEP } from '../../test/support/charts.ts';
import { KINDS, object } from '../../test/support/gitops.ts';
import { gadgetCrd, rulesIn, templated, widgetCrd, widgets } from '../bumps.ts';
import { checked, finding, red, serving, worked } from '../served-bumps.ts';

const text = { type: 'string' };
const { host, at, bump } = serving({
  dir: [
    widgets('1.0.0', { 'crds/c.yaml': widgetCrd() }),
    widgets('2.0.0', {
      'crds/c.yaml': widgetCrd({ fields: { size: { type: 'integer' }, color: text, shape: text } }),
    }),
  ],
  renamed: [widgets('1.0.0', templated(widgetCrd(), gadgetCrd()), 'widget-operator')],
  large: [
    widgets('1.0.0', templated(widgetCrd())),
    widgets('2.0.0', templated(widgetCrd({ description: 'x'.repeat(270_000) }))),
  ],
});

test('a deleted CRD is saved by an annotation, a patch or a version in between, and the patch that is printed does it', async () => {
  const report = await bump('sourceRef', 'main');
  expect(worked(report, 'crd-deleted')).toEqual([
    'annotating them with helm.sh/resource-policy=keep first',
    'patching keep in first',
    'going by way of 1.1.0',
  ]);
  const { remedy } = finding(report, 'crd-deleted');
  expect(remedy).toContain('kubectl annotate --overwrite crd gadgets.example.com helm.sh/resource-policy=keep');
  const [, printed] = /of the HelmRelease:\n\t(.*)/.exec(remedy);
  const patched = (version) => ({
    'ops/release.yaml': `${at('sourceRef', 'main', version)['ops/release.yaml']}  postRenderers: [${printed}]\n`,
  });
  expect(rulesIn(await checked(patched('1.0.0'), patched('2.0.0')), 'error')).toEqual([]);
});

test('keep that arrives with the bump is too late', async () => {
  const patch = dump(object('v1', 'Any', 'any', undefined, { metadata: { name: 'any', annotations: KEEP } }));
  const spec = {
    postRenderers: [{ kustomize: { patches: [{ patch, target: { kind: 'CustomResourceDefinition' } }] } }],
  };
  expect(
    rulesIn(await checked(at('sourceRef', 'main', '1.0.0'), at('sourceRef', 'main', '2.0.0', { spec })), 'error'),
  ).toEqual(['crd-deleted']);
});

test('Helm 3, in an older Flux, takes the same patches', async () => {
  const flux = {
    'flux.yaml': object('fluxcd.controlplane.io/v1', 'FluxInstance', 'flux', 'ops', {
      spec: { distribution: { version: '2.7.3' } },
    }),
  };
  const report = await checked({ ...flux, ...at('sourceRef', 'main', '1.0.0') }, flux);
  expect(worked(report, 'crd-deleted')).toEqual(['patching keep in first']);
});

test('a new field is refused under the default policy, and CreateReplace is the cure', async () => {
  const report = await checked(
    { ...red(), ...at('sourceRef', 'dir', '1.0.0') },
    { ...red({ shape: 'round' }), ...at('sourceRef', 'dir', '2.0.0') },
  );
  expect([rulesIn(report, 'error'), rulesIn(report, 'warning')]).toEqual([['resource-damaged'], ['crd-stale']]);
  expect(finding(report, 'resource-damaged').remedy).toBe('Set spec.upgrade.crds: CreateReplace in the HelmRelease.');
});

test('another name for the chart makes Flux reinstall, unless it is told to update in place', async () => {
  const renamed = KINDS.sourceRef({ url: `${host.url}/renamed`, chart: 'widget-operator', version: '1.0.0' });
  const report = await checked({ ...red(), ...at('sourceRef', 'main', '1.0.0') }, { ...red(), ...renamed });
  expect(finding(report, 'crd-deleted').cause).toBe('reinstalled');
  expect(worked(report, 'crd-deleted')).toEqual([
    'spec.upgrade.chartNameChangeStrategy: InPlaceUpdate',
    'patching keep in first',
  ]);
});

test('a CRD that outgrows client-side apply needs the sync option', async () => {
  expect(worked(await bump('Application', 'large'), 'operation-failed')).toContain(
    'the sync option ServerSideApply=true',
  );
});

test.each([
  ['sourceRef', 'helm.sh/resource-policy=keep'],
  ['Application', 'argocd.argoproj.io/sync-options=Prune=false'],
])('under %s, a renamed claim is lost data', async (kind, annotation) => {
  const report = await bump(kind, 'data');
  expect(report.destroyed.data).toEqual([expect.stringContaining('PersistentVolumeClaim/data')]);
  expect(finding(report, 'data-lost').remedy).toContain(`--namespace=ops persistentvolumeclaim data ${annotation}`);
});
