// Fields and names that fix puts back, and the keys that it adds or hides, as real Helm renders them.
import { join } from 'node:path';
import { execaSync } from 'execa';
import { dump } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { fewest } from '../../src/fix/restore/reverts.ts';
import { isKeptOnUninstall } from '../../src/model/chart.ts';
import { chart, crd, KEEP, WIDGETS } from '../../test/support/charts.ts';
import { folder } from '../../test/support/cli.ts';
import { propose } from '../../test/support/fix.ts';
import { program } from '../../test/support/programs.ts';
import { judged, recorded } from '../../test/support/recordings.ts';

const filesOf = (given) => (typeof given === 'string' ? { 'templates/app.yaml': given } : given);

function upgrade(before, after, hits) {
  const dir = folder({ ...chart('old', filesOf(before)), ...chart('demo', filesOf(after), { version: '1.1.0' }) });
  return propose(dir, hits, { from: join(dir, 'old') });
}

const template = async (dir, ...args) =>
  execaSync(await program('helm', '4'), ['template', 'mine', join(dir, 'demo'), ...args]).stdout;
const fixed = (object, ...paths) =>
  paths.map((path) => ({ rule: 'operation-failed', cause: 'immutable', object, path }));
const tidy = (lines) => lines.map((line) => line.replace(/^(.) +/, '$1'));
const all = (...documents) => documents.join('---\n');

const claim = (name, more = '') =>
  `apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata:\n  name: ${name}\nspec:\n${more}  accessModes: [ReadWriteOnce]\n`;

const workload = ({
  kind = 'Deployment',
  name = 'db',
  selector = 'app: db',
  labels = selector,
  tag = 1,
  more = '',
}) => `\
apiVersion: apps/v1
kind: ${kind}
metadata:
  name: ${name}
spec:
  selector:
    matchLabels:
      ${selector}
  template:
    metadata:
      labels:
        ${labels}
    spec:
      containers:
        - name: db
          image: db:${tag}
${more}`;

const service = (selector, name = 'db') =>
  `apiVersion: v1\nkind: Service\nmetadata:\n  name: ${name}\nspec:\n  selector:\n    ${selector}\n`;

const withClaimTemplate = (text) => workload({ kind: 'StatefulSet', more: `  volumeClaimTemplates:\n    - ${text}\n` });

