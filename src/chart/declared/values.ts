import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { isRecord, mergeValues, type Values } from '../../model/data.ts';
import type { DeclaredValues } from '../../model/declared.ts';
import { BadInput } from '../../model/errors.ts';
import { readYaml } from '../../tools/yaml.ts';
import type { ChartTools } from '../tools.ts';
import { applySets, type GivenValues } from '../values.ts';

/** A release's values as one file for Helm. They are never printed, since they may hold secrets. */
export async function valueArgsOf(
  tools: ChartTools,
  dir: string,
  { layers, sets }: DeclaredValues,
): Promise<GivenValues> {
  const maps: Values[] = [];
  for (const layer of layers) {
    if ('values' in layer) maps.push(layer.values);
    else {
      // From the top of the chart, and never above it.
      const file = join(dir, posix.join('/', layer.file));
      if (existsSync(file) && !layer.file.startsWith('../')) maps.push(...(await readYaml(file)).filter(isRecord));
      else if (!layer.optional) throw new BadInput(`the chart has no values file ${layer.file}`);
    }
  }
  const argOf = async (values: Values): Promise<string> =>
    `--values=${await tools.workspace.file('values.json', JSON.stringify(values))}`;
  const plain = mergeValues(...maps);
  const merged = sets.length > 0 ? await applySets(tools, plain, [await argOf(plain), ...sets]) : plain;
  return { args: [await argOf(merged)], typed: ['--values=YOUR_VALUES.yaml'], merged };
}
