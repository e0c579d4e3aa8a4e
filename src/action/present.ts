import { resolve } from 'node:path';
import * as core from '@actions/core';
import { fileFrom } from '../chart/annotate.ts';
import type { Result } from '../commands/command.ts';
import { defused, forLog } from '../model/words.ts';
import { type LinkedFinding, rulePlace, withRuleUrls } from '../report/links.ts';
import { toMarkdown } from '../report/markdown.ts';
import { firstOf } from '../report/wording.ts';
import { tally } from '../verdict/finding.ts';

/** The runner shows ten of each kind for a step, and the verdict takes one. */
const ANNOTATIONS_OF_A_KIND = 9;

const say = (line: string): void => core.info(defused(line));

async function annotate(finding: LinkedFinding, chartFolder: string | undefined): Promise<void> {
  const root = process.env.GITHUB_WORKSPACE || '.';
  const file = chartFolder && finding.file ? await fileFrom(root, chartFolder, finding.file) : undefined;
  // A file that the change has removed cannot be pointed at.
  const fallback = chartFolder && (await fileFrom(root, chartFolder, 'Chart.yaml'));
  const place = file ? { file, startLine: finding.line ?? 1 } : fallback ? { file: fallback, startLine: 1 } : {};
  const docs = `Docs: ${finding.ruleUrl ?? rulePlace(finding)}`;
  const message = forLog([finding.message, ...firstOf(finding.details, 3), finding.remedy, docs].join('\n'));
  (finding.severity === 'error' ? core.error : core.warning)(message, { title: `seatrial: ${finding.rule}`, ...place });
}

export function setOutputs({
  exitStatus,
  report,
  findings = [],
  reportDir,
  matrix,
  verdict,
}: Omit<Result, 'text'>): void {
  const outputs = {
    gate: exitStatus === 0 ? 'passed' : 'failed',
    verdict: report?.verdict ?? verdict ?? (exitStatus > 1 ? 'inconclusive' : undefined),
    errors: tally(findings, 'error'),
    warnings: tally(findings, 'warning'),
    'report-dir': reportDir && resolve(reportDir),
    matrix: matrix && JSON.stringify(matrix),
    count: matrix?.include.length,
  };
  for (const [name, value] of Object.entries(outputs)) if (value !== undefined) core.setOutput(name, value);
  process.exitCode = exitStatus;
}

export async function present(result: Result): Promise<void> {
  const { text, report, findings = [], folderOf, exitStatus } = result;
  setOutputs(result);
  const summary = report ? toMarkdown(report) : result.summary;
  if (summary && process.env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(summary).write();
  const headline = exitStatus === 0 ? undefined : report?.summary;
  // The runner repeats each annotation in the log, where the text below says the same.
  const folded = Boolean(headline) || findings.some(({ severity }) => severity !== 'note');
  if (folded) core.startGroup('Annotations');
  for (const severity of ['error', 'warning']) {
    const shown = findings.filter((entry) => entry.severity === severity).slice(0, ANNOTATIONS_OF_A_KIND);
    // Those of inspect come from no report, and have no link yet.
    for (const finding of shown) await annotate(withRuleUrls([finding])[0] ?? finding, folderOf?.(finding));
  }
  if (headline) core.error(forLog(headline), { title: 'seatrial' });
  if (folded) core.endGroup();
  say(text);
}
