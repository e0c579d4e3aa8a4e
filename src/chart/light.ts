// A copy of the chart, and of its previous release, whose CRDs have a schema of one field. Large schemas take most of
// a run's time, and once the real ones have been installed and upgraded, most trials have no use for them.
import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { specDigest } from '../crd/normalize.ts';
import { allCrds, type ChartUnderTest, renderedObjects } from '../model/case.ts';
import { type Age, broughtCrds, type Chart, CURRENT, PREVIOUS, type Variant } from '../model/chart.ts';
import { canonical, groupBy, memo, unique, type Values } from '../model/data.ts';
import { type Crd, defines, refOf } from '../model/kube.ts';
import { digestOf } from '../tools/digest.ts';
import { mapLimited } from '../tools/parallel.ts';
import type { Workspace } from '../tools/workspace.ts';
import { crdsIn, orNothing, type Renderer } from './render.ts';

/** Below this, a second round of control planes costs more than it saves. */
const WORTH_IT_BYTES = 200_000;

const ANYTHING = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };

/** An old schema stays another one than today's, so that an upgrade still changes the CRD. */
function lightSchema(isOld: boolean): Values {
  const spec = { ...ANYTHING, properties: { standIn: { type: 'integer' } } };
  return { ...ANYTHING, description: isOld ? 'An old light schema.' : 'A light schema.', properties: { spec } };
}

/** The key, and the lines below it that are indented further. */
const SCHEMA_BLOCK = /^( +)openAPIV3Schema: *\r?\n(?:\1 .*\r?\n?| *\r?\n)*/gm;

