// The measures that need Docker.
import { randomBytes } from 'node:crypto';
import { cp, mkdir, rm } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { execa } from 'execa';
import { nodeFor } from '../../src/cluster/kind/versions.ts';
import { DEFAULT_KUBERNETES } from '../../src/config/settings.ts';
import { readReport } from '../../src/report/stored.ts';
import { type Measure, ratio, rounds, type Setup } from './figures.ts';
import { seatrial } from './local.ts';
import { measure } from './meter.ts';

export const NODE = nodeFor({ kubernetesVersion: DEFAULT_KUBERNETES });
/** Without its digest, which an engine that is offline cannot look up. */
const IMAGE = NODE.image.replace(/@.*/, '');

/** Starts kind as a workflow would, and gives the seconds that it took, with the result of `use`. */
async function onKind<T>(setup: Setup, use: (env: { KUBECONFIG: string }) => Promise<T>): Promise<[number, T]> {
  const [kind, name] = [await setup.kind(), `--name=seatrial-benchmark-${randomBytes(4).toString('hex')}`];
  const env = { KUBECONFIG: join(setup.dir, 'kubeconfig') };
  try {
    const start = await measure(kind, ['create', 'cluster', name, `--image=${IMAGE}`, '--wait=5m'], { env });
    return [start.seconds, await use(env)];
  } finally {
    await execa(kind, ['delete', 'cluster', name], { env });
  }
}

export const auto: Measure = async (setup) => {
  const pairs = await rounds<[number, number]>(setup.runs, async () => {
    const { seconds } = await seatrial('run', setup, '--cluster=auto');
    const { report } = await readReport(join(setup.dir, 'report'));
    if (!report.trials.some(({ cluster }) => cluster === 'kind')) throw new Error('no trial ran on kind');
    return [seconds, (await onKind(setup, () => Promise.resolve()))[0]];
  });
  return [ratio("Default plan under auto, against kind's start", pairs)];
};

/** A repository in which the chart has changed since `origin/main`, as ct needs one. */
async function repositoryOf({ dir, from, chart }: Setup): Promise<string> {
  const cwd = join(dir, 'repository');
  const git = (...args: string[]): Promise<unknown> =>
    execa('git', ['-c', 'user.name=benchmark', '-c', 'user.email=benchmark@example.com', ...args], { cwd });
  await mkdir(cwd);
  await git('init');
  for (const source of [from, chart]) {
    await rm(join(cwd, 'charts'), { recursive: true, force: true });
    await cp(source, join(cwd, 'charts/chart'), { recursive: true, dereference: true });
    await git('add', '--all');
    await git('commit', '--no-gpg-sign', '--message=chart');
  }
  await git('update-ref', 'refs/remotes/origin/main', 'HEAD^');
  return cwd;
}

export const ct: Measure = async (setup) => {
  const cwd = await repositoryOf(setup);
  const PATH = dirname(setup.helm) + delimiter + process.env.PATH;
  const args = ['install', '--upgrade', `--helm-extra-set-args=${setup.sets.map((set) => `--set=${set}`).join(' ')}`];
  const results = await rounds(setup.runs, async () => {
    const [start, theirs] = await onKind(setup, (env) => measure('ct', args, { cwd, env: { ...env, PATH } }));
    if (/Skipping upgrade test|previous revision .* failed/i.test(theirs.output))
      throw new Error(`ct did not upgrade:\n${theirs.output}`);
    const ours = await seatrial(
      'run',
      setup,
      '--cluster=local',
      '--manager=helm',
      '--scenario=upgrade',
      '--scenario=uninstall',
    );
    return { start, theirs: theirs.seconds, ours: ours.seconds };
  });
  return [
    ratio(
      "ct with kind's start, against Helm's upgrade and uninstall",
      results.map(({ start, theirs, ours }) => [start + theirs, ours]),
    ),
    ratio(
      'ct alone, against the same',
      results.map(({ theirs, ours }) => [theirs, ours]),
    ),
  ];
};
