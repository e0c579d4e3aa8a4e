// What cannot be read has no answer when something that it depends on changes, and only then.
import { dump } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { changing } from '../e2e/bumps.ts';
import { application, fluxKustomization, OWN_URL, object } from './support/gitops.ts';
import { reading } from './support/reading.ts';

const URL = 'https://charts.example.com';
const changesAfter = (before, edits) =>
  reading(changing(before, { ...before, ...edits }), {
    use: ({ releases }) => releases.map(({ change }) => change).filter(({ status }) => status !== 'unchanged'),
  });
const reasonsAfter = async (before, edits) =>
  (await changesAfter(before, edits)).flatMap(({ unresolved }) => unresolved ?? []);

/** Each of `unread` must end with this reason, and none of `read` with any. */
function cases(what, before, reason, unread, read = {}) {
  describe.concurrent(`${what}:`, () => {
    test.each(Object.entries(unread))('has no answer after a change to %s', async (_name, edits) =>
      expect(await reasonsAfter(before, edits)).toContainEqual(expect.stringContaining(reason)),
    );
    test.each(Object.entries({ ...read, 'a README': { 'web/README.md': 'a' } }))(
      'has an answer after a change to %s',
      async (_name, edits) => expect(await reasonsAfter(before, edits)).toEqual([]),
    );
  });
}

const map = (name, data) => object('v1', 'ConfigMap', name, 'ops', { data });
const kustomization = (content) => ({ 'web/kustomization.yaml': { resources: ['a.yaml'], ...content } });
const appAt = (path) => application({ source: { repoURL: OWN_URL, path } }, path);
const WEB = { 'web.yaml': appAt('web'), 'web/a.yaml': map('a', { size: '1', other: '1' }) };
const NEIGHBOUR = { 'a manifest beside it': { 'web/a.yaml': map('a', { size: '1', other: '2' }) } };
const sealed = (text) => object('ENC[a]', 'ENC[b]', 'ENC[c]', undefined, { data: `ENC[${text}]` });

const plugin = (size) => ({
  apiVersion: 'example.com/v1',
  kind: 'Maker',
  metadata: { name: 'a', annotations: { 'config.kubernetes.io/function': 'exec:\n  path: ../bin/make.sh' } },
  size,
});
const PLUGIN = { ...WEB, 'web/plugin.yaml': plugin(1), 'bin/make.sh': 'cat data/db.txt', 'data/db.txt': '1' };
const NAMED = {
  'its settings': { 'web/plugin.yaml': plugin(2) },
  'its program': { 'bin/make.sh': 'true' },
  'what its program reads': { 'data/db.txt': '2' },
};
const generators = ['plugin.yaml'];
cases(
  'a generator plugin',
  { ...PLUGIN, ...kustomization({ generators }) },
  'plugin Maker',
  {
    ...NAMED,
    'its namespace': kustomization({ generators, namespace: 'other' }),
    'the list that it is in': kustomization({}),
  },
  NEIGHBOUR,
);
cases('a transformer plugin', { ...PLUGIN, ...kustomization({ transformers: generators }) }, 'plugin Maker', NAMED);
cases(
  'an inline plugin that nothing applies',
  { ...PLUGIN, 'web.yaml': '', ...kustomization({ generators: [dump(plugin(1))] }) },
  'plugin Maker',
  { 'what its program reads': { 'data/db.txt': '2' } },
  NEIGHBOUR,
);
cases(
  'a plugin under Flux',
  { ...PLUGIN, 'web.yaml': fluxKustomization('web', './web'), ...kustomization({}) },
  'Flux',
  {
    'the list that it is in': kustomization({ generators }),
  },
);

