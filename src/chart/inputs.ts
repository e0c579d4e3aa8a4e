// Everything in a repository that the run of a chart reads.
import { readFile, realpath } from 'node:fs/promises';
import { basename, join, posix, relative, resolve } from 'node:path';
import { leaves, listAt, textAt } from '../model/data.ts';
import type { Settings } from '../model/settings.ts';
import { readYaml } from '../tools/yaml.ts';
import { findCompanion } from './load/beside.ts';
import { Gathering } from './load/gather.ts';
import { isAddress } from './load/source.ts';
import type { Tree } from './load/tree.ts';
import { readChartFile } from './metadata.ts';

/** What one setting makes a run read. */
interface Reads {
  /** Charts, which may have a companion beside them. */
  charts?: string[];
  /** Other files and folders. */
  files?: (string | undefined)[];
  /** Texts that may be paths. Only a change to one counts, and not that git knows nothing of it. */
  mentions?: (string | undefined)[];
  /** It runs a command, which may read any file. */
  anything?: boolean;
}

const NO_FILE = (): Reads => ({});
const COMMAND = (): Reads => ({ anything: true });

async function mountsIn(kindConfig: string): Promise<string[]> {
  const nodes = listAt(await readYaml(kindConfig).catch(() => []), [0, 'nodes']);
  return nodes.flatMap((node) => listAt(node, ['extraMounts'])).map((mount) => textAt(mount, ['hostPath']));
}

/** Every setting is here, so that a new one does not compile until someone has said what it reads. */
const READS: { [K in keyof Required<Settings>]: (value: NonNullable<Settings[K]>) => Reads | Promise<Reads> } = {
  chart: (chart) => ({ charts: [chart] }),
  from: (from) => ({ charts: /^(auto|none)$|^tag:/.test(from) ? [] : [from] }),
  history: (history) => ({ charts: history.kind === 'list' ? history.sources : [] }),
  configFile: (file) => ({ files: [file] }),
  values: ({ files }) => ({ files }),
  fromValues: ({ files }) => ({ files }),
  samples: (files) => ({ files }),
  prerequisites: (files) => ({ files }),
  kindConfig: async (file) => ({ files: [file], mentions: await mountsIn(file) }),
  kubeconfig: (file) => ({ mentions: [file] }),
  modes: (modes) => ({
    files: modes
      .flatMap((mode) => [...mode.applyCrds, ...(mode.fromApplyCrds ?? []), mode.crdChart, mode.fromCrdChart])
      .filter((path) => path !== 'none'),
  }),
  managers(managers): Reads {
    // A policy may give Helm flags, such as --values=FILE and --set-file=KEY=FILE.
    const texts = leaves(Object.values(managers).map(({ policies }) => policies)).map(([, text]) => String(text));
    return {
      mentions: texts.flatMap((text) => text.split(/[=,]/)),
      anything: texts.some((text) => text.startsWith('--post-renderer')),
    };
  },
  prepare: COMMAND,
  beforeUpgrade: COMMAND,
  afterUpgrade: COMMAND,
  // A run with images is never skipped.
  images: NO_FILE,
  accept: NO_FILE,
  allowInconclusive: NO_FILE,
  cluster: NO_FILE,
  context: NO_FILE,
  controller: NO_FILE,
  edits: NO_FILE,
  expect: NO_FILE,
  failFast: NO_FILE,
  failOn: NO_FILE,
  filters: NO_FILE,
  flags: NO_FILE,
  fromHelmVersion: NO_FILE,
  helmVersion: NO_FILE,
  isolate: NO_FILE,
  jobs: NO_FILE,
  kubernetesVersion: NO_FILE,
  namespace: NO_FILE,
  nodeImage: NO_FILE,
  notes: NO_FILE,
  releaseName: NO_FILE,
  releases: NO_FILE,
  reportDir: NO_FILE,
  shard: NO_FILE,
  timeoutSeconds: NO_FILE,
};

/** The workflow that gives the run its flags, with the local workflows and actions that it uses. */
async function workflowFiles(root: string): Promise<string[]> {
  const { GITHUB_WORKFLOW_REF = '', CI_CONFIG_PATH } = process.env;
  const paths = new Set([/^[^/]+\/[^/]+\/([^@]+)@/.exec(GITHUB_WORKFLOW_REF)?.[1] ?? CI_CONFIG_PATH ?? []].flat());
  for (const path of paths) {
    for (const name of ['', 'action.yml', 'action.yaml']) {
      const text = await readFile(join(root, path, name), 'utf8').catch(() => '');
      for (const [, used = ''] of text.matchAll(/\buses: *["']?\.\/([^\s"',}]*)/g)) paths.add(used.replace(/\/$/, ''));
    }
  }
  return [...paths];
}

/** Paths are from the top of the repository. */
export interface Inputs {
  /** What the run reads, or would if it were still there. */
  paths: string[];
  /** What it may read. */
  mentions: string[];
  /** What it reads outside the repository, as the settings name it. */
  outside: string[];
}

/** `scratch` is an empty folder. Throws `BadInput` for a link or a dependency that cannot be followed. */
export async function inputsOf(settings: Settings, root: string, tree: Tree, scratch: string): Promise<Inputs> {
  const reads = await Promise.all(
    Object.entries(READS).map(async ([key, read]) => {
      const value = settings[key as keyof Settings];
      return value === undefined ? {} : read(value as never);
    }),
  );
  const all = (key: 'charts' | 'files' | 'mentions'): string[] =>
    reads.flatMap((read) => read[key] ?? []).flatMap((text) => text || []);
  const gathering = new Gathering(tree, scratch);
  const isInside = (path: string): boolean => !/^\.\.(\/|$)/.test(path);
  const mentions = all('mentions').map((text) => relative(root, resolve(text)));
  const outside: string[] = [];
  const add = async (file: string): Promise<string | undefined> => {
    if (isAddress(file)) {
      // The ref may be HEAD, or the branch that is checked out.
      mentions.push(...(/^git:[^:]+:(?:\.?\/|\.$)?(.*?)\/?$/.exec(file)?.slice(1) ?? []));
      return undefined;
    }
    // As it is written too, since a symlink on the way may be what changed.
    const written = relative(root, resolve(file));
    const real = relative(root, await realpath(file).catch(() => resolve(file)));
    mentions.push(written);
    if (isInside(real)) return gathering.add(isInside(written) ? written : real);
    outside.push(file);
    return undefined;
  };
  for (const file of all('files')) await add(file);
  for (const chart of all('charts')) {
    const path = await add(chart);
    if (path === undefined) continue;
    // A Chart.yaml that cannot be read is reported when the chart is loaded.
    const metadata = await readChartFile(join(root, path)).catch(() => undefined);
    const companion = await findCompanion(metadata?.name ?? basename(path), { tree, path });
    if (companion) await gathering.add(posix.join(path, companion));
  }
  const everything = reads.some(({ anything }) => anything) ? [''] : [];
  return {
    paths: [...gathering.paths, ...gathering.sought],
    mentions: [...mentions.filter(isInside), ...(await workflowFiles(root)), ...everything],
    outside,
  };
}
