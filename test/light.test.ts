import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import { lightVariants } from '../src/chart/light.ts';
import { resolveSettings } from '../src/config/settings.ts';
import { loadChart } from '../src/library/load.ts';
import { Programs } from '../src/tools/programs.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { chart, crd, largeCrd, when } from './support/charts.ts';
import { folder } from './support/cli.ts';
import { quietHost } from './support/programs.ts';

/** The kinds whose CRDs are light in every mode. */
async function lightKinds(files) {
  await using workspace = await Workspace.open(quietHost);
  const settings = await resolveSettings(`${folder(chart('chart', files))}/chart`, { from: 'none' });
  const { underTest, renderer } = await loadChart(workspace, new Programs(workspace), settings);
  const crds = Object.values((await lightVariants(workspace, renderer, underTest)) ?? {}).flatMap(({ crds }) => crds);
  return [
    ...new Set(
      crds.filter((one) => JSON.stringify(one).includes('standIn')).map(({ object }) => object.spec.names.kind),
    ),
  ];
}

const large = dump(largeCrd('Widget', 210));
const gadget = { apiVersion: 'example.com/v1', kind: 'Gadget', metadata: { name: 'own' } };
const switched = (text) => ({ 'values.yaml': { crds: { full: true } }, 'templates/w.yaml': text });

test.concurrent.each([
  ['in crds/, with CRLF and no last newline', { 'crds/w.yaml': large.trimEnd().replaceAll('\n', '\r\n') }, ['Widget']],
  ['in a template', switched(when('.Values.crds.full', largeCrd('Widget', 210))), ['Widget']],
  [
    "but not the kind of one of the chart's own resources",
    { 'crds/all.yaml': `${large}---\n${dump(crd({ kind: 'Gadget' }))}`, 'templates/own.yaml': gadget },
    ['Widget'],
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
