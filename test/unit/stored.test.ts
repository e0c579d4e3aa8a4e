// The reports that released versions wrote open whole.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { XMLValidator } from 'fast-xml-parser';
import { describe, expect, test } from 'vitest';
import { forTestCluster } from '../../src/model/replay.ts';
import { writeReport } from '../../src/report/files.ts';
import { mergeReports } from '../../src/report/merge.ts';
import { readReport } from '../../src/report/stored.ts';
import { toTerminal } from '../../src/report/terminal.ts';
import { toShortTerminal } from '../../src/report/terminal-short.ts';
import { folder } from '../support/cli.ts';
import { STORED } from '../support/reports.ts';

const REPORTS = readdirSync(STORED).filter((name) => /^(report|check)-\d+\.json$/.test(name));

/** What a stored file says, with the two changes that reading it is meant to make. */
function expectedOf(name) {
  return JSON.parse(readFileSync(join(STORED, name), 'utf8'), (key, value) => {
    // A step's commands are aimed at a throwaway cluster.
    if (key === 'commands') return forTestCluster(value);
    // A cause that is a sentence has no id, and becomes the explanation.
    if (!value?.cause?.includes(' ')) return value;
    const explained = (hit) => ({ ...hit, explanation: value.cause });
    return { ...(value.hits ? { ...value, hits: value.hits.map(explained) } : explained(value)), cause: '' };
  });
}

test('there are stored reports of both commands', () => {
  expect(new Set(REPORTS.map((name) => expectedOf(name).command ?? 'run'))).toEqual(new Set(['run', 'check']));
});

describe.each(REPORTS)('%s', (name) => {
  const read = () => readReport(join(STORED, name));
  const stored = expectedOf(name);

  test('keeps every value', async () => {
    expect((await read()).report).toMatchObject(stored);
  });

  test('is written in every format, and read back the same', async () => {
    const [{ report }, dir] = [await read(), folder()];
    await writeReport(dir, report);
    expect((await readReport(dir)).report).toEqual(report);
    const [markdown, html, junit] = ['report.md', 'report.html', 'junit.xml'].map((file) =>
      readFileSync(join(dir, file), 'utf8'),
    );
    expect(XMLValidator.validate(junit)).toBe(true);
    const grave = stored.findings.filter(({ severity }) => severity !== 'note');
    // A release that was not checked is shown with its reason, in place of a finding.
    const words = grave.map(({ rule, details }) => (rule === 'not-checked' ? details[0].slice(1, 40) : rule));
    expect(words).not.toEqual([]);
    for (const text of [
      markdown,
      html,
      junit,
      ...[toTerminal, toShortTerminal].map((print) => print(report, { width: 300, colour: false })),
    ]) {
      expect(words.filter((word) => !text.includes(word))).toEqual([]);
      expect(text.replace(/<script.*?<\/script>/gs, '')).not.toMatch(/\[object Object]|[ >]undefined[ <.,]/);
    }
  });

  test('merges to the same findings and exit status', async () => {
    const told = ({ verdict, gate, findings }) => [
      verdict,
      gate,
      findings.map(({ rule, severity, cause, message, remedy, trials, crds, details, tried, release }) => [
        [rule, severity, cause, release],
        [message, remedy.split('\nIf it is meant')[0], trials, crds, details, tried],
      ]),
    ];
    expect(told(mergeReports([await read()], {}))).toEqual(told(stored));
  });
});
