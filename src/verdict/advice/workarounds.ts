// A workaround in words.
import { dump } from 'js-yaml';
import { managerNamed } from '../../managers/managers.ts';
import { type Case, variantFor } from '../../model/case.ts';
import { releaseOf } from '../../model/chart.ts';
import { titleOf } from '../../model/inventory.ts';
import type { Step, Workaround } from '../../model/plan.ts';
import { annotateCommands, SERVER_SIDE_APPLY } from '../../model/replay.ts';
import { listOf, toPaste } from '../../model/words.ts';
import { deletingFirst } from './fixed.ts';

function describeStep(original: Step, { first, last, flags, op, mode, policy }: Step): string {
  const before = {
    applyCrds: 'applying the CRDs first',
    annotateKeep: 'annotating the live CRDs with keep before an upgrade',
  };
  const parts = [
    first && before[first],
    flags.join(' '),
    last && 'applying the CRDs afterwards',
    op !== original.op && 'going back with an upgrade',
    mode !== original.mode && `mode ${mode}`,
    policy.name !== original.policy.name && `policy ${policy.manager}:${policy.name}`,
  ];
  return parts.filter(Boolean).join(', then ');
}

/** `title` follows "Tried". `advice` is for someone who runs the chart, and has a pull request open. */
export function describeWorkaround(
  underTest: Case,
  original: Step,
  { steps, setting }: Workaround,
): { title: string; advice?: string } {
  const [last, via] = [steps.at(-1) as Step, steps.slice(0, -1)];
  if (setting) return setting;
  if (last.deleteFirst)
    return {
      title: `deleting ${listOf(last.deleteFirst.map(({ ref }) => titleOf(ref)))} first`,
      advice: `On your own cluster, ${deletingFirst(last.deleteFirst)}`,
    };
  if (underTest.audience === 'maintainer') return { title: describeStep(original, last) };
  if (last.annotate)
    return {
      title: `annotating them with ${last.annotate.key}=${last.annotate.value} first`,
      advice: ['Before you merge, run this on your own cluster:', ...annotateCommands(last.annotate).map(toPaste)].join(
        '\n',
      ),
    };
  if (last.first)
    return {
      title: "applying the new chart's CRDs first",
      advice: `Before you merge, apply the new chart's CRDs with "${SERVER_SIDE_APPLY}".`,
    };
  const { kept } = underTest.detours ?? {};
  const patching =
    kept && via[0]?.age === kept.age && managerNamed(last.policy.manager).forUsers?.patching?.(kept.patch);
  if (patching) {
    const content = toPaste(dump(patching.content, { flowLevel: 0, lineWidth: -1 }).trim());
    return {
      title: 'patching keep in first',
      advice: `First merge, and let it reconcile, a pull request that only adds ${patching.where}:\n${content}`,
    };
  }
  const versions = via.map((step) => releaseOf(variantFor(underTest, step).chart)).join(', then ');
  return {
    title: `going by way of ${versions}`,
    advice: `First go to ${versions}, in a pull request ${via.length > 1 ? 'for each' : 'of its own'}, and let that reconcile.`,
  };
}
