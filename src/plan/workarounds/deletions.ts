// The usual way past a field that cannot change: delete the object, and let the upgrade make it afresh.

import type { Variant } from '../../model/chart.ts';
import { uniqueBy, valueAt } from '../../model/data.ts';
import { type Item, itemNamed } from '../../model/inventory.ts';
import { refKey } from '../../model/kube.ts';
import type { Deletion, Step } from '../../model/plan.ts';
import type { StepRecord } from '../../model/record.ts';
import { holdsData } from '../../outcome/lost-data.ts';

/** The labels by which a workload's old pods can be told from its new ones, if its new selector misses them. */
function straysOf({ ref, workload }: Item, { objects }: Variant): string | undefined {
  const next = objects.find(({ object }) => object.kind === ref.kind && object.metadata.name === ref.name)?.object;
  const selector = Object.entries(valueAt(next, ['spec', 'selector', 'matchLabels']) ?? {});
  const labels = workload?.labels ?? {};
  const missed = selector.filter(([key, value]) => labels[key] !== value);
  if (missed.length === 0) return undefined;
  // With fewer labels, other workloads' pods might match. With a version, those of other releases would not.
  const own = Object.entries(labels)
    .filter(([key]) => !/version|chart/.test(key) || missed.some(([other]) => other === key))
    .map(([key, value]) => `${key}=${value}`);
  return [...own, ...missed.flatMap(([key]) => (key in labels ? [] : `!${key}`))].join();
}

/** Nothing where one of the refused objects holds data. */
export function deletionsFor({ step, error, before }: StepRecord, variant: Variant): Step[] {
  const refs = uniqueBy(
    (error?.fixed ?? []).map(({ ref }) => ref),
    refKey,
  );
  const items = refs.flatMap((ref) => itemNamed(before.inventory, ref) ?? []);
  if (step.op !== 'upgrade' || items.length === 0 || items.some(holdsData)) return [];
  const deleteFirst = items.map((item): Deletion => {
    const orphan = item.workload !== undefined && !['Pod', 'CronJob'].includes(item.ref.kind);
    return { ref: item.ref, orphan, strays: orphan ? straysOf(item, variant) : undefined };
  });
  return [{ ...step, deleteFirst }];
}
