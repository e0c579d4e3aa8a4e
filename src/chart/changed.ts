// Whether a chart may be left untried, because nothing that its run reads has changed.
import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { memo } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import { isInFolder, overlap } from '../model/folders.ts';
import { DEFAULT_REPORT_DIR, type Settings } from '../model/settings.ts';
import { assertPullRequestCheckedOut, type Base, eventBase } from '../tools/event-base.ts';
import type { Git } from '../tools/git.ts';
import { isSha, isZeroSha } from '../tools/github-event.ts';
import type { Workspace } from '../tools/workspace.ts';
import { isExampleFile } from './examples.ts';
import { inputsOf } from './inputs.ts';
import { onDisk } from './load/location.ts';
import type { Tree } from './load/tree.ts';
import { isFolder } from './patterns.ts';
import { baseBranch } from './previous/last-release.ts';

/** What differs in one repository. Paths are from its top. */
interface Difference {
  root: string;
  base: Base;
  changed: string[];
  /** Git cannot say whether these changed, and an earlier step may have generated them. */
  ignored: string[];
}

/** What Helm makes from a Chart.yaml, and what is never part of a chart. */
const DERIVED = /(^|\/)(charts(\/[^/]+\.tgz)?|(Chart|requirements)\.lock|\.DS_Store|node_modules)$/;

async function forkFrom(git: Git, name: string, commit: string): Promise<Base> {
  const fork = (await git.search(['merge-base', commit, 'HEAD'])) || commit;
  return { commit: fork, label: fork.startsWith(name) ? fork.slice(0, 7) : `${name} at ${fork.slice(0, 7)}` };
}

async function namedBase(git: Git, ref: string): Promise<Base> {
  await assertPullRequestCheckedOut(git);
  const commit = await (isSha(ref) ? git.fetchCommit(ref) : git.commit(ref));
  if (commit) return forkFrom(git, ref, commit);
  throw new BadInput(`changed-since: ${git.root} has no ref ${ref}. In a workflow, check out with "fetch-depth: 0"`);
}

/** The event's base, or outside a workflow where the branch left main. Otherwise, why there is none. */
async function automaticBase(git: Git): Promise<Base | string> {
  const ofEvent = await eventBase(git);
  if (ofEvent === 'unnamed' || (!ofEvent && process.env.GITHUB_EVENT_NAME))
    return `the ${process.env.GITHUB_EVENT_NAME} event names no commit to compare with`;
  const branch = ofEvent ? undefined : await baseBranch(git);
  const base = ofEvent ?? (branch && (await forkFrom(git, branch, branch)));
  if (!base) return 'there is no main or master to compare with';
  // A commit that is compared with itself would pass, whatever it holds.
  return base.commit === (await git.commit('HEAD')) ? `${base.label} is the commit that is checked out` : base;
}

/** The changes since one ref, or since `auto`. Each repository is asked once. */
export class Changes {
  private readonly asked = new Map<string, Promise<Difference | string>>();
  private readonly differences: Difference[] = [];

  constructor(
    private readonly workspace: Workspace,
    private readonly since: string,
  ) {}

  /** What the charts so far were compared with, fit to print. */
  get base(): string | undefined {
    return this.differences[0]?.base.label;
  }

  /** The folders that have lost their Chart.yaml, from the working folder. */
  get deletedCharts(): string[] {
    return this.differences
      .flatMap(({ root, changed }) => changed.map((path) => join(root, path)))
      .filter((file) => basename(file) === 'Chart.yaml' && !existsSync(file))
      .map((file) => relative('.', dirname(file)));
  }

  private async compare(git: Git, reportDir: string): Promise<Difference | string> {
    const { since, workspace } = this;
    if (await git.text(['rev-parse', '--show-superproject-working-tree']))
      return 'it is in a submodule, which has a history of its own';
    // github.event.before is all zeros for a new branch.
    const base = since === 'auto' || isZeroSha(since) ? await automaticBase(git) : await namedBase(git, since);
    if (typeof base === 'string') return base;
    const own = [workspace.dir, resolve(reportDir)];
    const [changed, ignored] = await Promise.all([
      git.changedSince(base.commit, own),
      git.list(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']),
    ]);
    const isOwn = (path: string): boolean =>
      basename(path) === DEFAULT_REPORT_DIR || own.includes(join(git.root, path));
    const difference = {
      root: git.root,
      base,
      changed,
      ignored: ignored.map((path) => path.replace(/\/$/, '')).filter((path) => !isOwn(path)),
    };
    this.differences.push(difference);
    return difference;
  }

  /** Why the chart must be tried. Nothing only where all that its run reads is known to be as it was. */
  async reasonToTry(settings: Settings): Promise<string | undefined> {
    const { chart, images, reportDir } = settings;
    if (!isFolder(chart)) return 'it is not a folder that git could compare';
    const { git, tree, path: folder } = await onDisk(this.workspace, await realpath(chart), [resolve(reportDir)]);
    if (!git) throw new BadInput(`changed-since: ${chart} is not a folder in a git repository`);
    const difference = await memo(this.asked, git.root, () => this.compare(git, reportDir));
    if (typeof difference === 'string') return difference;
    if (images.length > 0) return 'it is given images, and git cannot tell whether they changed';

    const { root, changed, ignored } = difference;
    // A companion chart that was deleted must still be found.
    const withDeleted: Tree = {
      ...tree,
      kind: async (path) => (await tree.kind(path)) ?? (changed.includes(path) ? 'file' : undefined),
    };
    const inputs = await inputsOf(settings, root, withDeleted, await this.workspace.folder('source')).catch(
      (error: unknown) => (error instanceof BadInput ? error : Promise.reject(error)),
    );
    if (inputs instanceof BadInput) return `what it reads could not be followed: ${inputs.message}`;
    const { paths, mentions, outside } = inputs;
    // A submodule changes as a whole, and an input may be inside it.
    const edited = changed.find(
      (path) =>
        [...paths, ...mentions].some((input) => overlap(path.replace(/\/$/, ''), input)) ||
        (settings.cluster !== 'local' && isExampleFile(folder, path)),
    );
    if (edited) return `${edited} changed`;
    const unknown = ignored.find((path) =>
      paths.some((input) => isInFolder(input, path) || (isInFolder(path, input) && !DERIVED.test(path))),
    );
    if (unknown) return `it reads ${unknown}, which git ignores`;
    return outside[0] && `it reads ${outside[0]}, which is outside the repository`;
  }
}
