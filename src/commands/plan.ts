import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { hasChanged } from '../chart/changed.ts';
import { readChartFile } from '../chart/metadata.ts';
import { configIn } from '../config/file.ts';
import { parseFlags, resolveSettings } from '../config/settings.ts';
import { planChart } from '../library/plan.ts';
import { BadInput } from '../model/errors.ts';
import { LIMITS } from '../model/limits.ts';
import { count, printable, withoutCredentials } from '../model/words.ts';
import type { ChartPlan } from '../report/schema.ts';
import { describeMode, headingOf } from '../report/wording.ts';
import { Programs } from '../tools/programs.ts';
import { Workspace } from '../tools/workspace.ts';
import { type Command, json, type MatrixLeg } from './command.ts';

function matrixOf(plans: Map<string, ChartPlan>): MatrixLeg[] {
  const names = new Set<string>();
  const legs = [...plans].flatMap(([source, { chart, shards }]) => {
    const stem = chart.name.replace(/[^\w.-]+/g, '-').slice(0, 100);
    let name = stem;
    for (let serial = 2; names.has(name); serial++) name = `${stem}-${serial}`;
    names.add(name);
    return Array.from({ length: shards }, (_leg, index) => ({
      name: shards > 1 ? `${name}-${index + 1}-of-${shards}` : name,
      chart: withoutCredentials(source),
      shard: `${index + 1}/${shards}`,
    }));
  });
  if (legs.length > LIMITS.matrixLegs)
    throw new BadInput(
      `the matrix has ${legs.length} legs, and GitHub allows ${LIMITS.matrixLegs}. Ask for fewer shards or charts`,
    );
  return legs;
}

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

/** What a pattern such as `charts/*` also matches: files, other folders, and library charts. */
async function isStray(path: string, mayPrepare: boolean): Promise<boolean> {
  if (!existsSync(path) || path.endsWith('.tgz')) return false;
  if (existsSync(join(path, 'Chart.yaml'))) return (await readChartFile(path)).type === 'library';
  // Some projects keep only a template of Chart.yaml in git, for `prepare` to fill in.
  return !mayPrepare || !statSync(path).isDirectory() || !readdirSync(path).some((name) => name.startsWith('Chart.'));
}

export const plan: Command = async (charts, given, context) => {
  const { format = 'text', shards = 1, changedSince, prepare, config } = parseFlags(given);
  if (charts.length === 0) throw new BadInput('chart: expected at least one chart');
  await using workspace = await Workspace.open(context);
  const programs = new Programs(workspace);
  const choosing = charts.length > 1 || changedSince !== undefined;
  const plans = new Map<string, ChartPlan>();
  for (const chart of new Set(charts)) {
    const mayPrepare = Boolean(prepare ?? config ?? configIn(chart));
    if (choosing && (await isStray(chart, mayPrepare))) continue;
    const settings = await resolveSettings(chart, given);
    if (changedSince && !(await hasChanged(workspace, settings, changedSince))) continue;
    plans.set(chart, await planChart(workspace, programs, settings, shards));
  }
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
