import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import { lightVariants } from '../src/chart/light.ts';
import { resolveSettings } from '../src/config/settings.ts';
import { loadChart } from '../src/library/load.ts';
import { makePlan } from '../src/plan/plan.ts';
import { Programs } from '../src/tools/programs.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { withRealSchemas } from '../src/trial/run/light.ts';
import { chart, crd, largeCrd, when } from './support/charts.ts';
import { folder } from './support/cli.ts';
import { quietHost } from './support/programs.ts';

async function loaded(files, previous) {
  await using workspace = await Workspace.open(quietHost);
  const dir = folder({ ...chart('chart', files, { version: '2.0.0' }), ...(previous && chart('from', previous)) });
  const settings = await resolveSettings(`${dir}/chart`, { from: previous ? `${dir}/from` : 'none' });
  const { underTest, renderer } = await loadChart(workspace, new Programs(workspace), settings);
  const light = Object.values((await lightVariants(workspace, renderer, underTest)) ?? {});
  return { underTest, light, trials: makePlan(underTest, settings).trials };
}

/** The kinds whose CRDs are light in every mode. */
async function lightKinds(files) {
  const crds = (await loaded(files)).light.flatMap((variant) => variant.crds);
  return [
    ...new Set(
      crds.filter((one) => JSON.stringify(one).includes('standIn')).map(({ object }) => object.spec.names.kind),
    ),
  ];
}

const large = dump(largeCrd('Widget', 210));
const webhook =
  '{conversionReviewVersions: [v1], clientConfig: {url: "https://a.invalid", caBundle: {{ randAlpha 8 }} } }';
const withNewCa = large.replace(/^spec:\n/m, `spec:\n  conversion: {strategy: Webhook, webhook: ${webhook} }\n`);
const gadget = { apiVersion: 'example.com/v1', kind: 'Gadget', metadata: { name: 'own' } };
const switched = (text) => ({ 'values.yaml': { crds: { full: true } }, 'templates/w.yaml': text });

test.concurrent.each([
  ['in crds/, with CRLF and no last newline', { 'crds/w.yaml': large.trimEnd().replaceAll('\n', '\r\n') }, ['Widget']],
  ['in a template', switched(when('.Values.crds.full', largeCrd('Widget', 210))), ['Widget']],
  ['whose caBundle is new at every render', { 'templates/w.yaml': withNewCa }, ['Widget']],
  [
    "but not the kind of one of the chart's own resources",
    { 'crds/all.yaml': `${large}---\n${dump(crd({ kind: 'Gadget' }))}`, 'templates/own.yaml': gadget },
    ['Widget'],
  ],
  [
    'but not one that a value fills in',
    switched(large.replace('type: object', 'type: {{ .Values.kind | default "object" }}')),
    [],
  ],
  ['but not small ones', { 'crds/w.yaml': crd() }, []],
  ['but not JSON', { 'crds/w.yaml': JSON.stringify(largeCrd('Widget', 210)) }, []],
  [
    'but not where the cut breaks a template',
    switched(`{{ if true }}\n${large.replace(/^( +)openAPIV3Schema:\n/m, '$&$1  {{ end }}\n')}`),
    [],
  ],
  [
    'but not where modes have different schemas',
    {
      ...switched(`{{ if .Values.crds.full }}\n${large}{{ else }}\n${dump(crd())}{{ end }}\n`),
      '.seatrial.yaml': { modes: { full: {}, small: { values: { crds: { full: false } } } } },
    },
    [],
  ],
])('large schemas are cut: %s', async (_what, files, kinds) => expect(await lightKinds(files)).toEqual(kinds));

test.concurrent('a light CRD differs from the previous one exactly where the real one does', async () => {
  const files = (kilobytes) => ({
    'templates/w.yaml': largeCrd('Widget', kilobytes),
    'templates/g.yaml': crd({ kind: 'Gadget' }),
  });
  const { light } = await loaded(files(211), files(210));
  const digestsOf = (kind) =>
    light.flatMap(({ crds }) =>
      crds.filter(({ object }) => object.spec.names.kind === kind).map(({ digest }) => digest),
    );
  expect(light.map(({ age }) => age)).toEqual([0, 1]);
  expect(['Widget', 'Gadget'].map((kind) => new Set(digestsOf(kind)).size)).toEqual([2, 1]);
});

test.concurrent('a previous release that cannot be cut leaves the chart under test its light copy', async () => {
  const { light } = await loaded({ 'crds/w.yaml': large }, { 'crds/w.yaml': JSON.stringify(largeCrd('Widget', 210)) });
  expect(light.map(({ age }) => age)).toEqual([0]);
});

test.concurrent('each real CRD is installed once in each way, and so is the largest release', async () => {
  const note = (name, text) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, data: { text } });
  const { underTest, trials } = await loaded({
    'values.yaml': { crds: true, small: false, big: false },
    'templates/w.yaml': when('.Values.crds', largeCrd('Widget', 210)),
    'templates/small.yaml': when('.Values.small', note('small', 'x')),
    'templates/big.yaml': when('.Values.big', note('big', 'x'.repeat(999))),
    '.seatrial.yaml': {
      modes: {
        plain: {},
        small: { values: { small: true } },
        big: { values: { big: true } },
        off: { values: { crds: false } },
      },
    },
  });
  const installs = (some) => some.filter(({ scenario }) => scenario === 'install').map(({ id }) => id);
  const plain = installs(trials).filter((id) => id.startsWith('plain/'));
  expect(plain.length).toBeGreaterThan(5);
  expect(installs(withRealSchemas(underTest, trials))).toEqual([
    ...plain,
    'big/helm:default/install',
    'off/helm:default/install',
  ]);
});
