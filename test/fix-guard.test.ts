// The guard against a skipped release, as real Helm runs it against a server that holds one object.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { execa } from 'execa';
import { dump } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { orNothing } from '../src/chart/render.ts';
import { resolveSettings } from '../src/config/settings.ts';
import { Draft } from '../src/fix/draft.ts';
import { skipGuard } from '../src/fix/fixes/skip-guard.ts';
import { twoReleases } from '../src/fix/fixes/two-releases.ts';
import { loadChart } from '../src/library/load.ts';
import { Programs } from '../src/tools/programs.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { chart, crd, KEEP, WIDGETS } from './support/charts.ts';
import { folder } from './support/cli.ts';
import { program, quietHost } from './support/programs.ts';

const CRDS = '/apis/apiextensions.k8s.io/v1';
const resources = (groupVersion, namespaced, ...kinds) => ({
  kind: 'APIResourceList',
  groupVersion,
  resources: kinds.map((kind) => ({ name: `${kind.toLowerCase()}s`, kind, namespaced, verbs: ['get'] })),
});
const V1 = { groupVersion: 'apiextensions.k8s.io/v1', version: 'v1' };
const DISCOVERY = {
  '/version': { major: '1', minor: '34', gitVersion: 'v1.34.0' },
  '/api': { kind: 'APIVersions', versions: ['v1'] },
  '/apis': { kind: 'APIGroupList', groups: [{ name: 'apiextensions.k8s.io', versions: [V1], preferredVersion: V1 }] },
  '/api/v1': resources('v1', true, 'PersistentVolumeClaim', 'ConfigMap'),
  [CRDS]: resources(V1.groupVersion, false, 'CustomResourceDefinition'),
};
const OURS = { 'meta.helm.sh/release-name': 'mine', 'meta.helm.sh/release-namespace': 'team' };
const live = (path, annotations) => ({ [path]: { apiVersion: 'v1', kind: 'Any', metadata: { annotations } } });
const liveCrd = (annotations) => live(`${CRDS}/customresourcedefinitions/${WIDGETS}`, annotations);
const UPGRADE = ['--is-upgrade', '--dry-run=server'];

