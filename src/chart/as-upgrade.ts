import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Chart } from '../model/chart.ts';
import { mapLimited } from '../tools/parallel.ts';
import { filesIn } from './metadata.ts';
import { orNothing, type Renderer } from './render.ts';
import type { GivenValues } from './values.ts';

async function asksWhichOperation({ dir }: Chart): Promise<boolean> {
  const templates = (await filesIn(dir)).filter((file) => /(^|\/)templates\//.test(file));
  const texts = await mapLimited(templates, (file) => readFile(join(dir, file), 'utf8'));
  return texts.some((text) => /\.Is(Upgrade|Install)\b/.test(text));
}

/** The digests of what an upgrade renders, where the chart can tell one from an install. */
export async function digestsAsUpgrade(
  renderer: Renderer,
  chart: Chart,
  { args, merged }: GivenValues,
): Promise<string[] | undefined> {
  if (!(await asksWhichOperation(chart))) return undefined;
  const render = await renderer.render(chart, { args: [...args, '--is-upgrade'], merged }).catch(orNothing);
  return render?.objects.map(({ digest }) => digest);
}
