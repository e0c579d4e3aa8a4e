// Follows the values that a release sets from its old chart to its new one.

import type { StageTools } from '../../chart/declared/variant.ts';
import { followUserValues } from '../../chart/ignored-values/in-release.ts';
import { pairOf } from '../../chart/ignored-values/pair.ts';
import { keysIn } from '../../chart/ignored-values/reads.ts';
import { Renderer } from '../../chart/render.ts';
import type { FollowedValues } from '../../model/case.ts';
import { isChart, type ReleaseName, type Variant } from '../../model/chart.ts';
import { mergeValues, nest, valueAt } from '../../model/data.ts';
import type { Changed } from './read.ts';

/** Undefined where the chart stays as it is, or the user sets nothing. */
export async function followReleaseValues(
  tools: StageTools,
  changed: Changed,
  release: ReleaseName,
  was: Variant,
  now: Variant,
): Promise<FollowedValues | undefined> {
  const { origins = [], lacksValues = false } = changed.change.after ?? {};
  if (!isChart(was) || !isChart(now) || was.chart.digest === now.chart.digest) return undefined;
  if (origins.every(({ values }) => Object.keys(values).length === 0)) return undefined;
  const pair = await pairOf(tools, new Renderer(tools, release, tools.kubernetesVersion), was, now);
  const dependencies = pair.now.reads.roots.flatMap((root) => root.slice(0, 1));
  const written = origins.flatMap(({ values, isDefaults }) =>
    keysIn(values).filter(([name = '']) => !isDefaults || dependencies.includes(name)),
  );
  const inEffect = mergeValues(pair.now.reads.defaults, now.values);
  const values = mergeValues(
    ...written.flatMap((path) => (valueAt(inEffect, path) === undefined ? [] : [nest(path, valueAt(inEffect, path))])),
  );
  return followUserValues(pair, { values, partial: lacksValues, placeOf: changed.placeOfValue });
}
