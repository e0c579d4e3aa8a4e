import { existsSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { configIn } from '../config/file.ts';
import { parseFlags, resolveSettings } from '../config/settings.ts';
import { acceptEntries, modeEntries, starterFile } from '../config/starter.ts';
import { canonical } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import { CONFIG_NAMES } from '../model/settings.ts';
import { describeModes } from '../report/describe.ts';
import { readReport } from '../report/files.ts';
import { describeMode } from '../report/wording.ts';
import { Programs } from '../tools/programs.ts';
import { Workspace } from '../tools/workspace.ts';
import { type Command, onlyChart } from './command.ts';
import { studyChart } from './prepare.ts';

export const init: Command = async (operands, given, context) => {
  const chart = onlyChart(operands);
  const flags = parseFlags(given);
  if (!flags.config && !statSync(chart, { throwIfNoEntry: false })?.isDirectory())
    throw new BadInput(`${chart}: init needs a chart folder, or config to say where to write`);
  const file = flags.config ?? configIn(chart) ?? join(chart, CONFIG_NAMES[0]);
  const exists = existsSync(file);
  const settings = await resolveSettings(chart, { ...given, from: 'none', config: exists ? file : undefined });
  const stored = flags.accept ? await readReport(flags.accept) : undefined;
  await using workspace = await Workspace.open(context);
  const { subject } = await studyChart(workspace, new Programs(workspace), { ...settings, modes: undefined });
  if (stored && stored.report.chart.name !== subject.chart.name)
    throw new BadInput(`${stored.file} is about ${stored.report.chart.name}, not ${subject.chart.name}`);

  const descriptions = describeModes(subject).map(describeMode);
  const found = subject.modes.map((mode, index) => ({ mode, description: descriptions[index] ?? '' }));
  const accepts = stored
    ? acceptEntries(stored.report.findings, `Already so in version ${stored.report.chart.version}.`)
    : '';
  if (!exists) {
    await writeFile(file, starterFile(modeEntries(found), accepts), { flag: 'wx' });
    return context.present({ exitStatus: 0, text: `Wrote ${file}.` });
  }
  const isNew = ({ mode }: (typeof found)[number]): boolean =>
    settings.modes?.every(({ name, values }) => name !== mode.name && canonical(values) !== canonical(mode.values)) ??
    false;
  const sections = Object.entries({ modes: modeEntries(found.filter(isNew)), accept: accepts }).filter(
    ([, entries]) => entries,
  );
  const advice = sections.length > 0 ? 'Add these entries to it:' : 'There is nothing to add.';
  const text = [
    `# ${file} is already there, and was not changed. ${advice}`,
    ...sections.map(([key, entries]) => `${key}:\n${entries.trimEnd()}`),
  ].join('\n');
  await context.present({ exitStatus: 0, text });
};
