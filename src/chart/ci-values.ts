// Where a chart cannot be installed with its defaults, chart-testing's ci/*values.yaml says how it can.

import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isRecord, leaves, mergeValues, nest, valueAt } from '../model/data.ts';
import { defines, type Schema } from '../model/kube.ts';
import { fileInChart } from '../model/replay.ts';
import { copyBeside } from './load/beside.ts';
import type { Loaded } from './load/load.ts';
import { cleanupHooksIn } from './modes/crd-jobs.ts';
import { crdsIn, orNothing, type Render, type Renderer } from './render.ts';
import type { ChartTools } from './tools.ts';
import { type GivenValues, layOver, NO_VALUES, readUserValues } from './values.ts';

/** The first required field that is missing, or value that is not among those allowed. The server drops a null first. */
function violation(value: unknown, schema: Schema | undefined, path: string): string | undefined {
  if (!schema || value === null || value === undefined) return undefined;
  if (schema.enum && typeof value !== 'object' && !schema.enum.includes(value))
    return `${path} has a value that is not allowed`;
  if (Array.isArray(value)) return value.map((item) => violation(item, schema.items, `${path}[*]`)).find(Boolean);
  if (!isRecord(value)) return undefined;
  const below = (key: string): string => (path ? `${path}.${key}` : key);
  const missing = schema.required?.find((key) => {
    const own = schema.properties?.[key];
    return own?.default === undefined && (value[key] === undefined || (value[key] === null && !own?.nullable));
  });
  if (missing) return `${below(missing)} is required`;
  return Object.entries(schema.properties ?? {})
    .map(([key, inner]) => violation(value[key], inner, below(key)))
    .find(Boolean);
}

/** Why the API server would refuse one of the chart's own custom resources. */
function refusalOf({ objects }: Render): string | undefined {
  const crds = crdsIn(objects);
  for (const { object } of objects.filter(({ placement }) => placement === 'template')) {
    const versions = crds.find((crd) => defines(crd.object.spec, object))?.object.spec.versions;
    const version = versions?.find(({ name }) => object.apiVersion.endsWith(`/${name}`));
    const why = violation(object, valueAt(version, ['schema', 'openAPIV3Schema']) as Schema | undefined, '');
    if (why) return `its ${object.kind} ${object.metadata.name} is invalid, since ${why}`;
  }
  return undefined;
}

/** A file in ci/ often turns on a hook that deletes the CRDs, to tidy up after ct. That is a mode, and no default. */
async function withoutCleanup(
  tools: ChartTools,
  renderer: Renderer,
  { chart }: Loaded,
  given: GivenValues,
): Promise<GivenValues> {
  if (cleanupHooksIn((await renderer.render(chart, given)).objects).length === 0) return given;
  const switches = leaves(given.merged).filter(
    ([path, value]) => value === true && /clean|delete|remove|purge/i.test(path.join('.')),
  );
  return layOver(tools, given, mergeValues(...switches.map(([path]) => nest(path.map(String), false))));
}

/** By path, in order. One that is no values file has no values. */
export async function ciFilesOf(tools: ChartTools, loaded: Loaded): Promise<Map<string, GivenValues | undefined>> {
  // .helmignore often keeps ci/ out of the package.
  const dir = (await copyBeside(tools, loaded, 'ci')) ?? join(loaded.chart.dir, 'ci');
  const names = (await readdir(dir).catch(() => [])).filter((name) => /values\.ya?ml$/.test(name)).sort();
  const files = new Map<string, GivenValues | undefined>();
  for (const name of names) {
    const read = await readUserValues(tools, { files: [join(dir, name)], sets: [] }).catch(orNothing);
    files.set(`ci/${name}`, read && { ...read, typed: [`--values=${fileInChart(loaded.chart, `ci/${name}`)}`] });
  }
  return files;
}

export interface StartingValues {
  given: GivenValues;
  /** The file that stands in for the defaults, and why one has to. */
  ci?: { file: string; why: string; error?: unknown };
}

/** The defaults where they can be installed, or where no file in ci/ can either. `preferred` is tried first. */
export async function startingValues(
  tools: ChartTools,
  renderer: Renderer,
  loaded: Loaded,
  preferred?: string,
): Promise<StartingValues> {
  const obstacle = (given: GivenValues): Promise<{ why?: string; error?: unknown }> =>
    renderer.render(loaded.chart, given).then(
      (render) => ({ why: refusalOf(render) }),
      (error: unknown) => orNothing(error) ?? { why: 'it does not render', error },
    );
  const { why, error } = await obstacle(NO_VALUES);
  if (!why) return { given: NO_VALUES };
  const files = [...(await ciFilesOf(tools, loaded))];
  for (const [file, given] of files.sort(([a], [b]) => Number(b === preferred) - Number(a === preferred))) {
    if (given && !(await obstacle(given)).why)
      return { given: await withoutCleanup(tools, renderer, loaded, given), ci: { file, why, error } };
  }
  return { given: NO_VALUES };
}
