import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { CLI } from '../seatrial.ts';
import { type Measure, rounds, type Setup, seconds } from './figures.ts';

/** Signals a run of the default plan when half its trials are done. Gives the seconds to its report, and to its end. */
async function stopHalfway({ chart, from, dir }: Setup, signal: NodeJS.Signals): Promise<[number, number]> {
  const child = execa(process.execPath, [CLI, 'run', chart, `--from=${from}`, `--report-dir=${dir}`, '--verbose'], {
    reject: false,
  });
  let sent: number | undefined;
  for await (const line of child.iterable({ from: 'stderr' })) {
    const [, done, total] = /^ *(\d+)\/(\d+) /.exec(line) ?? [];
    if (!sent && Number(done) >= Number(total) / 2 && child.kill(signal)) sent = Date.now();
  }
  if (!sent || (await child).exitCode !== 3) throw new Error(`the run was not interrupted:\n${(await child).stderr}`);
  // It is the last of the reports to be written.
  return [((await stat(join(dir, 'junit.xml'))).mtimeMs - sent) / 1000, (Date.now() - sent) / 1000];
}

export const interrupt: Measure = async (setup) => {
  const results = await rounds(setup.runs, async () => [
    await stopHalfway(setup, 'SIGINT'),
    await stopHalfway(setup, 'SIGTERM'),
  ]);
  const worst = (index: 0 | 1): string => seconds(Math.max(...results.flat().map((result) => result[index])));
  return [
    {
      measure: 'From a signal to the partial report, at worst',
      value: worst(0),
      detail: `${worst(1)} until all is removed`,
    },
  ];
};
