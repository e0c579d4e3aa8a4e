// The measure of `run` with `changed-since`, in a repository of many charts.
import { appendFile, cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { readChartFile } from '../../src/chart/metadata.ts';
import { CLI } from '../seatrial.ts';
import { type Measure, median, ratio, rounds, type Setup, seconds } from './figures.ts';
import { type Cost, measure } from './meter.ts';

const CHARTS = 10;

/** Ten copies of the previous chart are released. A pull request then edits the README, and upgrades some of them. */
async function repositoryOf({ dir, chart, from }: Setup, changed: number): Promise<string> {
  const cwd = join(dir, `changes-${changed}`);
  const git = (...args: string[]): Promise<unknown> =>
    execa('git', ['-c', 'user.name=seatrial', '-c', 'user.email=seatrial@example.com', ...args], { cwd });
  const commit = async (source: string, charts: number): Promise<void> => {
    for (let index = 0; index < charts; index++) {
      const folder = join(cwd, `charts/copy-${index}`);
      await rm(folder, { recursive: true, force: true });
      await cp(source, folder, { recursive: true, dereference: true });
    }
    await appendFile(join(cwd, 'README.md'), 'A line.\n');
    await git('init', '--initial-branch=main');
    await git('add', '.');
    await git('commit', '--message', 'Change');
  };
  await commit(from, CHARTS);
  await git('tag', `v${(await readChartFile(from)).version}`);
  await git('checkout', '-b', 'feature');
  await commit(chart, changed);
  return cwd;
}

/** Pull requests that change none, one and three of ten charts, against a run that names one chart. */
export const charts: Measure = async (setup) => {
  const [none, one, three] = [await repositoryOf(setup, 0), await repositoryOf(setup, 1), await repositoryOf(setup, 3)];
  const flags = ['--cluster=local', '--fail-on=never', ...setup.sets.map((set) => `--set=${set}`)];
  const runIn = (cwd: string, ...args: string[]): Promise<Cost> =>
    measure(process.execPath, [CLI, 'run', ...args, ...flags, `--report-dir=${join(setup.dir, 'report')}`], { cwd });
  const all = ['charts/*', '--changed-since=auto'];
  const results = await rounds(setup.runs, async () => ({
    single: await runIn(one, 'charts/copy-0'),
    none: await runIn(none, ...all),
    one: await runIn(one, ...all),
    three: await runIn(three, ...all),
  }));
  return [
    {
      measure: `None of ${CHARTS} charts changed`,
      value: seconds(median(results, (round) => round.none.seconds)),
      detail: `${median(results, (round) => round.none.apiServerStarts)} API servers started`,
    },
    ...(['one', 'three'] as const).map((changed) =>
      ratio(
        `With ${changed} of ${CHARTS} changed, against a single run`,
        results.map((round) => [round[changed].seconds, round.single.seconds]),
      ),
    ),
  ];
};
