// Gets the charts that a repository's releases name. They are data: nothing of theirs is ever run.
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { runInNewContext } from 'node:vm';
import semver from 'semver';
import { encodedAddress } from '../../model/address.ts';
import type { Chart } from '../../model/chart.ts';
import { canonical, memo } from '../../model/data.ts';
import type { ChartRef, Packing, Repacking } from '../../model/declared.ts';
import { BadInput, CouldNotTell, messageOf } from '../../model/errors.ts';
import { LIMITS } from '../../model/limits.ts';
import { withoutCredentials } from '../../model/words.ts';
import { run } from '../../tools/process.ts';
import { pickReleases } from '../history/lines.ts';
import { pastRemote } from '../history/past-remote.ts';
import { retryFetch } from '../load/fetch.ts';
import { loadArchive, loadLocation } from '../load/load.ts';
import { type ChartRepository, openRepository, pull } from '../load/repositories.ts';
import type { RemoteSource } from '../load/source.ts';
import { diskTree, type Tree } from '../load/tree.ts';
import { readVersion } from '../previous/tags.ts';
import type { ChartTools } from '../tools.ts';
import { leftOutByFlux } from './artifact.ts';
import { highestTag, isRange } from './ranges.ts';
import { registryTags } from './registry-tags.ts';

type Remote = Extract<ChartRef, { kind: 'remote' }>;

/** As a chart source is written on the command line. */
export function labelOf(ref: ChartRef): string {
  if (ref.kind === 'manifests') return 'plain manifests';
  if (ref.kind === 'folder') return ref.path || '.';
  if (ref.kind === 'git') return `${withoutCredentials(ref.url)}, ${ref.path}`;
  if (!ref.repository) return withoutCredentials(ref.name);
  return withoutCredentials(ref.repository).replace(/(?=\?)|$/, () => `/${ref.name}`);
}

function sourceOf(ref: Remote): RemoteSource {
  const { repository, name, version } = ref;
  // Helm takes a digest, or a tag that is no version, only as part of the address.
  const mark = version?.startsWith('sha256:')
    ? '@'
    : version && !repository && !isRange(version) && !semver.validRange(version.replace('_', '+'))
      ? ':'
      : '';
  const label = `${labelOf(ref)}${version ? `${mark || (repository ? '@' : ':')}${version}` : ''}`;
  return mark
    ? { kind: 'remote', label, chart: name + mark + version }
    : { kind: 'remote', label, repository, chart: name, version: version?.replace('_', '+') };
}

/** Flux tells one build of a version from another by what it appends. Charts that put it in a label then fail. */
async function repacked(chart: Chart, { appendsDigest, appendsGeneration, dropsDefaults }: Repacking): Promise<Chart> {
  const rewrite = async (name: string, text: string): Promise<void> => {
    // It may be read-only.
    await rm(join(chart.dir, name), { force: true });
    await writeFile(join(chart.dir, name), text);
  };
  if (dropsDefaults) await rewrite('values.yaml', '{}\n');
  const build = [appendsDigest && chart.digest.replace('sha256:', '').slice(0, 12), appendsGeneration && '1'].filter(
    Boolean,
  );
  if (build.length === 0) return chart;
  const version = `${chart.version.split('+')[0]}+${build.join('.')}`;
  const metadata = await readFile(join(chart.dir, 'Chart.yaml'), 'utf8');
  await rewrite('Chart.yaml', metadata.replace(/^version:.*/m, `version: ${version}`));
  return { ...chart, version, release: chart.version };
}

/** Whether a file is one that Argo CD may lay over an Application's source. */
export const isArgoOverride = (path: string): boolean => /(^|\/)\.argocd-source(-[^/]+)?\.yaml$/.test(path);

async function assertNoOverride(ref: ChartRef, dir: string): Promise<void> {
  const override = (await readdir(dir)).find(isArgoOverride);
  if (override) throw new BadInput(`${labelOf(ref)}: has ${override}, which is read only in this repository`);
}

function treeOf(top: string, { byFlux, ignore }: Packing): Tree {
  const missing = byFlux ? leftOutByFlux(top, ignore).map((path) => join(top, path)) : [];
  const tree = diskTree(top, undefined, missing);
  return { ...tree, kind: async (path) => (missing.includes(join(top, path)) ? undefined : tree.kind(path)) };
}

function filtered(tags: string[], filter = ''): string[] {
  try {
    // A pull request chooses the pattern, and some take for ever.
    const script = 'tags.filter((tag) => new RegExp(filter).test(tag))';
    return runInNewContext(script, { tags, filter }, { timeout: LIMITS.renderSeconds * 1000 }) as string[];
  } catch (error) {
    throw new BadInput(`semverFilter: ${messageOf(error)}`);
  }
}

export class ChartFetcher {
  private readonly repositories = new Map<string, Promise<ChartRepository>>();
  private readonly archives = new Map<string, Promise<string>>();
  private readonly tags = new Map<string, Promise<string[] | undefined>>();

  constructor(private readonly tools: ChartTools) {}

  /** Undefined where only Helm can ask, with the user's credentials and certificates. */
  private tagsOf(ref: Remote): Promise<string[] | undefined> {
    const { log, signal } = this.tools.workspace;
    return memo(this.tags, ref.name, () =>
      retryFetch(this.tools, [ref.name], () => registryTags(ref.name, signal)).catch((error: unknown) => {
        if (error instanceof CouldNotTell || signal.aborted) throw error;
        log.info(
          `${labelOf(ref)} does not list its tags (${messageOf(error)}), so those that begin with v are not seen.`,
        );
        return undefined;
      }),
    );
  }

