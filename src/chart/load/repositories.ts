import { existsSync } from 'node:fs';
import { readdir, realpath, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { encodedAddress, readAddress } from '../../model/address.ts';
import { isRecord, unique, uniqueBy } from '../../model/data.ts';
import { BadInput } from '../../model/errors.ts';
import { isPassing } from '../../model/faults.ts';
import { withoutCredentials } from '../../model/words.ts';
import { PLAIN, readYaml } from '../../tools/yaml.ts';
import { type Dependency, isInRange, readChartFile, readDependencies } from '../metadata.ts';
import { type ChartTools, helmOn } from '../tools.ts';
import { retryFetch } from './fetch.ts';
import { labelAt, type RemoteSource } from './source.ts';
import { type Copy, copiesIn, fits, readLock } from './stale.ts';

interface Repository {
  name: string;
  url: string;
  username?: string;
  password?: string;
}

interface Known {
  env: Record<string, string>;
  repositories: Repository[];
}

const trimmed = (url: string): string => url.replace(/\/+$/, '');

/** Settings under which Helm knows just these repositories, with the user's credentials but not the user's files. */
async function knowing(tools: ChartTools, addresses: string[]): Promise<Known> {
  const file = (await helmOn(tools, 'helm env', ['env', 'HELM_REPOSITORY_CONFIG'])).trim();
  const [config] = existsSync(file) ? await readYaml(file, PLAIN) : [];
  const known = (isRecord(config) && Array.isArray(config.repositories) ? config.repositories : []) as Repository[];
  const entries = uniqueBy(addresses, trimmed).map((address, index): Repository => {
    const alias = /^(?:@|alias:)(.+)/.exec(address)?.[1];
    const entry = known.find(({ name, url }) => name === alias || trimmed(url) === trimmed(address));
    if (entry) return entry;
    if (alias)
      throw new BadInput(`the dependency repository ${address} is unknown: run "helm repo add ${alias} URL" first`);
    // What an address means to a downloader plugin is its own affair: git+ssh://git@HOST needs its user.
    if (!/^https?:/.test(address)) return { name: `seatrial-${index}`, url: address };
    const { scheme, username, password, rest } = readAddress(address);
    return { name: `seatrial-${index}`, url: scheme + rest, username, password };
  });
  const repositories = uniqueBy(entries, ({ name }) => name);
  const env = {
    HELM_REPOSITORY_CONFIG: await tools.workspace.file('repositories.yaml', JSON.stringify({ repositories })),
    HELM_REPOSITORY_CACHE: await tools.workspace.folder('indexes'),
  };
  return { env, repositories };
}

const UNCACHED = /no cached repo(?:sitory for (\S+))? found.*|open \S+\/(\S+)-index\.yaml: no such file or directory;?/;

/** Helm's error about a repository, as its cause and what to do. Helm blames its cache, under a name that we made up. */
function explainRepositories(message: string, repositories: Repository[]): string {
  const urlOf = (name: string | undefined): string | undefined => {
    const url = repositories.find((entry) => entry.name === name)?.url;
    return url && withoutCredentials(url);
  };
  const text = unique(message.split('\n'))
    .join('\n')
    .replace(
      UNCACHED,
      (_all, name?: string, other?: string) =>
        `the index of ${urlOf(name ?? other) ?? 'a repository'} could not be fetched:`,
    )
    .replace(/\.? \(try 'helm repo update'\)/, '')
    .replace(/\bseatrial-\d+(?![\w-])/g, (name) => urlOf(name) ?? name);
  if (!UNCACHED.test(message) && !message.includes('failed to update the following repositories')) return text;
  const next = /: 40[13] [A-Z]/.test(text)
    ? 'It wants credentials, or other ones: run "helm repo add NAME URL --username USER --password-stdin" first.'
    : /x509|certificate/.test(text)
      ? 'Its certificate is not trusted: run "helm repo add NAME URL --ca-file FILE" first.'
      : isPassing(text)
        ? 'Check that this machine can reach it, through HTTPS_PROXY if need be.'
        : 'Check the address: a chart repository serves index.yaml there.';
  return `${text}\n${next}`;
}

/** Runs Helm with just the known repositories. */
function helmKnowing(
  tools: ChartTools,
  what: string,
  args: string[],
  { env, repositories }: Known,
  limit: { seconds?: number } = {},
): Promise<string> {
  return helmOn(tools, what, args, { env, ...limit }).catch((error: unknown) => {
    if (error instanceof Error) error.message = explainRepositories(error.message, repositories);
    throw error;
  });
}

async function fetchIndexes(tools: ChartTools, what: string, known: Known): Promise<void> {
  // Helm 3 exits 0 when a repository cannot be reached, unless it is told otherwise.
  const strict = tools.helm.version.startsWith('3') ? ['--fail-on-repo-update-fail'] : [];
  await retryFetch(
    tools,
    known.repositories.map(({ url }) => url),
    (limit) => helmKnowing(tools, what, ['repo', 'update', ...strict], known, limit),
  );
}

/** A registry on this machine may speak plain HTTP, as container tools also assume. */
async function withPlainHttp(addresses: string[], attempt: (flags: string[]) => Promise<unknown>): Promise<void> {
  const local =
    addresses.length > 0 && addresses.every((url) => /^oci:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/.test(url));
  await attempt([]).catch((error: unknown) => {
    if (local && String(error).includes('HTTP response to HTTPS')) return attempt(['--plain-http']);
    throw error;
  });
}

/** Whether Helm found no version that fits. */
export function isNoSuchVersion(error: unknown): boolean {
  return (
    error instanceof BadInput &&
    /no chart version found|could not locate a version|matching .* not found/i.test(error.message)
  );
}

async function pullInto(
  tools: ChartTools,
  version: string | undefined,
  fetch: (flags: string[]) => Promise<unknown>,
): Promise<string> {
  const dir = await tools.workspace.folder('pulled');
  await fetch([`--destination=${dir}`, ...(version ? [`--version=${version}`] : [])]);
  return join(dir, (await readdir(dir))[0] ?? '');
}

/** A source that names one version is also asked for others, and a failure must name the one that was asked for. */
function cannotPull(source: RemoteSource, version?: string): string {
  return `could not pull ${version && version !== source.version ? labelAt(source, version) : source.label}`;
}

export interface ChartRepository {
  /** Every version of the chart in the index. */
  versions: () => Promise<string[]>;
  pull: (version?: string) => Promise<string>;
}

/** Fetches a repository's index, once for all that is then asked of it. */
export async function openRepository(
  tools: ChartTools,
  source: RemoteSource,
  address: string,
  what = cannotPull(source),
): Promise<ChartRepository> {
  const known = await knowing(tools, [address]);
  await fetchIndexes(tools, what, known);
  const chart = `${known.repositories[0]?.name}/${source.chart}`;
  return {
    async versions(): Promise<string[]> {
      const args = ['search', 'repo', '--versions', '--devel', '--output=json', '--', chart];
      const found = JSON.parse(await helmKnowing(tools, what, args, known)) as { name: string; version: string }[];
      return found.filter(({ name }) => name === chart).map(({ version }) => version);
    },
    pull: (version) =>
      pullInto(tools, version, (flags) =>
        retryFetch(tools, [address], (limit) =>
          helmKnowing(tools, cannotPull(source, version), ['pull', ...flags, '--', chart], known, limit),
        ),
      ),
  };
}

/** Fetches a packaged chart. `version` may be a range; without one, Helm takes the latest stable. */
export async function pull(tools: ChartTools, source: RemoteSource, version = source.version): Promise<string> {
  const { chart, repository } = source;
  const what = cannotPull(source, version);
  if (repository) return (await openRepository(tools, source, repository, what)).pull(version);
  return pullInto(tools, version, (flags) =>
    withPlainHttp([chart], (plain) =>
      retryFetch(tools, [chart], (limit) =>
        helmOn(tools, what, ['pull', ...flags, ...plain, '--', encodedAddress(chart)], limit),
      ),
    ),
  );
}

/** Packs each local dependency anew in place of its copies, since its source can change while its version does not. */
async function repackLocal(
  tools: ChartTools,
  dir: string,
  label: string,
  { name, version, repository }: Dependency,
  above: string[],
): Promise<void> {
  if (!repository?.startsWith('file://')) return;
  const source = join(dir, repository.slice('file://'.length));
  const metadata = await readChartFile(source);
  if (metadata.name !== name || !isInRange(metadata.version ?? '', version)) return;
  const copies = (await copiesIn(tools.workspace, dir)).filter(
    (copy) => copy.name === name && isInRange(copy.version, version),
  );
  const real = await realpath(source);
  const isSource = await Promise.all(copies.map(async ({ path }) => (await realpath(path)) === real));
  await Promise.all(copies.filter((_copy, n) => !isSource[n]).map(({ path }) => rm(path, { recursive: true })));
  if (copies.length === 0 || isSource.includes(true)) return;
  await buildDependencies(tools, source, label, [...above, dir]);
  await helmOn(tools, label, ['package', `--destination=${join(dir, 'charts')}`, source]);
}

/** Takes out of seatrial's copy of charts/ what the chart no longer asks for. Gives whether any dependency is then lacking. */
async function dropStale(
  { workspace }: ChartTools,
  dir: string,
  label: string,
  listed: Dependency[],
): Promise<boolean> {
  const [copies, lock] = [await copiesIn(workspace, dir), await readLock(dir)];
  const serves = (copy: Copy, entry: Dependency): boolean =>
    fits(copy, entry, lock) || resolve(dir, entry.repository?.replace('file://', '') ?? '') === copy.path;
  for (const copy of copies.filter((candidate) => !listed.some((entry) => serves(candidate, entry)))) {
    // A subchart need not be listed. Only an archive that the lock file still names is known to be left over.
    const known = copy.path.endsWith('.tgz') ? [...listed, ...lock] : listed;
    if (!known.some(({ name }) => name === copy.name)) continue;
    workspace.log.info(
      `${label}: ${copy.name} ${copy.version} in charts/ is left out, as the chart no longer asks for it.`,
    );
    await rm(copy.path, { recursive: true });
  }
  return listed.some((entry) => !copies.some((copy) => serves(copy, entry)));
}

/** Fetches the dependencies that a chart lists and lacks in a version that fits, and first those of its local dependencies. */
export async function buildDependencies(
  tools: ChartTools,
  dir: string,
  label: string,
  above: string[] = [],
): Promise<void> {
  if (above.includes(dir)) throw new BadInput(`${label}: its file:// dependencies lead in a circle`);
  const dependencies = await readDependencies(dir);
  for (const dependency of dependencies) await repackLocal(tools, dir, label, dependency, above);
  if (!(await dropStale(tools, dir, label, dependencies))) return;

  const addresses = unique(dependencies.flatMap(({ repository }) => repository || []));
  for (const address of addresses.filter((url) => url.startsWith('file://'))) {
    await buildDependencies(tools, join(dir, address.slice('file://'.length)), label, [...above, dir]);
  }
  const what = `${label}: could not fetch its dependencies`;
  const known = await knowing(
    tools,
    addresses.filter((url) => /^(@|alias:|(?!file:|oci:)[a-z][a-z\d+.-]*:\/\/)/i.test(url)),
  );
  // Of several names for one address, `helm dependency` fetches the index of only the last.
  if (uniqueBy(known.repositories, ({ url }) => trimmed(url)).length < known.repositories.length)
    await fetchIndexes(tools, what, known);
  const registries = addresses.filter((url) => url.startsWith('oci://'));
  const fetchBy = (verb: 'build' | 'update'): Promise<void> =>
    withPlainHttp(registries, (plain) =>
      retryFetch(
        tools,
        addresses.filter((url) => !url.startsWith('file://')),
        (limit) => helmKnowing(tools, what, ['dependency', verb, ...plain, dir], known, { seconds: 600, ...limit }),
      ),
    );
  await fetchBy('build').catch((error: unknown) => {
    const lock = /(\w+\.lock)\)? is out of sync/.exec(String(error))?.[1];
    if (!lock) throw error;
    tools.workspace.log.info(
      `${label}: ${lock} is out of date, so the newest dependencies that fit are taken, as "helm package -u" would.`,
    );
    return fetchBy('update');
  });
}
