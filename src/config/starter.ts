import { dump, load } from 'js-yaml';
import type { Mode } from '../model/chart.ts';
import type { Acceptance } from '../model/settings.ts';
import { printable } from '../model/words.ts';
import { keyOf, type Report } from '../report/schema.ts';
import { isBehindFailure, notKnownBehind } from '../verdict/accept.ts';
import { entriesOf } from '../verdict/accept-entries.ts';
import { hitsIn, toFindings } from '../verdict/findings.ts';
import { fileSchema } from './file-schema.ts';

function yaml(value: unknown, indent: string, flowLevel = -1): string {
  return dump(value, { noRefs: true, lineWidth: 110, flowLevel }).replace(/^(?=.)/gm, indent);
}

const comment = (text: string): string => `  # ${printable(text).replace(/\s+/g, ' ')}\n`;

/** What `acceptEntries` wrote, read back as a run would read it. */
export function acceptancesIn(text: string): Acceptance[] {
  return fileSchema.parse(load(`accept:\n${text || '  []'}`)).accept ?? [];
}

/**
 * Entries that cover a report's errors and warnings and no more: this cause, in this operation, on these objects and
 * fields. A change that was not checked gets none, since that entry would excuse every later change too.
 */
export function acceptEntries({ findings, trials }: Pick<Report, 'findings' | 'trials'>, reason: string): string {
  const byKey = new Map(trials.map((trial) => [keyOf(trial), trial]));
  const open = findings.filter(({ severity, rule }) => severity !== 'note' && rule !== 'unexpected-outcome');
  const behind = toFindings(open.flatMap(hitsIn).flatMap(notKnownBehind), []);
  const blocks = [
    ...open.filter((finding) => finding.rule !== 'not-checked' || isBehindFailure(finding)),
    ...behind,
  ].map((finding) => {
    return comment(finding.hits[0]?.explanation ?? finding.message) + yaml(entriesOf(finding, byKey, reason), '  ');
  });
  return blocks.join('');
}

export function modeEntries(modes: { mode: Mode; description: string }[]): string {
  return modes
    .map(({ mode: { name, values, skipCrds, crdChart, optional }, description }) => {
      const entry = {
        ...(Object.keys(values).length > 0 && { values }),
        ...(skipCrds && { skipCrds }),
        ...(crdChart && { crdChart }),
        ...(optional && { optional }),
      };
      return comment(description) + yaml({ [name]: entry }, '  ', 2);
    })
    .join('');
}

export function starterFile(accepts: string): string {
  return `# Settings for seatrial. Paths are relative to this file, and flags override it.

# An entry here asserts an outcome, silences its finding, and fails the gate when it stops being true.
# expect:
#   - when: {mode: default, scenario: uninstall}
#     crds: deleted

# An entry here turns a known finding into a note. Another cause, CRD, field or operation still fails.
${accepts ? `accept:\n${accepts}` : '# accept:\n#   - rule: crd-stale\n#     reason: The upgrade guide tells users to apply CRDs first.\n'}`;
}