/** What a template does with values may fail with other values, and so must stay. */
const READS_VALUES = /\{\{[^}]*(\.Values|\$|include )/;

const digests = new WeakMap<object, string>();

function schemasOf({ spec }: Crd): string {
  return memo(digests, spec, () => digestOf(spec.versions.map(({ name, schema }) => [name, schema])));
}

function lightened({ spec, ...crd }: Crd, isOld: boolean): Crd {
  const versions = spec.versions.map((version) => ({ ...version, schema: { openAPIV3Schema: lightSchema(isOld) } }));
  return { ...crd, spec: { ...spec, versions } };
}

function isAmong(document: string, crds: Crd[]): boolean {
  const plural = /^ +plural: ["']?([\w-]+)/m.exec(document)?.[1];
  const group = /^ +group: ["']?([\w.-]+)/m.exec(document)?.[1];
  return crds.some(({ metadata }) => metadata.name === `${plural}.${group}`);
}

/** Cuts each schema but those of `spared`, and those by which the server checks selectableFields. */
async function cutSchemas(dir: string, spared: Crd[], old: Crd[]): Promise<void> {
  const cutIn = (document: string): string => {
    if (isAmong(document, spared) || document.includes('selectableFields')) return document;
    const schema = JSON.stringify(lightSchema(isAmong(document, old)));
    return document.replace(SCHEMA_BLOCK, (block, indent: string) =>
      READS_VALUES.test(block) ? block : `${indent}openAPIV3Schema: ${schema}\n`,
    );
  };
  const files = (await readdir(dir, { recursive: true })).filter((file) => /\.(ya?ml|tpl)$/.test(file));
  await mapLimited(files, async (file) => {
    const text = await readFile(join(dir, file), 'utf8').catch(() => '');
    const cut = text
      .split(/^(?=---)/m)
      .map(cutIn)
      .join('');
    if (cut !== text) await writeFile(join(dir, file), cut);
  });
}

type Pair = [real: Variant<Chart>, light: Variant<Chart>];

/** A caBundle is left out, since a chart may make up a new one at every render. */
function isAlike(one: Crd, other: Crd | undefined): boolean {
  return (
    canonical(one.metadata) === canonical(other?.metadata) && specDigest(one.spec) === (other && specDigest(other.spec))
  );
}

/** The CRDs that have lost their schema, unless the cut did anything more, or did not do it in every mode. */
function namesCut(pairs: Pair[], isOld: (crd: Crd) => boolean): Set<string> | undefined {
  const listed = ({ objects }: Variant): string => canonical(objects.map(({ object }) => refOf(object)));
  if (pairs.some(([real, light]) => listed(real) !== listed(light))) return undefined;
  const crds = pairs.flatMap(([real, light]) =>
    real.crds.map(({ object }, index) => ({ was: object, is: light.crds[index]?.object })),
  );
  const cut = new Set(crds.flatMap(({ was, is }) => (isAlike(was, is) ? [] : was.metadata.name)));
  const isExact = crds.every(({ was, is }) => !cut.has(was.metadata.name) || isAlike(lightened(was, isOld(was)), is));
  return isExact && cut.size > 0 ? cut : undefined;
}

/** If they do, a change of mode is a change of schema. */
function schemasDiffer(variants: Variant[]): boolean {
  const crds = groupBy(unique(variants.flatMap(broughtCrds)), ({ metadata }) => metadata.name);
  return [...crds.values()].some((same) => unique(same.map(schemasOf)).length > 1);
}

/** The variants of the releases up to `oldest`, with light schemas, unless the cut would change more than that. */
async function cutUpTo(
  oldest: Age,
  workspace: Workspace,
  renderer: Renderer,
  underTest: ChartUnderTest,
): Promise<ChartUnderTest['light']> {
  const own = Object.entries(underTest.variants).filter(([, { age }]) => age <= oldest);
  const at = (age: Age): Variant<Chart>[] => own.map(([, one]) => one).filter((one) => one.age === age);
  if (own.some(([, { companion }]) => companion) || [CURRENT, PREVIOUS].map(at).some(schemasDiffer)) return undefined;

  const today = new Map(
    at(CURRENT)
      .flatMap(broughtCrds)
      .map((crd) => [crd.metadata.name, schemasOf(crd)]),
  );
  const isOld = (crd: Crd): boolean => today.get(crd.metadata.name) !== schemasOf(crd);
  // The schema says how the chart's own resources are defaulted and merged.
  const rendered = renderedObjects(underTest);
  const used = allCrds(underTest).filter(({ spec }) => rendered.some((one) => defines(spec, one)));
  const dirs = await mapLimited(underTest.versions.slice(0, oldest + 1), async (chart) => {
    const dir = await workspace.folder('light');
    await cp(chart.dir, dir, { recursive: true });
    await cutSchemas(dir, used, at(underTest.versions.indexOf(chart)).flatMap(broughtCrds).filter(isOld));
    return dir;
  });

  const render = async (real: Variant<Chart>): Promise<Pair> => {
    const chart = { ...real.chart, dir: dirs[real.age] ?? real.chart.dir };
    const given = { args: real.valueArgs, merged: real.values };
    const { objects: all } = await renderer.render(chart, given);
    const objects = all.filter(({ placement }) => placement !== 'crds' || !real.mode.skipCrds);
    const stamp = digestOf([real.stamp, 'light']);
    return [real, { ...real, chart, objects, crds: crdsIn(objects), stamp }];
  };
  const pairs = await mapLimited(own, ([, real]) => render(real)).catch(orNothing);
  const cut = pairs && namesCut(pairs, isOld);
  if (!pairs || !cut) return undefined;
  const variants = pairs.map(([, light]) => ({
    ...light,
    externalCrds: light.externalCrds.map((crd) => (cut.has(crd.metadata.name) ? lightened(crd, isOld(crd)) : crd)),
  }));
  return Object.fromEntries(variants.map((variant, index) => [own[index]?.[0], variant]));
}

/** The variants that can have light schemas. Nothing where that would gain little. */
export async function lightVariants(
  workspace: Workspace,
  renderer: Renderer,
  underTest: ChartUnderTest,
): Promise<ChartUnderTest['light']> {
  const isLarge = ({ age, crds }: Variant): boolean => age === CURRENT && JSON.stringify(crds).length >= WORTH_IT_BYTES;
  if (!Object.values(underTest.variants).some(isLarge)) return undefined;
  const both = underTest.versions.length > 1 ? await cutUpTo(PREVIOUS, workspace, renderer, underTest) : undefined;
  return both ?? cutUpTo(CURRENT, workspace, renderer, underTest);
}
