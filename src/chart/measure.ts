import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type ChartUnderTest, variantOf } from '../model/case.ts';
import { type Chart, type ChartMeasures, CURRENT, type Rendered, type Variant } from '../model/chart.ts';
import { mapLimited } from '../tools/parallel.ts';
import { filesIn } from './metadata.ts';
import type { Renderer } from './render.ts';

async function changingObjects(
  renderer: Renderer,
  { chart, valueArgs, values, objects }: Variant<Chart>,
): Promise<Rendered[]> {
  const again = await renderer.again(chart, { args: valueArgs, merged: values });
  const digests = new Set(again.objects.map(({ digest }) => digest));
  return objects.filter(({ digest, placement }) => placement === 'template' && !digests.has(digest));
}

async function lookups(chart: Chart): Promise<ChartMeasures['lookups']> {
  const templates = (await filesIn(chart.dir)).filter((file) => /(^|\/)templates\/.*\.(ya?ml|tpl)$/.test(file));
  const found = await mapLimited(templates, async (file) => {
    const lines = (await readFile(join(chart.dir, file), 'utf8')).split('\n');
    const line = lines.findIndex((text) => /\{\{.*[\s({]lookup\s+["$(.]/.test(text)) + 1;
    return line ? [{ file, line }] : [];
  });
  return found.flat();
}

/** Helm stores the manifest and the top chart's own files, as gzipped JSON in base64. */
async function releaseBytes({ chart, objects }: Variant<Chart>): Promise<number> {
  const own = (await filesIn(chart.dir)).filter((file) => !file.startsWith('charts/'));
  const files = await mapLimited(own, (file) =>
    readFile(join(chart.dir, file), file === 'values.yaml' ? 'utf8' : 'base64'),
  );
  const manifest = objects.filter(({ placement }) => placement !== 'crds').map(({ object }) => object);
  return (gzipSync(JSON.stringify([files, manifest])).length * 4) / 3;
}

export async function measureChart(renderer: Renderer, underTest: ChartUnderTest): Promise<ChartMeasures> {
  const modes = await mapLimited(underTest.modes, async ({ name }) => {
    const variant = variantOf(underTest, CURRENT, name);
    return { name, changing: await changingObjects(renderer, variant), releaseBytes: await releaseBytes(variant) };
  });
  return { modes, lookups: await lookups(underTest.versions[0]) };
}
