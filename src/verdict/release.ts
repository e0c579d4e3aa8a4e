// What a changed deployment's hits come to: whose they are, and what its repository says besides.
import type { ChangeUnderTest, UntriedChange } from '../model/case.ts';
import { holdsStandIn } from '../model/stand-in.ts';
import { clip } from '../model/words.ts';
import { advising } from './advice/advice.ts';
import { aimsOf } from './cures.ts';
import { type Hit, subjectOf } from './finding.ts';
import { notChecked } from './judge-rules.ts';

/** A loss that follows from a removal can be accepted with that. One that follows from a move is not meant. */
function inContext({ guess, handover, removed }: ChangeUnderTest, hit: Hit): Hit {
  const isLoss = aimsOf([hit]).includes('loss');
  const names =
    typeof removed === 'string'
      ? [removed]
      : [subjectOf(hit), subjectOf({ crd: hit.crd })].map((key) => removed?.[key]);
  const name = isLoss ? names.find(Boolean) : undefined;
  return {
    ...hit,
    ...(guess && hit.severity !== 'note' && { versions: [guess, hit.versions].filter(Boolean).join(' ') }),
    ...(name ? { removed: name } : isLoss && handover && { ...advising(handover), tried: undefined }),
  };
}

/** A changed deployment ends as tried, proven harmless, or unknown. Only the first two can pass. */
export function hitsOfChange(
  underTest: ChangeUnderTest | UntriedChange,
  found: Hit[],
  inconclusive: string | undefined,
): { hits: Hit[]; unresolved?: string } {
  const { name, place } = underTest;
  // What the server refuses in a value that seatrial made up says nothing of the real one.
  const madeUp = found.filter(({ cause, detail }) => cause.startsWith('failure-') && holdsStandIn(detail));
  const refused = madeUp[0] && `with stand-ins for some values, ${madeUp[0].detail}`;
  const { end, why } =
    'end' in underTest ? underTest : { end: 'unknown', why: inconclusive ?? refused ?? underTest.unread };
  const unresolved = end === 'unknown' ? why : undefined;
  const facts = [
    ...(unresolved ? [{ is: 'not-checked/no-answer', detail: unresolved } as const] : []),
    ...(end === 'does-not-render'
      ? [{ is: 'operation-failed/does-not-render', detail: clip(why ?? '', 600), operation: 'upgrade' } as const]
      : []),
  ];
  const hits = [
    ...found
      .filter((hit) => !madeUp.includes(hit))
      .map((hit) => ('end' in underTest ? hit : inContext(underTest, hit))),
    ...notChecked
      .say({ underTest }, ...facts)
      .map((hit) => ({ ...hit, hides: hit.rule === 'operation-failed' ? 'unrendered' : undefined })),
  ];
  return { unresolved, hits: hits.map((hit) => ({ ...place, ...hit, release: name })) };
}
