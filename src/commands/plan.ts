import { parseFlags, resolveSettings } from '../config/settings.ts';
import { asksForList, chooseCharts } from '../library/choose.ts';
import { planChart } from '../library/plan.ts';
import { BadInput } from '../model/errors.ts';
import type { Settings } from '../model/settings.ts';
import { count, printable } from '../model/words.ts';
import type { ChartPlan } from '../report/schema.ts';
import { describeMode, headingOf } from '../report/wording.ts';
import { Programs } from '../tools/programs.ts';
import { Workspace } from '../tools/workspace.ts';
import { type Command, json, onlyChart } from './command.ts';
import { matrixOf } from './matrix.ts';

function toText({ chart, from, modes, trials, leftOut }: ChartPlan): string {
  return [
    headingOf(chart, from),
    ...modes.map((mode) => `  mode ${mode.name}: ${describeMode(mode)}`),
    `\n${count(trials.length, 'trial')}`,
    ...trials.map(({ id }) => `  ${id}`),
    ...(leftOut.length > 0
      ? [`\n${leftOut.length} left out`, ...leftOut.map(({ id, reason }) => `  ${id}: ${reason}`)]
      : []),
  ].join('\n');
}

export const plan: Command = async (charts, given, context) => {
  const { format = 'text', shards = 1 } = parseFlags(given);
  if (charts.length === 0) throw new BadInput('chart: expected at least one chart');
  await using workspace = await Workspace.open(context);
  const programs = new Programs(workspace);
  const choosing = asksForList(charts, given);
  const plans = new Map<string, ChartPlan>();
  const add = async (settings: Settings): Promise<unknown> =>
    plans.set(settings.chart, await planChart(workspace, programs, settings, shards));
  if (choosing) {
    for (const choice of (await chooseCharts(workspace, charts, given)).choices) {
      if (choice.status === 'broken') throw choice.error;
      if (choice.status === 'wanted') await add(choice.settings);
    }
  } else await add(await resolveSettings(onlyChart(charts), given));
  const matrix = { include: matrixOf(plans) };
  const all = [...plans.values()];
  const output = {
    text: { text: printable(all.map(toText).join('\n\n')) || 'No chart is left to try.' },
    json: json(choosing ? all : all[0]),
    // On one line, as a step's output must be.
    'github-matrix': { text: JSON.stringify(matrix), json: true },
  }[format];
  await context.present({ exitStatus: 0, ...output, matrix });
};