cases(
  'a folder of built-in transformers under Flux',
  {
    ...WEB,
    'web.yaml': fluxKustomization('web', './web'),
    ...kustomization({ transformers: ['all'] }),
    'web/all/kustomization.yaml': { resources: ['a.yaml'] },
    'web/all/a.yaml': object('builtin', 'LabelTransformer', 'a', undefined, { labels: { a: 'b' } }),
    'web/all/spare.yaml': map('spare', {}),
  },
  'Flux',
  { 'one that is no longer built in': { 'web/all/a.yaml': plugin(1) } },
  NEIGHBOUR,
);

const ksops = (...files) => ({
  'web/ksops.yaml': object('viaduct.ai/v1', 'ksops', 'a', undefined, { files, secretFrom: [{ envs: ['a.env'] }] }),
});
const secret = (text) => ({ 'web/s.yaml': object('v1', 'Secret', 's', 'ops', { stringData: { a: `ENC[${text}]` } }) });
cases(
  'what KSOPS decrypts',
  {
    ...WEB,
    ...kustomization({ generators: ['ksops.yaml'] }),
    ...ksops('s.yaml', 'whole.yaml'),
    ...secret(1),
    'web/whole.yaml': sealed(1),
    'web/a.env': 'A=ENC[1]',
  },
  'plugin ksops',
  {
    'a file that is all encrypted': { 'web/whole.yaml': sealed(2) },
    'the list that has it': ksops('s.yaml'),
    'an env file': { 'web/a.env': 'A=ENC[2]' },
  },
  {
    ...NEIGHBOUR,
    'a Secret whose name is plain': secret(2),
    'the list that has such a Secret': ksops('whole.yaml'),
    'an image': kustomization({ generators: ['ksops.yaml'], images: [{ name: 'a', newTag: '2' }] }),
  },
);
cases(
  'a manifest that is all encrypted',
  { ...WEB, 'web.yaml': fluxKustomization('web', './web'), 'web/whole.yaml': sealed(1) },
  'encrypted',
  { itself: { 'web/whole.yaml': sealed(2) } },
  NEIGHBOUR,
);

const helmCharts = [{ name: 'db', repo: URL, version: '1.0.0' }];
const copy = (name, to, select = { kind: 'StatefulSet' }) => ({
  source: { kind: 'ConfigMap', name, fieldPath: 'data.size' },
  targets: [{ select, fieldPaths: [to] }],
});
const replacing = (to, own = 'data.other') =>
  kustomization({
    helmCharts,
    configMapGenerator: [{ name: 'made', envs: ['made.env'] }],
    replacements: [copy('a', to), { path: 'copy.yaml' }, copy('a', own, { kind: 'ConfigMap', name: 'a' })],
    transformers: ['prefix.yaml'],
  });
const prefix = (prefix) => ({
  'web/prefix.yaml': object('builtin', 'PrefixTransformer', 'a', undefined, {
    prefix,
    fieldSpecs: [{ kind: 'StatefulSet', path: 'metadata/name' }],
  }),
});
cases(
  "what is done to a chart's objects",
  {
    ...WEB,
    ...replacing('spec.a'),
    ...prefix('a-'),
    'web/copy.yaml': copy('made', 'a'),
    'web/made.env': 'size=1\nb=1',
  },
  'replacements',
  {
    'a replacement': replacing('spec.b'),
    'one in a file': { 'web/copy.yaml': copy('made', 'b') },
    'its source': { 'web/a.yaml': map('a', { size: '2', other: '1' }) },
    'a source that is generated': { 'web/made.env': 'size=2\nb=1' },
    'a transformer': prefix('b-'),
  },
  {
    ...NEIGHBOUR,
    'another key of a generated source': { 'web/made.env': 'size=1\nb=2' },
    'a replacement in a plain manifest': replacing('spec.a', 'data.size'),
  },
);

