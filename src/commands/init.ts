import { existsSync, statSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { minimatch } from 'minimatch';
import type { Flags } from '../config/fields.ts';
import { configIn } from '../config/file.ts';
import { parseFlags, resolveSettings } from '../config/settings.ts';
import { acceptancesIn, acceptEntries, modeEntries, starterFile } from '../config/starter.ts';
import { loadChart, withoutHistory } from '../library/load.ts';
import { type Chart, type Mode, releaseOf, UNRELEASED } from '../model/chart.ts';
import { canonical, unique } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import type { Settings } from '../model/settings.ts';
import { CONFIG_NAMES } from '../model/settings.ts';
import { count, listOf } from '../model/words.ts';
import { judgeAgain } from '../report/again.ts';
import { describeCharts } from '../report/describe.ts';
import type { Stored } from '../report/merge.ts';
import { isCheck } from '../report/schema.ts';
import { readReport } from '../report/stored.ts';
import { describeMode } from '../report/wording.ts';
import { Programs } from '../tools/programs.ts';
import { Workspace } from '../tools/workspace.ts';
import { failsGate, isOpen } from '../verdict/gate.ts';
import { type Command, type Context, onlyChart } from './command.ts';

/** Helm packages every file of a chart's folder that .helmignore does not name. */
async function packagingAdvice(file: string): Promise<string> {
  const [folder, name] = [dirname(file), basename(file)];
  if (!existsSync(join(folder, 'Chart.yaml'))) return '';
  const patterns = (await readFile(join(folder, '.helmignore'), 'utf8').catch(() => '')).split('\n');
  if (patterns.some((pattern) => minimatch(name, pattern.trim().replace(/^\//, ''), { dot: true, nonegate: true })))
    return '';
  return `\nAdd the line ${name} to ${join(folder, '.helmignore')}, or Helm will package the file with the chart.`;
}

/** Whether the stored run would pass with these entries beside those that the file has. */
function forecast({ report }: Stored, settings: Settings, flags: Flags, accepts: string, chart?: Chart): string {
  const { failOn = report.gate.failOn, allowInconclusive = report.gate.allowInconclusive } = flags;
  const accept = [...settings.accept, ...acceptancesIn(accepts)];
  const { findings, exitStatus } = judgeAgain(report, { expect: settings.expect, accept, failOn, allowInconclusive });
  const failing = findings.filter((finding) => failsGate([finding], { failOn, allowInconclusive }));
  const doubts = [
    !isCheck(report) &&
      chart?.digest !== report.chart.digest &&
      'The chart has changed since that run, so run it again to be sure.',
    ((!isCheck(report) && !report.wholePlan) || report.shard) && 'That run had only a part of the plan.',
  ];
  const open = isCheck(report)
    ? count(findings.filter(isOpen).length, 'release')
    : count(report.trials.filter(({ verdict }) => verdict === 'inconclusive').length, 'trial');
  const unanswered = report.problems[0] ?? `${open} had no answer`;
  const result =
    exitStatus === 0
      ? 'the gate will pass'
      : failing.length > 0
        ? `the gate will still fail, on ${listOf(unique(failing.map(({ rule }) => rule)))}, which no entry accepts`
        : `the gate will not pass yet, since ${unanswered}`;
  return [`With these entries, ${result}.`, ...doubts].filter(Boolean).join(' ');
}

/** The chart, and the modes that it has and its config file lacks. */
async function readChart(context: Context, settings: Settings): Promise<{ chart: Chart; newModes: string }> {
  await using workspace = await Workspace.open(context);
  const { underTest } = await loadChart(workspace, new Programs(workspace), {
    ...withoutHistory(settings),
    modes: undefined,
  });
  const descriptions = describeCharts(underTest).modes.map(describeMode);
  const isNew = (mode: Mode): boolean =>
    settings.modes?.every(({ name, values }) => name !== mode.name && canonical(values) !== canonical(mode.values)) ??
    false;
  const found = underTest.modes
    .map((mode, index) => ({ mode, description: descriptions[index] ?? '' }))
    .filter(({ mode }) => !mode.upgradeOnly && isNew(mode));
  return { chart: underTest.versions[0], newModes: modeEntries(found) };
}

export const init: Command = async (operands, given, context) => {
  const chart = onlyChart(operands);
  const flags = parseFlags(given);
  if (!flags.config && !statSync(chart, { throwIfNoEntry: false })?.isDirectory())
    throw new BadInput(`${chart}: init needs a chart's or a repository's folder, or config to say where to write`);
  const file = flags.config ?? configIn(chart) ?? join(chart, CONFIG_NAMES[0]);
  const exists = existsSync(file);
  const settings = await resolveSettings(chart, {
    ...given,
    from: 'none',
    history: 'none',
    config: exists ? file : undefined,
  });
  const stored = flags.accept ? await readReport(flags.accept, chart) : undefined;
  const { report } = stored ?? {};
  // With a report of check, the folder is the top of a repository.
  const read = report && isCheck(report) ? undefined : await readChart(context, settings);
  if (report && !isCheck(report) && report.chart.name !== read?.chart.name)
    throw new BadInput(`${stored?.file} is about ${report.chart.name}, not ${read?.chart.name}`);

  const reason =
    report &&
    (isCheck(report)
      ? `Meant in the change since ${report.base}.`
      : `Already so in ${report.chart.release === UNRELEASED ? 'the chart' : `version ${releaseOf(report.chart)}`}.`);
  const accepts = report && reason ? acceptEntries(report, reason) : '';
  const outlook = stored && forecast(stored, settings, flags, accepts, read?.chart);
  if (!exists) {
    await writeFile(file, starterFile(accepts), { flag: 'wx' });
    return context.present({
      exitStatus: 0,
      text: `Wrote ${file}.${await packagingAdvice(file)}${outlook ? `\n${outlook}` : ''}`,
    });
  }
  const sections = Object.entries({ modes: read?.newModes ?? '', accept: accepts }).filter(([, entries]) => entries);
  const advice = sections.length > 0 ? 'Add these entries to it:' : 'There is nothing to add.';
  const text = [
    `# ${file} is already there, and was not changed. ${advice}`,
    ...sections.map(([key, entries]) => `${key}:\n${entries.trimEnd()}`),
    ...(outlook ? [`# ${outlook.replace(/\s+/g, ' ')}`] : []),
  ].join('\n');
  await context.present({ exitStatus: 0, text });
};