describe.concurrent('a fixed field goes back', () => {
  const secret = (type, value) =>
    `apiVersion: v1\nkind: Secret\nmetadata:\n  name: a\ntype: ${type}\nstringData:\n  a: ${value}\n`;
  const sized = (size) =>
    withClaimTemplate(`{metadata: {name: data}, spec: {resources: {requests: {storage: ${size}}}}}`);
  const SIZE = 'spec.volumeClaimTemplates[*].spec.resources.requests.storage';
  const headless = (ip, port) => `${service('app: db')}${ip}  ports: [{port: ${port}}]\n`;
  const CLASS = '  {{- with .Values.class }}\n  storageClassName: {{ . }}\n  {{- end }}\n';

  test.each([
    [
      'a class that was dropped',
      all(claim('{{ .Release.Name }}', '  storageClassName: local\n'), workload({})),
      all(claim('{{ .Release.Name }}'), workload({ tag: 2 })),
      fixed('PersistentVolumeClaim/demo', 'spec.storageClassName'),
      ['+storageClassName: local'],
    ],
    [
      'a class that was dropped with its value',
      { 'templates/app.yaml': claim('a', CLASS), 'values.yaml': 'class: local\nb: 1\nc: 1\n' },
      { 'templates/app.yaml': claim('a'), 'values.yaml': 'b: 1\nc: 2\n' },
      fixed('PersistentVolumeClaim/a', 'spec.storageClassName'),
      ['+{{- with .Values.class }}', '+storageClassName: {{ . }}', '+{{- end }}', '+class: local'],
    ],
    [
      'a class with all its branches, beside a new option that is off',
      claim(
        'a',
        '  {{- if .Values.off }}\n  storageClassName: ""\n  {{- else }}\n  storageClassName: b\n  {{- end }}\n',
      ),
      claim('a', '  {{ if .Values.volume }}\n  volumeName: c\n  {{ end }}\n'),
      fixed('PersistentVolumeClaim/a', 'spec.storageClassName'),
      ['+{{- if .Values.off }}', '+storageClassName: ""', '+{{- else }}', '+storageClassName: b', '+{{- end }}'],
    ],
    [
      'a class in a file that has moved',
      claim('a', '  storageClassName: local\n'),
      { 'templates/claim.yaml': claim('a') },
      fixed('PersistentVolumeClaim/a', 'spec.storageClassName'),
      ['+storageClassName: local'],
    ],
    [
      'a size in its default, beside another that changed',
      {
        'templates/app.yaml': `${sized('{{ .Values.size }} ')}  replicas: {{ .Values.pods }}\n`,
        'values.yaml': 'size: 1Gi\npods: 1\n',
      },
      {
        'templates/app.yaml': `${sized('{{ .Values.size }} ')}  replicas: {{ .Values.pods }}\n`,
        'values.yaml': 'size: 2Gi\npods: 2\n',
      },
      fixed('StatefulSet/db', SIZE),
      ['-size: 2Gi', '+size: 1Gi'],
    ],
    [
      'a size in braces',
      sized('1Gi'),
      sized('2Gi'),
      fixed('StatefulSet/db', SIZE),
      [expect.stringContaining('2Gi'), expect.stringContaining('1Gi')],
    ],
    [
      "a Secret's type, beside a random value",
      secret('Opaque', '{{ randAlpha 9 }}'),
      secret('example.com/other', '{{ randAlpha 9 }}'),
      fixed('Secret/a', 'type'),
      ['-type: example.com/other', '+type: Opaque'],
    ],
    [
      'a clusterIP, beside a port that changed',
      headless('  clusterIP: None\n', 1),
      headless('', 2),
      fixed('Service/db', 'spec.clusterIP'),
      ['+clusterIP: None'],
    ],
    [
      'a list, in a file saved on Windows',
      claim('a').replaceAll('\n', '\r\n'),
      claim('a').replace('Once', 'Many').replaceAll('\n', '\r\n'),
      fixed('PersistentVolumeClaim/a', 'spec.accessModes[*]'),
      ['-accessModes: [ReadWriteMany]', '+accessModes: [ReadWriteOnce]'],
    ],
  ])('%s', async (_title, before, after, hits, lines) => {
    expect(tidy((await upgrade(before, after, hits)).changed)).toEqual(lines);
  });

  const selectorsIn = ({ objects }) =>
    objects
      .filter(({ object }) => object.spec)
      .map(({ object: { spec } }) => [spec.selector.matchLabels ?? spec.selector, spec.template?.metadata.labels]);

  test('a selector takes the labels of its pods along, and a Service that is new', async () => {
    const { rendered } = await upgrade(
      workload({ selector: 'app: {{ .Release.Name }}' }),
      all(workload({ selector: 'app: {{ .Release.Name }}-db', tag: 2 }), service('app: {{ .Release.Name }}-db')),
      fixed('Deployment/db', 'spec.selector.matchLabels.app'),
    );
    const labels = { app: 'demo' };
    expect(selectorsIn(rendered)).toEqual([
      [labels, undefined],
      [labels, labels],
    ]);
    expect(rendered.objects.at(-1).object.spec.template.spec.containers[0].image).toBe('db:2');
  });

  test('a label that the selector gained stays where a Service needs it', async () => {
    const use = (depth) => `{{- include "labels" . | nindent ${depth} }}`;
    const release = (labels, more = []) => ({
      'templates/_h.tpl': `{{- define "labels" -}}\n${labels}\n{{- end }}\n`,
      'templates/app.yaml': all(workload({ selector: use(6), labels: use(8) }), ...more),
    });
    const { rendered } = await upgrade(
      release('app: db'),
      release('app: db\npart: main', [service('part: main')]),
      fixed('Deployment/db', 'spec.selector.matchLabels.part'),
    );
    expect(selectorsIn(rendered)).toEqual([
      [{ part: 'main' }, undefined],
      [{ app: 'db' }, { app: 'db', part: 'main' }],
    ]);
  });

  const LABEL = fixed('StatefulSet/db', 'spec.volumeClaimTemplates[*].metadata.labels.helm.sh/chart');
  const labelled = (labels) => withClaimTemplate(`metadata:\n        name: data\n        labels:\n          ${labels}`);

  test('a label that held the version gets the old one', async () => {
    const text = labelled('helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}');
    expect(tidy((await upgrade(text, text, LABEL)).changed)[1]).toBe('+helm.sh/chart: demo-1.0.0');
  });

  test('so does a selector that held it, and the pods with it', async () => {
    const text = workload({ selector: 'chart: {{ .Chart.Name }}-{{ .Chart.Version }}' });
    const { rendered } = await upgrade(text, text, fixed('Deployment/db', 'spec.selector.matchLabels.chart'));
    expect(selectorsIn(rendered)).toEqual([[{ chart: 'demo-1.0.0' }, { chart: 'demo-1.0.0' }]]);
  });

  test("so does a label from a helper, whose other labels still follow the user's values", async () => {
    const files = {
      'templates/_h.tpl':
        '{{- define "labels" -}}\nhelm.sh/chart: demo-{{ .Chart.Version }}\nteam: {{ .Values.team }}\n{{- end }}\n',
      'templates/app.yaml': labelled('{{- include "labels" . | nindent 10 }}'),
      'values.yaml': { team: 'a' },
    };
    const { dir, files: edited } = await upgrade(files, files, LABEL);
    expect(edited).toEqual(['demo/templates/app.yaml']);
    expect(await template(dir, '--set=team=b')).toMatch(/helm.sh\/chart: demo-1.0.0\n +team: b/);
  });

  const rbac = (kind, name, more = '') =>
    `apiVersion: rbac.authorization.k8s.io/v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n${more}`;
  const binding = (role) => rbac('RoleBinding', 'a', `roleRef:\n  kind: Role\n  name: ${role}\n`);
  const ROLE_REF = fixed('RoleBinding/a', 'roleRef.name');

  test('a roleRef takes the name of its role along', async () => {
    const release = (name) => all(rbac('Role', name), binding(name));
    const { changed } = await upgrade(release('reader'), release('viewer'), ROLE_REF);
    expect(tidy(changed)).toEqual(['-name: viewer', '+name: reader', '-name: viewer', '+name: reader']);
  });

  test('but not to a role that is gone', async () => {
    const { why } = await upgrade(all(rbac('Role', 'reader'), binding('reader')), binding('theirs'), ROLE_REF);
    expect(why).toContain('No edit was found');
  });

  test('nor as text that is right for one release name only', async () => {
    const before = claim('a', '  storageClassName: {{ .Release.Name | upper }}\n');
    const hits = fixed('PersistentVolumeClaim/a', 'spec.storageClassName');
    expect((await upgrade(before, { 'templates/claim.yaml': claim('a') }, hits)).why).toContain('any release name');
  });

  test("nor a Job's", async () => {
    const [before, after] = [1, 2].map((tag) => workload({ kind: 'Job', tag }));
    const { why } = await upgrade(before, after, fixed('Job/db', 'spec.template.spec.containers[*].image'));
    expect(why).toMatch(/^A Job cannot change.*a hook.*the version in its name/);
  });
});

