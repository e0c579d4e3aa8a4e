import { randomUUID } from 'node:crypto';
import { basename, join } from 'node:path';
import { unique } from '../model/data.ts';
import { BadInput, CouldNotTell } from '../model/errors.ts';
import { isInFolder } from '../model/folders.ts';
import { CONFIG_NAMES } from '../model/settings.ts';
import { commandLine } from '../model/words.ts';
import { distrustedIn, isRunnersCheckout, trusting } from './git-trust.ts';
import { output, type RunOptions, run, type Scope } from './process.ts';

const NO_PROMPT = { env: { GIT_TERMINAL_PROMPT: '0' } };

const isReport = (path: string): boolean => /(^|\/)seatrial-report\//.test(path);

/** Questions to one repository. Its files, index and branches are never changed, and a fetch only adds commits. */
export class Git {
  private constructor(
    private readonly scope: Scope,
    readonly root: string,
    /** What git needs in order to read it. Null if it will not, which matters only once a question is asked. */
    private readonly trust: Record<string, string> | null = {},
  ) {}

  static async around(scope: Scope, dir: string): Promise<Git | undefined> {
    const ran = await run(scope, 'git', ['rev-parse', '--show-toplevel'], { cwd: dir, env: { LC_ALL: 'C' } });
    if (ran.ok) return new Git(scope, ran.stdout);
    if (/not a git repository \(or any|must be run in a work tree/.test(ran.stderr)) return undefined;
    const root = distrustedIn(ran.stderr);
    if (root) {
      const trust = (await isRunnersCheckout(root)) ? await trusting(scope, root) : null;
      const trusted = trust && (await run(scope, 'git', ['rev-parse', '--show-toplevel'], { cwd: dir, env: trust })).ok;
      return new Git(scope, root, trusted ? trust : null);
    }
    // Passing over a repository that git cannot read would silently drop every upgrade trial.
    throw new BadInput(`git cannot read the repository around ${dir}: ${ran.stderr}`);
  }

  get isReadable(): boolean {
    return this.trust !== null;
  }

  private options(options?: RunOptions): RunOptions {
    if (!this.trust) {
      const command = commandLine(['git', 'config', '--global', '--add', 'safe.directory', this.root]);
      throw new BadInput(
        `git does not read ${this.root}, because another user owns it. If you trust it, run: ${command}`,
      );
    }
    return {
      ...options,
      cwd: this.root,
      env: { GIT_LITERAL_PATHSPECS: '1', GIT_OPTIONAL_LOCKS: '0', ...this.trust, ...options?.env },
    };
  }

  async text(args: string[], options?: RunOptions): Promise<string> {
    return output(this.scope, 'git', args, this.options(options));
  }

  /** The output's lines, or its NUL-ended entries where `-z` is among the arguments. */
  async list(args: string[]): Promise<string[]> {
    return (await this.text(args)).split(args.includes('-z') ? '\0' : '\n').filter(Boolean);
  }

  /** The output, or nothing where git exits with a failure. */
  async ask(args: string[], options?: RunOptions): Promise<string | undefined> {
    const ran = await run(this.scope, 'git', args, this.options(options));
    return ran.ok ? ran.stdout : undefined;
  }

  /** The output of a search, which fails in silence where it finds nothing. Any other failure is a fault. */
  async search(args: string[]): Promise<string> {
    const ran = await run(this.scope, 'git', args, this.options());
    if (!ran.ok && ran.stderr) throw new CouldNotTell(`git ${args[0]} failed: ${ran.stderr}`);
    return ran.stdout;
  }

  commit(ref: string): Promise<string | undefined> {
    return this.ask(['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
  }

  /** Another repository on this machine, such as a submodule's, given its git folder. */
  at(gitDir: string): Git {
    return new Git(this.scope, this.root, this.trust && { ...this.trust, GIT_DIR: gitDir, GIT_WORK_TREE: this.root });
  }

  /** The id of each object, as COMMIT:PATH names it, in one process. */
  async ids(names: string[]): Promise<(string | undefined)[]> {
    if (names.length === 0) return [];
    const lines = await this.text(['cat-file', '--batch-check=%(objectname)'], { input: `${names.join('\n')}\n` });
    return lines.split('\n').map((line) => (line.includes(' ') ? undefined : line));
  }

  /** The content of each object, in one process. */
  async contents(names: string[]): Promise<(string | undefined)[]> {
    const ids = await this.ids(names);
    const present = unique(ids.filter((id) => id !== undefined));
    if (present.length === 0) return ids;
    // Git gives sizes in bytes, which are of no use once the output is text.
    const mark = randomUUID();
    const text = await this.text(['cat-file', `--batch=${mark}`], { input: `${present.join('\n')}\n` });
    const parts = text.split(`${mark}\n`).slice(1);
    const byId = new Map(present.map((id, index) => [id, parts[index]]));
    return ids.map((id) => id && byId.get(id));
  }

  /** Of these trees, those with an entry whose name starts so. No file is read, which a partial clone would fetch. */
  async treesWith(trees: string[], start: string): Promise<Set<string>> {
    const listings = await this.contents(trees);
    return new Set(
      trees.filter((_tree, index) =>
        ['100644', '100755', '120000'].some((mode) => listings[index]?.includes(`${mode} ${start}`)),
      ),
    );
  }

  async isShallow(): Promise<boolean> {
    return (await this.text(['rev-parse', '--is-shallow-repository'])) === 'true';
  }

  async remotes(): Promise<string[]> {
    return (await this.list(['remote', '--verbose'])).map((line) => line.split(/\s/)[1] ?? '');
  }

  /** What a ref of origin points at, given its full name. */
  async remoteCommit(ref: string): Promise<string | undefined> {
    return (await this.ask(['ls-remote', 'origin', ref], NO_PROMPT))?.split('\t')[0] || undefined;
  }

  private async fetch(args: string[]): Promise<void> {
    await this.ask(['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...args], NO_PROMPT);
  }

  /** The commit with this full id, from origin if it is not here. Nothing if origin does not give it. */
  async fetchCommit(sha: string): Promise<string | undefined> {
    // A depth would make a whole clone shallow.
    if (!(await this.commit(sha)))
      await this.fetch([...((await this.isShallow()) ? ['--depth=1'] : []), 'origin', sha]);
    return this.commit(sha);
  }

  /** Makes a shallow clone whole, if origin answers. */
  async fetchHistory(): Promise<void> {
    if (!(await this.isShallow())) return;
    // By the commits at which it is cut off, since HEAD may be one that origin does not have.
    await this.fetch(['--unshallow', 'origin', ...(await this.list(['rev-list', '--max-parents=0', 'HEAD']))]);
  }

  /** The files on disk that differ from a commit, new and deleted ones too, but for reports and the folders in `skip`. */
  async changedSince(commit: string, skip: string[]): Promise<string[]> {
    const changed = await this.list([
      'diff',
      '--name-only',
      '--no-renames',
      '--ignore-submodules=none',
      '-z',
      commit,
      '--',
    ]);
    const untracked = await this.list(['ls-files', '-z', '--others', '--exclude-standard']);
    const inside = skip.filter((folder) => !isInFolder(this.root, folder));
    const isOwn = (path: string): boolean =>
      isReport(path) || inside.some((folder) => isInFolder(join(this.root, path), folder));
    return [...changed, ...untracked.filter((path) => !isOwn(path))];
  }

  /** Whether these paths differ between a commit and another, or the files on disk. */
  async differs(commit: string, other: string | undefined, paths: string[]): Promise<boolean> {
    const pathspecs = ['--', ...paths.map((path) => path || '.')];
    const changed = await this.list(['diff', '--name-only', '-z', commit, ...(other ? [other] : []), ...pathspecs]);
    const untracked = other ? [] : await this.list(['ls-files', '-z', '--others', '--exclude-standard', ...pathspecs]);
    // seatrial's own files are no part of what the chart's users get.
    const isOwn = (path: string): boolean => CONFIG_NAMES.some((name) => name === basename(path)) || isReport(path);
    return ![...changed, ...untracked].every(isOwn);
  }
}
