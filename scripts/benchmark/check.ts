// The measures of `check`.
import { once } from 'node:events';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { dump } from 'js-yaml';
import { CLI } from '../seatrial.ts';
import { baselineCli } from './baseline.ts';
import { type Measure, median, megabytes, ratio, rounds, type Setup } from './figures.ts';
import { type Cost, measure } from './meter.ts';

const PATIENCE_SECONDS = 120;
const MANY = 20;

function checkIn(cwd: string, { dir }: Setup, cli = CLI): Promise<Cost> {
  const args = [
    'check',
    '--base=HEAD~',
    '--cluster=local',
    '--fail-on=never',
    '--allow-inconclusive',
    `--report-dir=${join(dir, 'report')}`,
  ];
  return measure(process.execPath, [cli, ...args], {
    cwd,
    timeout: PATIENCE_SECONDS * 1000,
    forceKillAfterDelay: 10_000,
  });
}

/** A repository's last commit, until the cluster starts or the check ends. */
export const check: Measure = async (setup) => {
  const cli = await baselineCli(setup);
  const results = await rounds(
    setup.runs,
    async () => [await checkIn(setup.repository, setup, cli), await checkIn(setup.repository, setup)] as const,
  );
  const stopped = results.some(([old]) => old.seconds >= PATIENCE_SECONDS) ? ', which was stopped' : '';
  return [
    ratio(
      `Until the cluster starts: the baseline${stopped}, against this bundle`,
      results.map(([old, now]) => [old.secondsToCluster, now.secondsToCluster]),
    ),
    {
      measure: 'Own peak memory',
      value: megabytes(median(results, ([, now]) => now.memory.own)),
      detail: `baseline ${megabytes(median(results, ([old]) => old.memory.own))}`,
    },
  ];
};

/** Each release is the chart in a namespace of its own. */
async function repositoryOf(
  dir: string,
  url: string,
  chart: string,
  [from, to]: string[],
  bumped: number,
): Promise<string> {
  const git = (...args: string[]): Promise<unknown> =>
    execa('git', ['-c', 'user.name=seatrial', '-c', 'user.email=seatrial@example.com', ...args], { cwd: dir });
  const write = async (index: number, version?: string): Promise<void> => {
    const metadata = { name: 'app', namespace: `app-${index}` };
    const sourceRef = { kind: 'HelmRepository', name: 'app' };
    const source = { apiVersion: 'source.toolkit.fluxcd.io/v1', kind: sourceRef.kind, metadata, spec: { url } };
    const release = {
      apiVersion: 'helm.toolkit.fluxcd.io/v2',
      kind: 'HelmRelease',
      metadata,
      spec: { chart: { spec: { chart, version, sourceRef } } },
    };
    await writeFile(join(dir, `app-${index}.yaml`), `${dump(source)}---\n${dump(release)}`);
  };
  await mkdir(dir);
  await git('init');
  for (const [version, releases] of [
    [from, MANY],
    [to, bumped],
  ] as const) {
    for (let index = 0; index < releases; index++) await write(index, version);
    await git('add', '.');
    await git('commit', '--message', `Go to ${version}`);
  }
  return dir;
}

/** Twenty bumps of the chart against one, served on loopback. */
export const bumps: Measure = async (setup) => {
  const { dir, helm } = setup;
  const site = join(dir, 'site');
  await execa(helm, ['package', setup.from, setup.chart, '--destination', site]);
  await execa(helm, ['repo', 'index', site]);
  const fieldOf = async (chart: string, key: string): Promise<string> =>
    new RegExp(`^${key}: *["']?([^"'\\s]+)`, 'm').exec(await readFile(join(chart, 'Chart.yaml'), 'utf8'))?.[1] ?? '';
  const server = createServer(({ url = '' }, response) => {
    readFile(join(site, basename(url))).then(
      (content) => response.end(content),
      () => response.writeHead(404).end(),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const [name, versions] = [
      await fieldOf(setup.chart, 'name'),
      [await fieldOf(setup.from, 'version'), await fieldOf(setup.chart, 'version')],
    ];
    const [one, many] = [
      await repositoryOf(join(dir, 'one'), url, name, versions, 1),
      await repositoryOf(join(dir, 'many'), url, name, versions, MANY),
    ];
    const results = await rounds(
      setup.runs,
      async () => [await checkIn(many, setup), await checkIn(one, setup)] as const,
    );
    return [
      ratio(
        `${MANY} bumps, against one`,
        results.map(([all, single]) => [all.seconds, single.seconds]),
      ),
    ];
  } finally {
    server.close();
  }
};