describe.concurrent('an old name comes back with its references', () => {
  const mounting = (name, more) =>
    workload({ ...more, more: `      volumes: [{name: data, persistentVolumeClaim: {claimName: ${name} }}]\n` });
  const DELETED = { rule: 'data-lost', cause: 'volume-deleted', object: 'PersistentVolumeClaim/demo' };
  const OLD = all(claim('{{ .Release.Name }}'), mounting('{{ .Release.Name }}'));
  const NEW = all(claim('{{ .Release.Name }}-home'), mounting('{{ printf "%s-home" .Release.Name }}', { tag: 2 }));
  const claimsIn = (text) => text.match(/(?<=Claim\nmetadata:\n {2}name: |claimName: )[\w-]+/g);

  test('where a reference is spelled in another way', async () => {
    const text = await template((await upgrade(OLD, NEW, DELETED)).dir);
    expect([claimsIn(text), text]).toEqual([['mine', 'mine'], expect.stringContaining('db:2')]);
  });

  test('in a workload that is new, which keeps its own value', async () => {
    const backup = mounting('{{ .Values.mine | default (printf "%s-home" .Release.Name) }}', { name: 'backup' });
    const { dir } = await upgrade(OLD, { 'templates/app.yaml': NEW, 'templates/backup.yaml': backup }, DELETED);
    expect(claimsIn(await template(dir))).toEqual(['mine', 'mine', 'mine']);
    expect(claimsIn(await template(dir, '--set=mine=other'))).toEqual(['mine', 'mine', 'other']);
  });

  test('or not at all, where one cannot be reached', async () => {
    const files = {
      'templates/app.yaml': NEW,
      'templates/backup.yaml': mounting('{{ .Release.Name }}{{ .Values.suffix }}', { name: 'backup' }),
      'values.yaml': { suffix: '-home' },
    };
    expect((await upgrade(OLD, files, DELETED)).title).not.toContain('Keep the name');
  });

  const ABANDONED = { rule: 'data-lost', cause: 'volume-abandoned', object: 'Deployment/db', path: 'data' };
  const kept = (name) => claim(name).replace('spec:', '  annotations: {helm.sh/resource-policy: keep}\nspec:');

  test('for a kept claim that its pod has left', async () => {
    const [before, after] = ['data', 'main-data'].map((name) => all(kept(name), mounting(name)));
    const { dir, title } = await upgrade(before, after, ABANDONED);
    expect([title, claimsIn(await template(dir))]).toEqual([
      'Keep the name of PersistentVolumeClaim data',
      ['data', 'data'],
    ]);
  });

  test('a claim that is left for no other gets no keep instead', async () => {
    const { why } = await upgrade(all(kept('data'), mounting('data')), workload({}), ABANDONED);
    expect(why).toContain('keep is no cure');
  });

  test("a Secret's, also inside an argument, while a Service of the same new name stays", async () => {
    const release = (name, more = []) =>
      all(
        `apiVersion: v1\nkind: Secret\nmetadata:\n  name: ${name}\n`,
        workload({ more: `          args: [--secret=${name}]\n          envFrom: [{secretRef: {name: ${name}}}]\n` }),
        ...more,
      );
    const hit = { rule: 'data-lost', cause: 'secret-vanished', object: 'Secret/auth' };
    const { dir } = await upgrade(release('auth'), release('login', [service('app: db', 'login')]), hit);
    expect((await template(dir)).match(/auth|login/g)).toEqual(['auth', 'login', 'auth', 'auth']);
  });
});

