import { layoutOf } from '../chart/modes/layout.ts';
import { type ChartUnderTest, variantFor } from '../model/case.ts';
import { unique } from '../model/data.ts';
import type { Trial } from '../model/plan.ts';

const HEADLINE = 2;

/** What the renders before and after a trial's last step give reason to fear. */
function fearsOf(underTest: ChartUnderTest, { steps }: Trial): string[] {
  const [first, last] = steps;
  if (!first || !last || steps.length > 2 || last.traits.unusual) return [];
  if (last.op !== 'upgrade' && last.op !== 'uninstall') return [];
  const was = layoutOf(variantFor(underTest, first).objects);
  const now = layoutOf(last.op === 'upgrade' ? variantFor(underTest, last).objects : []);
  const sameMode = first.mode === last.mode && last.op === 'upgrade';
  const fears = [...was.crds].map(([name, { way, spec }]) => {
    const next = now.crds.get(name);
    const templated = next?.way.startsWith('templates');
    if (!templated) return way === 'templates-no-keep' && 'deleted';
    return sameMode && (way.startsWith('templates') ? next?.spec !== spec && 'schema' : 'unowned');
  });
  const dropsData = sameMode && was.storage.some((claim) => !now.storage.includes(claim));
  return unique([...fears, dropsData && 'data']).flatMap((fear) => (fear ? `${last.op} ${sameMode} ${fear}` : []));
}

/**
 * The trials to run first: the plain upgrade and uninstall, which a maintainer came to hear about, and then the first
 * that can show each thing that there is reason to fear. The plan begins with Helm in the default mode.
 */
export function urgencyOf(underTest: ChartUnderTest, trials: Trial[]): Map<Trial, number> {
  const urgency = new Map<Trial, number>();
  const covered = new Set<string>();
  for (const trial of trials.filter(({ policy }) => policy.manager === trials[0]?.policy.manager)) {
    const [first, last, later] = trial.steps;
    const isPlain = last && !later && (last.op === 'uninstall' || (last.traits.path && !first?.traits.past));
    const reasons = [...(isPlain ? [last.op] : []), ...fearsOf(underTest, trial)].filter((why) => !covered.has(why));
    if (reasons.length > 0) urgency.set(trial, reasons[0] === last?.op ? HEADLINE : 1);
    for (const why of reasons) covered.add(why);
  }
  return urgency;
}
