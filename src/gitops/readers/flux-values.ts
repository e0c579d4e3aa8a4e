// A HelmRelease's valuesFrom and values: ChartValuesFromReferences in fluxcd/pkg's chartutil/values.go.
import * as z from 'zod';
import { isRecord, type Values, valueAt } from '../../model/data.ts';
import { text } from '../reader.ts';
import { pathOfKey, type ValuesBuilder } from '../values.ts';

export const valuesFromSchema = z.object({
  kind: z.enum(['ConfigMap', 'Secret']),
  name: z.string(),
  valuesKey: text,
  targetPath: text,
  optional: z.boolean().optional(),
  literal: z.boolean().optional(),
});

/**
 * Flux merges the inline values in, sets a targetPath, and at the end merges them in again. A map or a list that only
 * they hold is not copied, so what is set in it changes the inline values themselves.
 */
function changesInline(target: string, inline: Values, earlier: Values[]): boolean {
  const path = pathOfKey(target);
  if (target.includes('[') && Array.isArray(valueAt(inline, path))) return true;
  return path.slice(1).some((_key, depth) => {
    const holdsMap = (values: Values): boolean => isRecord(valueAt(values, path.slice(0, depth + 1)));
    return holdsMap(inline) && !earlier.some(holdsMap);
  });
}

export function addFluxValues(
  builder: ValuesBuilder,
  valuesFrom: z.infer<typeof valuesFromSchema>[],
  inline: Values,
  namespace: string | undefined,
): void {
  const { layers, sets } = builder.values;
  const since = (start: number): Values[] =>
    layers.slice(start).flatMap((layer) => ('values' in layer ? [layer.values] : []));
  const first = layers.length;
  const beatable: { index: number; path: string[]; next: number }[] = [];
  for (const { valuesKey: key = 'values.yaml', targetPath, literal, ...from } of valuesFrom) {
    const [reference, index] = [{ ...from, key, namespace }, sets.length];
    if (!targetPath) builder.addFrom(reference);
    else {
      builder.setFrom(reference, targetPath, literal);
      if (sets.length > index && !changesInline(targetPath, inline, [...since(first), ...(index > 0 ? [inline] : [])]))
        beatable.push({ index, path: pathOfKey(targetPath), next: layers.length });
    }
  }
  builder.add(inline);
  // Helm would let these win over any file.
  for (const { index, path, next } of beatable.toReversed())
    if (since(next).some((values) => valueAt(values, path) !== undefined)) sets.splice(index, 1);
}