describe.concurrent('keep on an item of a List', () => {
  const HIT = { rule: 'crd-deleted', cause: 'keep-inside-list', crd: WIDGETS };
  const list = (more, ...others) =>
    dump({ apiVersion: 'v1', kind: 'List', ...more, items: [crd({ annotations: KEEP }), ...others] });
  const fix = (text, values = {}) =>
    propose(folder(chart('demo', { 'templates/crd.yaml': text, 'values.yaml': values })), HIT);

  test.each([
    [{}, ['+metadata:', '+annotations:', '+helm.sh/resource-policy: keep']],
    [{ metadata: { name: 'all' } }, ['+annotations:', '+helm.sh/resource-policy: keep']],
  ])('goes on the List too: %j', async (more, lines) => {
    const { changed, rendered } = await fix(list(more));
    expect([tidy(changed), rendered.crds.map(isKeptOnUninstall)]).toEqual([lines, [true]]);
  });

  test.each([
    ['the item', true, false, 'keep-inside-list'],
    ['the List', false, true, 'deleted-by-other'],
    ['neither', false, false, 'not-kept'],
  ])('the cause of a loss on uninstall, with keep on %s', (_title, onItem, onList, cause) => {
    const recording = recorded('losses', 'default/helm:default/uninstall');
    const crds = Object.values(recording.underTest.variants).flatMap((variant) => variant.crds);
    for (const one of crds.filter(({ object }) => object.metadata.name.startsWith('widgets.'))) {
      one.list = { kept: onList };
      one.object.metadata.annotations = onItem ? KEEP : {};
    }
    const { findings } = judged(recording);
    expect(findings.filter(({ rule }) => rule === 'crd-deleted').map((finding) => finding.cause)).toEqual([cause]);
  });

  test('behind the same switch', async () => {
    const text = list({}).replace(/.*resource-policy.*\n/, '        a: b\n{{- if .Values.crds.keep }}\n$&{{- end }}\n');
    const { variants } = await fix(text, { crds: { keep: true } });
    const kept = Object.values(variants).map(({ mode, crds }) => [mode.id, isKeptOnUninstall(crds[0])]);
    expect(Object.fromEntries(kept)).toEqual({ default: true, 'crds.keep=false': false });
  });

  test('but not where that would keep another item', async () => {
    const { why } = await fix(list({}, { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' } }));
    expect(why).toContain('would keep all of its items');
  });
});

test.concurrent.each([
  ['{{ .Values.ca | quote }}', '"abc"'],
  ['"{{ .Values.ca }}"', '"abc"'],
  ['{{ .Values.ca | b64enc }}', 'YWJj'],
])('a caBundle of %s is rendered only when the value is set', async (text, expected) => {
  const webhook = `apiVersion: admissionregistration.k8s.io/v1\nkind: MutatingWebhookConfiguration\nmetadata:\n  name: a\nwebhooks:\n  - clientConfig:\n      url: https://a.invalid\n      caBundle: ${text}\n    name: a\n`;
  const hit = { rule: 'operation-failed', cause: 'field-conflict', object: 'MutatingWebhookConfiguration/a' };
  const { dir } = await propose(folder(chart('demo', { 'templates/a.yaml': webhook, 'values.yaml': { ca: '' } })), hit);
  expect(await template(dir)).toContain('url: https://a.invalid\n    name: a');
  expect(await template(dir, '--set=ca=abc')).toContain(`\n      caBundle: ${expected}\n    name: a`);
});

test('the search finds the few changes that matter among many, without trying each', async () => {
  let tries = 0;
  const needed = [3, 150, 151];
  const found = await fewest(
    [...Array(400).keys()],
    async (some) => ++tries > 0 && needed.every((one) => some.includes(one)),
  );
  expect([found, tries < 60]).toEqual([needed, true]);
});