  /** With the tag that the controller would choose in place of a range. */
  private async pinned(ref: Remote): Promise<Remote> {
    const { range, version = '*' } = ref;
    if (!range) return ref;
    const tags = await this.tagsOf(ref);
    if (!tags && range.filter)
      throw new BadInput(`${labelOf(ref)}: its semverFilter needs the registry's tags, which could not be listed`);
    // Helm would take 1.2 for a tag.
    if (!tags) return { ...ref, version: version.replace(/^v?\d+(\.\d+)?$/, '$&.x') };
    const tag = highestTag(filtered(tags, range.filter), version);
    if (!tag) throw new BadInput(`${labelOf(ref)}: no tag fits ${version}`);
    return { ...ref, version: tag };
  }

  private archiveOf(source: RemoteSource): Promise<string> {
    const { repository, chart, version } = source;
    return memo(this.archives, canonical([repository, chart, version]), async () => {
      if (!repository) return pull(this.tools, source);
      const open = (): Promise<ChartRepository> => openRepository(this.tools, source, repository);
      return (await memo(this.repositories, `${repository} ${chart}`, open)).pull(version);
    });
  }

  private async checkOut({ url, ref, range }: Extract<ChartRef, { kind: 'git' }>): Promise<string> {
    const { workspace } = this.tools;
    const cwd = await workspace.folder('clone');
    const env = { GIT_TERMINAL_PROMPT: '0', GIT_ALLOW_PROTOCOL: 'https:http:ssh', GIT_LFS_SKIP_SMUDGE: '1' };
    const failure = (why: string): BadInput =>
      new BadInput(withoutCredentials(`could not fetch ${ref} of ${encodedAddress(url)}: ${why}`));
    const git = async (...args: string[]): Promise<string> => {
      const { ok, stdout, stderr } = await run(workspace, 'git', args, { cwd, env });
      if (!ok) throw failure(stderr);
      return stdout;
    };
    const ask = (command: string[], ...refs: string[]): Promise<string> =>
      retryFetch(this.tools, [url], () => git(...command, '--', encodedAddress(url), ...refs));
    await git('init', '--quiet');
    const isShort = /^[\da-f]{7,39}$/i.test(ref);
    const names =
      (range || isShort ? await ask(['ls-remote', '--refs', '--heads', '--tags']) : '').match(/refs\/\S+/g) ?? [];
    if (isShort && !range && !names.some((name) => name.endsWith(`/${ref}`))) {
      // A server gives a commit only by its whole name.
      await ask(['fetch', '--quiet', '--tags'], 'refs/heads/*:refs/remotes/origin/*');
      await git('checkout', '--quiet', '--detach', ref);
      return cwd;
    }
    const tag =
      range &&
      highestTag(
        names.map((name) => name.replace('refs/tags/', '')),
        ref,
      );
    if (range && !tag) throw failure('no tag fits');
    await ask(['fetch', '--quiet', '--depth=1'], tag ? `refs/tags/${tag}` : ref);
    await git('checkout', '--quiet', 'FETCH_HEAD');
    return cwd;
  }

  private async fromFolder(tree: Tree, path: string, label: string): Promise<Chart> {
    const location = { tree, path: posix.join('.', path).replace(/^\.\/?$|\/$/, '') };
    return (await loadLocation(this.tools, location, label)).chart;
  }

  /** Each call gives a copy of its own. */
  async get(ref: Exclude<ChartRef, { kind: 'manifests' }>): Promise<Chart> {
    return repacked(await this.load(ref), ref);
  }

  private async load(ref: Exclude<ChartRef, { kind: 'manifests' }>): Promise<Chart> {
    switch (ref.kind) {
      case 'remote': {
        const source = sourceOf(await this.pinned(ref));
        const { chart } = await loadArchive(this.tools, await this.archiveOf(source), source.label);
        if (ref.byArgo) await assertNoOverride(ref, chart.dir);
        return chart;
      }
      case 'git': {
        const top = await this.checkOut(ref);
        const chart = await this.fromFolder(treeOf(top, ref), ref.path, labelOf(ref));
        if (!ref.byFlux) await assertNoOverride(ref, join(top, ref.path));
        return chart;
      }
      case 'folder':
        return this.fromFolder(treeOf(ref.tree, ref), ref.path, labelOf(ref));
    }
  }

  /** The newest release of each line between two versions, highest first. */
  async between(ref: ChartRef, low: string, high: string): Promise<Remote[]> {
    const [from, to] = [readVersion(low), readVersion(high)];
    if (ref.kind !== 'remote' || ref.name.endsWith('.tgz') || !from || !to || from.compare(to) >= 0) return [];
    const source = sourceOf({ ...ref, version: undefined });
    const tags = ref.name.startsWith('oci:') ? await this.tagsOf(ref) : undefined;
    const listed = tags?.flatMap((text) => {
      const version = semver.parse(text.replace('_', '+'));
      return version ? { text, version } : [];
    });
    const range = `>${from.version}`;
    const found = listed ? pickReleases(listed, to, range) : await pastRemote(this.tools, source, to, range);
    return found.map(({ text }) => ({ ...ref, version: text, range: undefined }));
  }
}