/** What Helm objects to, as it renders the release mine in the namespace team. */
async function refusal(dir, objects, flags = UPGRADE, helm = '4') {
  const server = createServer((request, response) => {
    const body = { ...DISCOVERY, ...objects }[request.url.split('?')[0]];
    response.writeHead(body ? 200 : 404, { 'content-type': 'application/json' }).end(JSON.stringify(body ?? {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const home = folder({ config: '' });
  const address = `--kube-apiserver=http://127.0.0.1:${server.address().port}`;
  const { stderr } = await execa(
    await program('helm', helm),
    ['template', 'mine', join(dir, 'demo'), '--namespace=team', address, '--disable-openapi-validation', ...flags],
    { reject: false, env: { KUBECONFIG: join(home, 'config'), KUBECACHEDIR: home } },
  );
  server.close();
  return stderr.replace(/^(level=)?WARN.*\n?/gm, '');
}

/** A fix's first proposal for a chart with these releases, oldest first, and the folder that holds them. */
async function propose(fix, hit, ...releases) {
  const names = releases.map((_files, index) => (index === releases.length - 1 ? 'demo' : `v${index}`));
  const charts = releases.map((files, index) => chart(names[index], files, { version: `1.${index}.0` }));
  const dir = folder(Object.assign({}, ...charts));
  const [demo, from, ...history] = names.map((name) => join(dir, name)).toReversed();
  const settings = await resolveSettings(demo, { from, ...(history.length > 0 && { history }) });
  await using workspace = await Workspace.open(quietHost);
  const programs = new Programs(workspace);
  const load = async ({ edits }) => (await loadChart(workspace, programs, { ...settings, edits })).underTest;
  const draft = new Draft();
  const context = { draft, underTest: await load(draft), look: (edited) => load(edited).catch(orNothing) };
  expect(fix.takes(hit)).toBe(true);
  const { value } = await fix.propose(context, [hit])[Symbol.asyncIterator]().next();
  return { ...value, dir };
}

const MOVED = { rule: 'crd-deleted', cause: 'moved-to-crds-dir', crd: WIDGETS, during: 'upgrade-skip' };
const [UNKEPT, KEPT] = [{ 'templates/crd.yaml': crd() }, { 'templates/crd.yaml': crd({ annotations: KEEP }) }];
const IN_CRDS = { 'crds/crd.yaml': crd() };

describe('a release that added keep is out', () => {
  test.each(['3', '4'])('Helm %s refuses to skip it, and nothing else', async (helm) => {
    const { dir, draft, title } = await propose(skipGuard, MOVED, UNKEPT, KEPT, IN_CRDS);
    await draft.write();
    expect(title).toBe('Refuse an upgrade that skips 1.1.0');
    expect(await refusal(dir, liveCrd(OURS), UPGRADE, helm)).toMatch(
      /would delete the CustomResourceDefinition widgets.example.com.*First upgrade to 1.1.0/,
    );
    const allowed = {
      'from the previous release, or a later one': [liveCrd({ ...OURS, ...KEEP }), UPGRADE],
      'after an install from crds/': [liveCrd(undefined), UPGRADE],
      'without the CRD': [{}, UPGRADE],
      "another release's CRD": [liveCrd({ ...OURS, 'meta.helm.sh/release-name': 'other' }), UPGRADE],
      "another namespace's CRD": [liveCrd({ ...OURS, 'meta.helm.sh/release-namespace': 'other' }), UPGRADE],
      'an install': [liveCrd(OURS), ['--dry-run=server']],
      'without lookup': [liveCrd(OURS), ['--is-upgrade']],
    };
    for (const [name, [objects, flags]] of Object.entries(allowed))
      expect(await refusal(dir, objects, flags, helm), name).toBe('');
  });

  test("a claim is looked up under the name that it has in the user's release", async () => {
    const claim = (annotations) => ({
      'templates/claim.yaml': `apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata:\n  name: "{{ include "full" . }}-data"\n  annotations: ${JSON.stringify(annotations)}\n`,
    });
    const helper = { 'templates/_h.tpl': '{{ define "full" }}{{ .Release.Name }}{{ end }}' };
    const hit = { ...MOVED, rule: 'data-lost', cause: 'volume-deleted', object: 'PersistentVolumeClaim/demo-data' };
    const releases = [claim({}), claim(KEEP), {}].map((files) => ({ ...files, ...helper }));
    const { dir, draft } = await propose(skipGuard, hit, ...releases);
    await draft.write();
    const claimCalled = (name) => live(`/api/v1/namespaces/team/persistentvolumeclaims/${name}`, OURS);
    expect(await refusal(dir, claimCalled('mine-data'))).toContain('would delete the PersistentVolumeClaim mine-data');
    expect(await refusal(dir, claimCalled('mine-other'))).toBe('');
  });

  const optional = {
    'templates/crd.yaml': `{{- if .Values.crds.keep }}\n${dump(crd({ annotations: KEEP }))}{{- else }}\n${dump(crd())}{{- end }}\n`,
    'values.yaml': { crds: { keep: true } },
  };
  test.each([
    ['lacks keep too', UNKEPT, IN_CRDS],
    ['lets users turn keep off', optional, IN_CRDS],
  ])('there is no guard where the previous release %s', async (_title, previous, current) => {
    expect((await propose(skipGuard, MOVED, UNKEPT, previous, current)).draft.changedSince()).toEqual([]);
  });

  test('a loss in an ordinary upgrade gets no guard', () => {
    expect(skipGuard.takes({ ...MOVED, during: undefined })).toBe(false);
  });
});

describe.each(['3', '4'])('of two releases, under Helm %s', (helm) => {
  // Helm reads one of these files before the guard's, and the other after it.
  test.each(['a.yaml', 'z.yaml'])('the first lets everyone through while it has %s', async (file) => {
    const { dir, draft } = await propose(twoReleases, MOVED, { [`templates/${file}`]: crd() }, IN_CRDS);
    await draft.write();
    expect(await refusal(dir, liveCrd(OURS), UPGRADE, helm)).toBe('');
    await new Draft().with(join(dir, 'demo/templates', file), null).write();
    expect(await refusal(dir, liveCrd(OURS), UPGRADE, helm)).toContain('First upgrade to 1.1.0');
  });

  test('the second refuses only those who skipped the first', async () => {
    const { dir, next } = await propose(twoReleases, MOVED, UNKEPT, IN_CRDS);
    await next.draft.write();
    expect(await refusal(dir, liveCrd(OURS), UPGRADE, helm)).toContain('First upgrade to 1.1.0');
    expect(await refusal(dir, liveCrd({ ...OURS, ...KEEP }), UPGRADE, helm)).toBe('');
  });
});
