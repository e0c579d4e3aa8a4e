import { unique } from '../model/data.ts';
import { count } from '../model/words.ts';
import type { Finding } from '../verdict/finding.ts';
import type { RuleId } from '../verdict/rules.ts';
import type { AnyReport } from './schema.ts';

/** These tell how a manager behaves, whatever the chart. */
const COMMON_RULES: RuleId[] = ['drift-left', 'never-settles', 'release-lost', 'single-release'];
const COMMON_CAUSES = ['conflict-after-edit'];

export function isCommonNote({ severity, rule, cause, accepted }: Finding): boolean {
  return severity === 'note' && accepted === null && (COMMON_RULES.includes(rule) || COMMON_CAUSES.includes(cause));
}

/** The notes to spell out, and one line for the others. */
export function notesOf(findings: Finding[], { allNotes }: AnyReport): { notes: Finding[]; folded?: string } {
  const common = allNotes ? [] : findings.filter(isCommonNote);
  const notes = findings.filter((finding) => !common.includes(finding));
  if (common.length === 0) return { notes };
  const rules = unique(common.map(({ rule }) => rule)).join(', ');
  return {
    notes,
    folded: `${count(common.length, 'note')} true of most charts (${rules}): see report.html, or pass --notes.`,
  };
}
