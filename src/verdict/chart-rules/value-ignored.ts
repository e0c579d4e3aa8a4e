import type { Case, IgnoredValue, UntriedChange } from '../../model/case.ts';
import { upgrade } from '../../scenarios/upgrade.ts';
import { type Cause, defineRule } from '../cause.ts';

interface SeenCase {
  underTest: Case | UntriedChange;
}

const CAUSES = {
  'value-ignored/no-longer-read': {
    severity: 'warning',
    explanation:
      'Values that changed what the previous chart rendered change nothing now. Users who set them lose those settings, and Helm does not tell them.',
    maintainer:
      'Go on reading each old key as a fallback, or refuse it with fail and say what to set. If the release notes are enough, accept this finding.',
    user: {
      explanation:
        'The release sets values that the old chart read and the new one ignores, so those settings are lost.',
      remedy: "Move each value to its new key. If the chart's release notes name none, remove the value.",
    },
  },
  'value-ignored/part-removed': {
    severity: 'note',
    explanation: 'A part of the chart is gone, and its values change nothing now.',
    maintainer: 'Say so in the release notes.',
    user: null,
  },
} satisfies Record<string, Cause<unknown, SeenCase>>;

function describe({ key, successor, place }: IgnoredValue): string {
  const where = place ? `${key} (${place.file}:${place.line})` : key;
  if (!successor) return where;
  return `${where}: ${successor.of ? `for ${successor.of}, ` : ''}the new key ${successor.proven ? 'is' : 'may be'} ${successor.key}`;
}

export const valueIgnored = defineRule<keyof typeof CAUSES, unknown, SeenCase>(CAUSES, ({ underTest }) =>
  (underTest.followedValues?.ignored ?? []).map((value) => ({
    is: value.retired ? 'value-ignored/part-removed' : 'value-ignored/no-longer-read',
    path: value.key,
    detail: describe(value),
    operation: upgrade.name,
    ...value.place,
  })),
);
