// Plain manifests under the real kustomize-controller and Argo CD lose what they lose emulated. CONTRIBUTING.md says how to run it.
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { assertAlone, CONTROLLERS } from '../../scripts/controllers.ts';
import { startLocal } from '../../src/cluster/local/local.ts';
import { refOf } from '../../src/model/kube.ts';
import { Programs } from '../../src/tools/programs.ts';
import { Workspace } from '../../src/tools/workspace.ts';
import { hostRepository } from '../../test/support/git-host.ts';
import { application, documents, fluxKustomization, fluxSource, OWN_URL, object } from '../../test/support/gitops.ts';
import { quietHost } from '../../test/support/programs.ts';
import { widgetCrd } from '../bumps.ts';
import { checked } from '../served-bumps.ts';

const { SEATRIAL_TEST_CONTROLLERS: PROGRAMS } = process.env;
if (!PROGRAMS)
  console.warn('SKIPPED: manifests under real controllers need their programs in SEATRIAL_TEST_CONTROLLERS.');

const claim =
  (annotations, storageClassName = 'a') =>
  (namespace) => ({
    apiVersion: 'v1',
    kind: 'PersistentVolumeClaim',
    metadata: { name: 'data', namespace, annotations },
    spec: { storageClassName, accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
  });
const map = (name) => (namespace) => object('v1', 'ConfigMap', name, namespace);
const space = (name) => object('v1', 'Namespace', name);
const crd = (name) => JSON.parse(JSON.stringify(widgetCrd()).replaceAll('example.com', `${name}.example.com`));
const flux = (key, value) => ({ [`kustomize.toolkit.fluxcd.io/${key}`]: value });
const argo = (options) => ({ 'argocd.argoproj.io/sync-options': options });

/** Its settings, and the objects before and after. With none after, the controller's own object is deleted. */
const CASES = {
  kustomization: [
    ['a pruned claim', {}, [claim()], []],
    ['a pruned Namespace', {}, [space, claim()], [claim()]],
    ['a pruned CRD', {}, [crd], []],
    ['a claim with prune: disabled', {}, [claim(flux('prune', 'Disabled'))], []],
    ['a claim with reconcile: disabled', {}, [claim()], [claim(flux('reconcile', 'disabled'), 'b')]],
    ['a fixed field', {}, [claim()], [claim({}, 'b')]],
    ['a fixed field with force', { force: true }, [claim()], [claim({}, 'b')]],
    ['a fixed field with the force annotation', {}, [claim()], [claim(flux('force', 'enabled'), 'b')]],
    ['a cascade', {}, [claim(), crd]],
    ['a cascade with Orphan', { deletionPolicy: 'Orphan' }, [claim()]],
  ],
  argocd: [
    ['a pruned claim', [], [claim()], []],
    ['a pruned CRD', [], [crd], []],
    ['a claim with Prune=false', [], [claim(argo('Prune=false'))], []],
    ['a fixed field', [], [claim()], [claim({}, 'b')]],
    ['a fixed field with Force', [], [claim()], [claim(argo('Force=true'), 'b')]],
    ['an unchanged claim under Replace', ['Replace=true'], [claim()], [claim(), map('new')]],
    ['the same with ApplyOutOfSyncOnly', ['Replace=true', 'ApplyOutOfSyncOnly=true'], [claim()], [claim(), map('new')]],
    [
      'an unchanged claim with Force and Replace',
      [],
      [claim(argo('Force=true,Replace=true'))],
      [claim(argo('Force=true,Replace=true')), map('new')],
    ],
    ['a cascade', [], [claim(argo('Prune=false')), crd]],
    ['a cascade with Delete=false', [], [claim(argo('Delete=false'))]],
  ],
};

/** What declares the manifests in a folder, and how its last attempt at them ended, if it has. */
const DRIVERS = {
  kustomization: {
    declare: (name, url, path, spec) => [
      fluxSource('GitRepository', name, { url, interval: '1h', ref: { branch: 'main' } }, 'flux-system'),
      fluxKustomization(name, path, { interval: '1h', sourceRef: { kind: 'GitRepository', name }, ...spec }),
    ],
    ending({ metadata, status }) {
      const ready = status?.conditions?.find(({ type }) => type === 'Ready');
      if (ready?.observedGeneration !== metadata.generation) return undefined;
      return { ReconciliationSucceeded: 'done', ReconciliationFailed: 'failed' }[ready.reason];
    },
  },
  argocd: {
    declare: (name, repoURL, path, syncOptions) => [
      application(
        {
          project: 'all',
          source: { repoURL, path, targetRevision: 'main' },
          destination: { server: 'https://kubernetes.default.svc', namespace: name },
          syncPolicy: { automated: { prune: true }, retry: { limit: 1, backoff: { duration: '1s' } }, syncOptions },
        },
        name,
      ),
    ],
    ending({ spec, operation, status: { operationState: state, sync } = {} }) {
      if (operation) return undefined;
      if (state?.syncResult?.source.path === spec.source.path)
        return { Succeeded: 'done', Failed: 'failed' }[state.phase];
      return sync?.status === 'Synced' && sync.comparedTo.source.path === spec.source.path ? 'done' : undefined;
    },
  },
};

describe.skipIf(!PROGRAMS).each(Object.keys(CASES))('%s', (manager) => {
  const { declare, ending } = DRIVERS[manager];
  let [workspace, api] = [];
  beforeAll(async () => {
    assertAlone();
    workspace = await Workspace.open(quietHost);
    const programs = new Programs(workspace);
    const cluster = await startLocal(workspace, programs, '1.34');
    await CONTROLLERS[manager].start({ workspace, programs, cluster, path: (name) => join(PROGRAMS, name) });
    ({ api } = cluster);
    await api.ensureNamespace('flux-system');
    const spec = {
      sourceRepos: ['*'],
      destinations: [{ server: '*', namespace: '*' }],
      clusterResourceWhitelist: [{ group: '*', kind: '*' }],
    };
    if (manager === 'argocd') await api.apply(object('argoproj.io/v1alpha1', 'AppProject', 'all', 'argocd', { spec }));
  });
  afterAll(() => workspace?.[Symbol.asyncDispose]());

  const PATIENT = { timeout: 90_000, interval: 300 };
  async function really(name, settings, files, watched) {
    await using host = await hostRepository([[files]]);
    const deploy = async (path) => {
      const objects = declare(name, host.url, path, settings);
      for (const one of objects) await api.apply(one);
      const ended = async () => ending(await api.get(refOf(objects.at(-1)))) ?? Promise.reject(new Error('not yet'));
      return [refOf(objects.at(-1)), await vi.waitFor(ended, PATIENT)];
    };
    const uids = () =>
      Promise.all(watched.map((one) => api.metadata(refOf(one)).then((live) => !live?.deletionTimestamp && live?.uid)));
    await api.ensureNamespace(name);
    const [ref, first] = await deploy('before');
    expect(first).toBe('done');
    for (const one of watched.filter(({ kind }) => kind === 'PersistentVolumeClaim'))
      await api.patch(refOf(one), { spec: { volumeName: name } });
    const before = await uids();
    const removed = () =>
      api.delete(ref).then(() => vi.waitFor(async () => expect(await api.metadata(ref)).toBeUndefined(), PATIENT));
    const [, status] = files['after/all.yaml'] ? await deploy('after') : [await removed(), 'done'];
    const after = await uids();
    return { status, lost: watched.flatMap(({ kind }, index) => (before[index] === after[index] ? [] : kind)) };
  }

  async function emulated(name, settings, files) {
    const side = (text) => ({
      'cluster/other.yaml': fluxKustomization('other', './other'),
      'other/map.yaml': map('other')('default'),
      ...(text && {
        'cluster/own.yaml': documents(...declare(name, OWN_URL, 'apps', settings)),
        'apps/all.yaml': text,
      }),
    });
    const { destroyed, trials, releases } = await checked(
      side(files['before/all.yaml']),
      side(files['after/all.yaml']),
    );
    expect(releases.filter(({ unresolved }) => unresolved)).toEqual([]);
    const lost = [
      ...destroyed.data.map((one) => one.split('/')[0]),
      ...destroyed.crds.map(() => 'CustomResourceDefinition'),
    ];
    return { status: trials[0]?.outcome.succeeded === false ? 'failed' : 'done', lost };
  }

  test.each(CASES[manager].map(([what, ...rest], index) => [what, `case-${index}`, ...rest, undefined]))(
    '%s ends as it does emulated',
    async (_what, name, settings, before, after) => {
      const text = (makers) => documents(...[map('keep'), ...makers].map((make) => make(name)));
      const files = { 'before/all.yaml': text(before), ...(after && { 'after/all.yaml': text(after) }) };
      const [real, ours] = await Promise.all([
        really(
          name,
          settings,
          files,
          before.map((make) => make(name)),
        ),
        emulated(name, settings, files),
      ]);
      // The contents of a Namespace go a moment after it has begun to.
      const gist = ({ status, lost }) => [status, lost.includes('Namespace') ? ['Namespace'] : lost.toSorted()];
      expect(gist(ours)).toEqual(gist(real));
    },
  );
});
