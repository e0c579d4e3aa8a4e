// This bundle beside that of an earlier commit.
import { join } from 'node:path';
import { execa } from 'execa';
import { readReport } from '../../src/report/stored.ts';
import { ROOT } from '../seatrial.ts';
import { type Measure, median, megabytes, ratio, rounds, type Setup } from './figures.ts';
import { planFigures, seatrial } from './local.ts';
import type { Cost } from './meter.ts';

/** The share of a run that passed before Helm's upgrade and uninstall in the default mode were both on screen. */
function headlineShare({ timeline, seconds }: Cost): number {
  const when = (scenario: string): number =>
    timeline.find(([, text]) => text.includes(` default/helm:default/${scenario}\n`))?.[0] ?? Number.NaN;
  return Math.max(when('upgrade'), when('uninstall')) / seconds;
}

/** The command as it was at the baseline. */
export async function baselineCli({ dir, baseline: commit }: Setup): Promise<string> {
  await execa('git', ['archive', commit, 'dist', 'package.json'], { cwd: ROOT, buffer: false }).pipe('tar', [
    '-xC',
    dir,
  ]);
  return join(dir, 'dist/cli.js');
}

export const baseline: Measure = async (setup) => {
  const cli = await baselineCli(setup);
  const results = await rounds(setup.runs, async () => ({
    old: await seatrial('run', { ...setup, cli }, '--cluster=local'),
    whole: await seatrial('run', setup, '--cluster=local', '--verbose'),
  }));
  type Side = keyof (typeof results)[number];
  const pairs = (a: Side, b: Side, of = (cost: Cost): number => cost.seconds): [number, number][] =>
    results.map((result) => [of(result[a]), of(result[b])]);
  const share = (side: Side): string => `${Math.round(100 * median(results, (own) => headlineShare(own[side])))}%`;
  return [
    ...planFigures(
      results.map(({ whole }) => whole),
      (await readReport(join(setup.dir, 'report'))).report.trials.length,
    ),
    { measure: 'Upgrade and uninstall on screen after', value: share('whole'), detail: `baseline ${share('old')}` },
    ratio("The baseline's time, against this bundle's", pairs('old', 'whole')),
    ratio(
      'The same for CPU',
      pairs('old', 'whole', ({ cpu }) => cpu.all),
    ),
    ratio(
      "Own memory, against the baseline's",
      pairs('whole', 'old', ({ memory }) => memory.own),
      megabytes,
    ),
    ratio(
      'The same for each control plane',
      pairs('whole', 'old', ({ memory, controlPlanes }) => memory.all / controlPlanes),
      megabytes,
    ),
  ];
};