const workflow = (size, target = 'prod', os = 'a') => ({
  '.github/workflows/a.yaml': `env:\n  SIZE: ${size}\n  OS: ${os}\nrun: ./bin/deploy ${target}`,
});
cases(
  'a script',
  {
    'bin/deploy': '#!/bin/sh\n. "$(dirname "$0")/common.sh"\nhelm upgrade $1 x --version $V --set a=$SIZE,b=$TAG',
    'bin/common.sh': 'source env/versions\nTAG=$(cat VERSION)',
    'env/versions': 'V=1\nOTHER=1',
    'env/next': 'V=2',
    VERSION: '1',
    ...workflow(1),
  },
  'script',
  {
    'a variable that it sources': { 'env/versions': 'V=2\nOTHER=1' },
    'the file that it sources': { 'bin/common.sh': 'source env/next\nTAG=$(cat VERSION)' },
    'a file that a variable is read from': { VERSION: '2' },
    'a variable of its caller': workflow(2),
    'its arguments': workflow(1, 'test'),
  },
  { 'another variable': { 'env/versions': 'V=1\nOTHER=2' }, 'the rest of its caller': workflow(1, 'prod', 'b') },
);

const variable = (name, key) => ({
  name,
  objref: { apiVersion: 'v1', kind: 'ConfigMap', name: 'a' },
  fieldref: { fieldpath: `data.${key}` },
});
const withVars = (key) =>
  kustomization({
    resources: ['a.yaml', 'b.yaml'],
    helmCharts: [{ ...helmCharts[0], valuesInline: { args: ['$(SIZE)'] } }],
    vars: [variable('SIZE', key), variable('OTHER', 'other')],
  });
cases(
  'legacy vars',
  { ...WEB, ...withVars('size'), 'web/b.yaml': map('b', { a: '$(OTHER)' }) },
  'vars',
  { 'a var': withVars('other'), 'its source': { 'web/a.yaml': map('a', { size: '2', other: '1' }) } },
  { 'the source of one that only a plain manifest uses': NEIGHBOUR['a manifest beside it'] },
);

const unit = (source, size = 1) =>
  `include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\nterraform {\n  source = "${source}"\n}\ninputs = { size = ${size} }\n`;
const [DB, DNS, REMOTE] = ['../../modules//db', '${get_repo_root()}/modules/dns', 'git::https://example.com/a.git'];
cases(
  'Terragrunt',
  {
    'modules/db/main.tf': 'resource "helm_release" "db" {\n  version = var.size\n}',
    'modules/dns/main.tf': 'resource "aws_route53_zone" "a" {}',
    'live/root.hcl': 'locals { a = read_terragrunt_config(find_in_parent_folders("env.hcl")) }',
    'live/env.hcl': 'locals { size = 1 }',
    'live/db/terragrunt.hcl': unit(DB),
    'live/dns/terragrunt.hcl': unit(DNS),
    'live/far/terragrunt.hcl': unit(REMOTE),
  },
  'Terragrunt',
  {
    'its inputs': { 'live/db/terragrunt.hcl': unit(DB, 2) },
    'a file that its include reads': { 'live/env.hcl': 'locals { size = 2 }' },
    'a unit with a remote module': { 'live/far/terragrunt.hcl': unit(REMOTE, 2) },
  },
  {
    'a unit that deploys nothing': { 'live/dns/terragrunt.hcl': unit(DNS, 2) },
    'a comment': { 'live/db/terragrunt.hcl': `# a\n${unit(DB)}` },
  },
);

for (const [tool, file, text] of [
  ['make', 'Makefile', 'lint:\n\ttrue\nup:\n\thelm upgrade a x --version $(V)\ndeploy: up\n'],
  ['make -C ops', 'ops/Makefile', 'lint:\n\ttrue\ndeploy:\n\thelm upgrade a x --version $(V)\n'],
  ['just', 'justfile', 'lint:\n  true\ndeploy:\n  helm upgrade a x --version {{V}}\n'],
  ['task', 'Taskfile.yml', 'tasks:\n  lint:\n    cmd: ls\n  deploy:\n    cmd: helm upgrade a x --version {{.V}}\n'],
]) {
  const calling = (version, level) => ({
    '.github/workflows/a.yaml': `steps:\n- run: ${tool} lint L=${level}\n- run: ${tool} deploy V=${version}\n`,
  });
  cases(
    `a call of ${tool}`,
    { [file]: text, ...calling(1, 1) },
    'script',
    { 'its arguments': calling(2, 1) },
    { 'the call of another target': calling(1, 2) },
  );
}

