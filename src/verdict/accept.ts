import { isWithin } from '../model/data.ts';
import type { TrialIdentity } from '../model/plan.ts';
import type { Acceptance } from '../model/settings.ts';
import { describeWhen, matchesHit } from '../plan/when.ts';
import type { Hit } from './finding.ts';
import { behindFailure, unusedAccept } from './judge-rules.ts';
import { plainCause } from './old-values.ts';

function accepts(entry: Acceptance, hit: Hit, trial: TrialIdentity | undefined): boolean {
  if (entry.release && !entry.release.includes(hit.release ?? '')) return false;
  if (entry.removed && !entry.removed.includes(hit.removed ?? '')) return false;
  const { rule = hit.rule, cause = hit.cause, severity, when = {}, crd, object, path, exact } = entry;
  if (rule !== hit.rule || ![hit.cause, plainCause(hit.cause)].includes(cause) || !matchesHit(when, hit, trial))
    return false;
  if (severity === 'warning' && hit.severity === 'error') return false;
  if (entry.from && !entry.from.includes(hit.from ?? '')) return false;
  if (object && !object.includes(hit.object ?? '')) return false;
  // "." is the resource itself: a change with no field, and nothing below it.
  const covers = (field: string): boolean => (exact || !field ? (hit.path ?? '') === field : isWithin(hit.path, field));
  const atPath = path?.some((field) => covers(field.replace(/^\./, ''))) ?? true;
  return atPath && (crd?.includes(hit.crd ?? '') ?? true);
}

/** The finding that takes a failure's place once it is accepted, where the failure hides the rest of the upgrade. */
export function notKnownBehind({ release, trial, operation, from, file, line, hides }: Partial<Hit>): Hit[] {
  if (!hides) return [];
  const audience = release ? 'user' : 'maintainer';
  const said = behindFailure.say({ underTest: { audience } }, { is: 'not-checked/behind-*', digest: hides });
  return said.map((hit) => ({ ...hit, release, trial, operation, from, ...(release && { file, line }) }));
}

export const isBehindFailure = ({ cause }: Pick<Hit, 'cause'>): boolean => cause.startsWith('behind-');

export interface AcceptUse {
  entry: string;
  matched: boolean;
}

/** Turns the accepted hits into notes, and says of each entry whether it matched any. */
export function applyAccepts(
  entries: Acceptance[],
  hits: Hit[],
  trials: TrialIdentity[],
): { hits: Hit[]; uses: AcceptUse[] } {
  const byId = new Map(trials.map((trial) => [trial.id, trial]));
  const used = new Set<Acceptance>();
  const apply = (hit: Hit): Hit => {
    const matching = entries.filter((entry) => accepts(entry, hit, byId.get(hit.trial ?? '')));
    for (const entry of matching) used.add(entry);
    return matching[0] ? { ...hit, severity: 'note', accepted: matching[0].reason } : hit;
  };
  const judged = hits.map(apply);
  const behind = judged.filter(({ accepted }) => accepted !== undefined).flatMap(notKnownBehind);
  const result = [...judged, ...behind.map(apply)];
  const describe = ({ rule = 'removed', when }: Acceptance, index: number): string =>
    `accept[${index}]: ${rule}${when ? ` when ${describeWhen(when)}` : ''}`;
  return {
    hits: result,
    uses: entries.map((entry, index) => ({ entry: describe(entry, index), matched: used.has(entry) })),
  };
}

export function unusedAccepts(uses: AcceptUse[]): Hit[] {
  const unused = uses.filter(({ matched }) => !matched);
  return unusedAccept.say(
    { underTest: { audience: 'maintainer' } },
    ...unused.map(({ entry }) => ({ is: 'unused-accept/matches-nothing', detail: entry }) as const),
  );
}
