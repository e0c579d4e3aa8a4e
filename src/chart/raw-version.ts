import { readFile, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type Chart, CURRENT, type RawVersionUse, type Rendered, type Variant } from '../model/chart.ts';
import { canonical, fieldPath, leaves, type Path, unique } from '../model/data.ts';
import { annotation, groupOf, HOOK } from '../model/kube.ts';
import { filesIn } from './metadata.ts';
import { copyAtVersion } from './next-version.ts';
import { orNothing, type Renderer } from './render.ts';
import type { ChartTools } from './tools.ts';

/** What Flux appends to the version of a chart from an OCIRepository: the start of its digest. */
const DIGEST = '+0123456789ab';

/** Whether a "+" is refused here: in a label or a selector, in most names, and in an image's tag. */
function refusesPlus({ object }: Rendered, path: Path): boolean {
  if (fieldPath(path) === 'metadata.name') return groupOf(object.apiVersion) !== 'rbac.authorization.k8s.io';
  const [grandparent, parent, key] = [path.at(-3), path.at(-2), path.at(-1)];
  if (parent === 'labels') return grandparent === 'metadata';
  if (parent === 'selector') return object.kind === 'Service';
  return parent === 'matchLabels' || (key === 'image' && /containers$/i.test(String(grandparent)));
}

function placesOf(text: string, objects: Rendered[]): RawVersionUse[] {
  return objects
    .filter(({ object, placement }) => placement !== 'crds' && !annotation(object, HOOK).startsWith('test'))
    .flatMap((rendered) => {
      const { object, file } = rendered;
      // A CRD's schema is large, and its labels are all that matters.
      const content = object.kind === 'CustomResourceDefinition' ? { metadata: object.metadata } : object;
      return leaves(content)
        .filter(([path, value]) => typeof value === 'string' && value.includes(text) && refusesPlus(rendered, path))
        .map(([path]) => ({
          object: `${object.kind}/${object.metadata.name}`,
          place: /labels$|^selector$/i.test(String(path.at(-2))) ? `the label ${path.at(-1)}` : fieldPath(path),
          file,
        }));
    });
}

/** Most charts replace the "+" on the line that reads the version, and need no second render. */
async function mayUseRaw({ dir }: Chart): Promise<boolean> {
  for (const file of await filesIn(dir)) {
    if (file.endsWith('.md') || basename(file) === 'NOTES.txt') continue;
    const text = await readFile(join(dir, file), 'utf8');
    const lines = text.match(/^.*[cC]hart\)?\.Version.*$|^.*\b(with|:=) \$?\.Chart\b(?!\.).*$/gm) ?? [];
    if (lines.some((line) => !/replace\s+"\+"/.test(line))) return true;
  }
  return false;
}

async function withDigest(tools: ChartTools, chart: Chart): Promise<Chart> {
  const version = chart.version.replace(/\+.*/, '') + DIGEST;
  return { ...chart, dir: await copyAtVersion(tools, chart, version), version };
}

/** Where the chart under test would be refused, were its version to end in a digest. */
export async function rawVersionUses(
  tools: ChartTools,
  renderer: Renderer,
  variants: Variant<Chart>[],
): Promise<RawVersionUse[]> {
  const seen = new Set<string>();
  // A mode is rendered again only if it puts the version somewhere new.
  const suspects = variants.filter(({ age, chart, objects }) => {
    const places =
      age === CURRENT
        ? placesOf(chart.triedAs ?? chart.version, objects).map(({ file, place }) => canonical([file, place]))
        : [];
    return unique(places).filter((place) => !seen.has(place) && seen.add(place)).length > 0;
  });
  const [first] = suspects;
  if (!first || !(await mayUseRaw(first.chart))) return [];
  const chart = await withDigest(tools, first.chart);
  const uses = await Promise.all(
    suspects.map(async ({ valueArgs, values }) => {
      const render = await renderer.again(chart, { args: valueArgs, merged: values }).catch(orNothing);
      return placesOf(DIGEST, render?.objects ?? []);
    }),
  );
  await rm(chart.dir, { recursive: true, force: true });
  return uses.flat();
}