const wrapping = (version, level) => ({
  '.github/workflows/a.yaml': `steps:\n- run: bin/lint.sh ${level}\n- run: bin/release.sh ${version}\n`,
});
cases(
  'a call through two wrappers',
  {
    Makefile: 'deploy:\n\thelm upgrade a x --version $(V)\n',
    'bin/deploy.sh': 'make deploy V=$1',
    'bin/release.sh': 'bin/deploy.sh "$1"',
    'bin/lint.sh': 'true',
    ...wrapping(1, 1),
  },
  'script',
  { 'its argument': wrapping(2, 1) },
  { 'the call of another script': wrapping(1, 2) },
);

const installing = (name, from = 'new') => ({
  [`${from}/Chart.yaml`]: { apiVersion: 'v2', name: from, version: '1.0.0' },
  [`${from}.yaml`]: application({ source: { repoURL: OWN_URL, path: from }, destination: { namespace: 'ops' } }, from),
  ...(name && {
    [`${from}/Makefile`]: `NAME=${name}\ndeploy:\n\thelm upgrade --install -n ops "\${NAME}" . -f values.yaml\n`,
  }),
});
cases(
  'a new Makefile',
  installing(undefined, 'old'),
  'script',
  { 'one that names an existing release': installing('old'), 'one beside an existing chart': installing('old', 'old') },
  { 'one that only installs a new release': installing('new') },
);

test.concurrent.each([
  ['Makefile', 'V = 1\nup:\n\t$(HELM) upgrade a x --version $(V)'],
  ['a.sh', 'helm template a x --version 1 \\\n | kubectl apply -f -'],
  ['a.sh', 'kubectl apply --server-side -f https://example.com/v1/crds.yaml'],
  ['a.sh', 'up() {\n  helm upgrade a x --version $2\n}\nup a 1'],
  ['Jenkinsfile', "sh 'helm upgrade a x --version 1'"],
  ['play.yaml', '- kubernetes.core.helm:\n    chart_version: 1'],
  ['skaffold.yaml', 'deploy:\n  helm:\n    releases: [{version: 1}]'],
])('a bump in %s has no answer: %j', async (file, text) => {
  expect(await reasonsAfter({ [file]: text }, { [file]: text.replace('1', '2') })).toHaveLength(1);
});

const chart = (name, more) => ({ [`${name}/Chart.yaml`]: { apiVersion: 'v2', name, version: '1.0.0', ...more } });

test.concurrent('a file:// subchart is tried only as part of its parent', async () => {
  const parent = chart('top', { dependencies: [{ name: 'sub', version: '1.0.0', repository: 'file://../sub' }] });
  const at = (size) => ({ 'sub/templates/a.yaml': map('a', { size }) });
  expect(await changesAfter({ ...parent, ...chart('sub'), ...at('1') }, at('2'))).toMatchObject([{ name: 'top' }]);
  expect(await changesAfter({ ...chart('sub'), ...at('1') }, parent)).not.toContainEqual(
    expect.objectContaining({ step: expect.anything() }),
  );
});

test.concurrent('an ApplicationSet below an app of apps is tried once', async () => {
  const set = object('argoproj.io/v1alpha1', 'ApplicationSet', 'all', 'argocd', {
    spec: {
      generators: [{ list: { elements: [{ name: 'web' }] } }],
      template: { metadata: { name: '{{name}}' }, spec: appAt('web').spec },
    },
  });
  const before = { ...chart('top'), 'top/templates/a.yaml': appAt('sets'), 'sets/all.yaml': set };
  const at = (size) => ({ 'web/a.yaml': map('a', { size }) });
  expect(await changesAfter({ ...before, ...at('1') }, at('2'))).toHaveLength(1);
});
