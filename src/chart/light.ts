// A copy of the chart whose CRDs have a schema of one field. Large schemas take most of a run's time, and a trial that
// only asks who owns, keeps or repairs a CRD has no use for them.
import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { allCrds, type ChartUnderTest, renderedObjects } from '../model/case.ts';
import { broughtCrds, type Chart, CURRENT, type Variant } from '../model/chart.ts';
import { canonical, groupBy, unique } from '../model/data.ts';
import { type Crd, defines, refOf } from '../model/kube.ts';
import { digestOf } from '../tools/digest.ts';
import { mapLimited } from '../tools/parallel.ts';
import type { Workspace } from '../tools/workspace.ts';
import { digestsAsUpgrade } from './as-upgrade.ts';
import { crdsIn, orNothing, type Renderer } from './render.ts';

/** Below this, a second round of control planes costs more than it saves. */
const WORTH_IT_BYTES = 200_000;

const ANYTHING = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
const SCHEMA = {
  ...ANYTHING,
  description: 'A light schema.',
  properties: { spec: { ...ANYTHING, properties: { standIn: { type: 'integer' } } } },
};

/** The key, and the lines below it that are indented further. */
const SCHEMA_BLOCK = /^( +)openAPIV3Schema: *\r?\n(?:\1 .*\r?\n?| *\r?\n)*/gm;

function lightened({ spec, ...crd }: Crd): Crd {
  const versions = spec.versions.map((version) => ({ ...version, schema: { openAPIV3Schema: SCHEMA } }));
  return { ...crd, spec: { ...spec, versions } };
}

/** A document keeps its schema if it matches `spared`. */
async function cutSchemas(dir: string, spared: RegExp): Promise<void> {
  const files = (await readdir(dir, { recursive: true })).filter((file) => /\.(ya?ml|tpl)$/.test(file));
  await mapLimited(files, async (file) => {
    const text = await readFile(join(dir, file), 'utf8').catch(() => '');
    const cut = text
      .split(/^(?=---)/m)
      .map((one) =>
        spared.test(one) ? one : one.replace(SCHEMA_BLOCK, `$1openAPIV3Schema: ${JSON.stringify(SCHEMA)}\n`),
      )
      .join('');
    if (cut !== text) await writeFile(join(dir, file), cut);
  });
}

type Pair = [real: Variant<Chart>, light: Variant<Chart>];

/** The CRDs that have lost their schema, unless the cut did anything more, or did not do it in every mode. */
function namesCut(pairs: Pair[]): Set<string> | undefined {
  const listed = ({ objects }: Variant): string => canonical(objects.map(({ object }) => refOf(object)));
  if (pairs.some(([real, light]) => listed(real) !== listed(light))) return undefined;
  const crds = pairs.flatMap(([real, light]) => real.crds.map((was, index) => ({ was, is: light.crds[index] })));
  const cut = new Set(crds.flatMap(({ was, is }) => (was.digest === is?.digest ? [] : was.object.metadata.name)));
  const isExact = crds.every(
    ({ was, is }) => !cut.has(was.object.metadata.name) || canonical(lightened(was.object)) === canonical(is?.object),
  );
  return isExact && cut.size > 0 ? cut : undefined;
}

/** If they do, a change of mode is a change of schema. */
function schemasDiffer(variants: Variant[]): boolean {
  const crds = groupBy(unique(variants.flatMap(broughtCrds)), ({ metadata }) => metadata.name);
  return [...crds.values()].some((same) => unique(same.map(({ spec }) => digestOf(spec.versions))).length > 1);
}

/** The variants of the chart under test, with light schemas. Nothing where that would gain little, or change more. */
export async function lightVariants(
  workspace: Workspace,
  renderer: Renderer,
  underTest: ChartUnderTest,
): Promise<ChartUnderTest['light']> {
  const own = Object.entries(underTest.variants).filter(([, { age }]) => age === CURRENT);
  const largest = Math.max(...own.map(([, { crds }]) => JSON.stringify(crds).length));
  if (
    largest < WORTH_IT_BYTES ||
    own.some(([, { companion }]) => companion) ||
    schemasDiffer(own.map(([, one]) => one))
  )
    return undefined;

  // The schema says how the chart's own resources are defaulted and merged, and the server checks selectableFields by it.
  const rendered = renderedObjects(underTest);
  const used = allCrds(underTest).filter(({ spec }) => rendered.some((one) => defines(spec, one)));
  const kinds = unique(used.map(({ spec }) => `kind: ["']?${spec.names.kind}\\b`));
  const chart = { ...underTest.versions[0], dir: workspace.path('light') };
  await cp(underTest.versions[0].dir, chart.dir, { recursive: true });
  await cutSchemas(chart.dir, new RegExp(['selectableFields', ...kinds].join('|')));

  const render = async (real: Variant<Chart>): Promise<Pair> => {
    const given = { args: real.valueArgs, merged: real.values };
    const { objects: all } = await renderer.render(chart, given);
    const objects = all.filter(({ placement }) => placement !== 'crds' || !real.mode.skipCrds);
    const stamp = digestOf([real.stamp, 'light']);
    const asUpgrade = await digestsAsUpgrade(renderer, chart, given);
    return [real, { ...real, chart, objects, crds: crdsIn(objects), stamp, digestsAsUpgrade: asUpgrade }];
  };
  const pairs = await mapLimited(own, ([, real]) => render(real)).catch(orNothing);
  const cut = pairs && namesCut(pairs);
  if (!pairs || !cut) return undefined;
  const variants = pairs.map(([, light]) => ({
    ...light,
    externalCrds: light.externalCrds.map((crd) => (cut.has(crd.metadata.name) ? lightened(crd) : crd)),
  }));
  return Object.fromEntries(variants.map((variant, index) => [own[index]?.[0], variant]));
}
