// What `fix` prints.

import { join } from 'node:path';
import wrapAnsi from 'wrap-ansi';
import { unique } from '../model/data.ts';
import { clip, count, listOf, printable } from '../model/words.ts';
import { codeBlock } from '../report/markdown-text.ts';
import { clipped, paragraph, type Screen } from '../report/terminal.ts';
import { unansweredText } from '../report/terminal-short.ts';
import { operationsIn } from '../report/wording.ts';
import type { Finding } from '../verdict/finding.ts';
import { isGrave } from '../verdict/gate.ts';
import { hasAnswer } from './compare.ts';
import type { FixResult } from './result.ts';

/** Well below what GitHub takes for a step's summary or a comment. */
const MOST_PATCH_IN_SUMMARY = 40_000;
const LABEL_WIDTH = 16;

function briefly({ severity, rule, crds, hits }: Finding): string {
  const names =
    crds.length > 3 ? [count(crds.length, 'CRD')] : unique(hits.flatMap(({ crd, object }) => object ?? crd ?? []));
  const operations = operationsIn(hits);
  return [
    `${severity} ${rule}`,
    ...(names.length > 0 ? [`for ${listOf(names)}`] : []),
    ...(operations.length > 0 ? [`in ${listOf(operations, 6)}`] : []),
  ].join(' ');
}

function block(screen: Screen, heading: string, facts: [label: string, text: string | null][]): string {
  // A path or a marker that is broken across lines cannot be pasted.
  const wrapped = (text: string): string =>
    wrapAnsi(printable(text), screen.width - LABEL_WIDTH).replaceAll('\n', `\n${' '.repeat(LABEL_WIDTH)}`);
  const lines = facts.flatMap(([label, text]) => (text ? `  ${label}: `.padEnd(LABEL_WIDTH) + wrapped(text) : []));
  return [paragraph(screen, '', heading), ...lines].join('\n');
}

function verdictOf({ exitStatus, fixes, left, written, report }: FixResult): string {
  const errors = left.filter(({ finding }) => finding.severity === 'error').length;
  const rest =
    exitStatus === 3
      ? `${report.trials.some(hasAnswer) ? 'Some trials had no' : 'No trial had an'} answer, so errors may be left.`
      : `${errors === 0 ? 'No error is' : `${count(errors, 'error')} ${errors === 1 ? 'is' : 'are'}`} left.`;
  if (fixes.length === 0)
    return exitStatus !== 0 ? `There is no patch to offer. ${rest}` : `There is nothing to change. ${rest}`;
  return `The patch passed its trials on a copy of the chart${written ? ', and has been applied' : ''}. ${rest}`;
}

/** What was cured and what is left. Unless `verbose` is set, a warning that passes the gate gets a line or two. */
function account(screen: Screen, result: FixResult, verbose: boolean): string[] {
  const { fixes, left, elsewhere, exitStatus, report } = result;
  const inFull = left.filter(({ finding }) => verbose || isGrave(finding, report.gate));
  const warnings = left.filter((entry) => !inFull.includes(entry));
  return [
    ...fixes.map(({ title, cures, files, nextRelease, generated }) =>
      block(screen, `✓ ${title}`, [
        ...cures.map((finding): [string, string] => ['Cures', briefly(finding)]),
        ['Edits', listOf(files)],
        ['Next release', nextRelease && `${nextRelease} The two were run as a chain.`],
        ['Generated', generated],
      ]),
    ),
    ...inFull.map(({ finding, why }) =>
      block(screen, `${finding.severity === 'error' ? '✗' : '!'} Not fixed: ${briefly(finding)}`, [
        ['What', finding.message],
        ['Why not', why],
        ['By hand', finding.remedy],
      ]),
    ),
    warnings.map(({ finding }) => clipped(screen, `! Not fixed: ${briefly(finding)}`, 2)).join('\n'),
    exitStatus === 3 ? unansweredText(screen, report) : '',
    ...(elsewhere.length > 0
      ? [paragraph(screen, '', `Outside the filters, with or without the patch: ${elsewhere.map(briefly).join('; ')}.`)]
      : []),
  ].filter(Boolean);
}

interface Printing {
  /** The command that applies the patch. */
  apply: string;
  reportDir: string;
  verbose: boolean;
}

export function fixText(screen: Screen, result: FixResult, { apply, reportDir, verbose }: Printing): string {
  const { patch, written } = result;
  const ending = [
    ...(patch && !written ? [`To apply it, run fix again with --write, or:\n  ${printable(apply)}`] : []),
    printable(`Full report${patch && !written ? ', without the patch' : ''}: ${join(reportDir, 'report.html')}`),
    paragraph(screen, '', verdictOf(result)),
  ];
  return [...(patch ? [printable(patch).trimEnd()] : []), ...account(screen, result, verbose), ending.join('\n')].join(
    '\n\n',
  );
}

export function fixMarkdown(result: FixResult): string {
  const screen = { width: 110, colour: false };
  const parts = [
    '## seatrial fix',
    codeBlock('text', [[...account(screen, result, true), paragraph(screen, '', verdictOf(result))].join('\n\n')]),
    ...(result.patch ? [codeBlock('diff', [clip(result.patch, MOST_PATCH_IN_SUMMARY).trimEnd()])] : []),
  ];
  return `${parts.join('\n\n')}\n`;
}
