import {
  access,
  chmod,
  constants,
  copyFile,
  mkdir,
  readdir,
  readFile,
  rename,
  rm,
  stat,
  symlink,
  writeFile,
} from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import semver from 'semver';
import { messageOf } from '../model/errors.ts';
import type { ProgramName } from './catalog.ts';
import type { Workspace } from './workspace.ts';

export interface Program {
  path: string;
  version: string;
}

/** In a work folder: a link to a half-written file in the cache, for `clean` to follow. */
export const PARTIAL_LINK = 'partial-program';

/** Beside a program: how many bytes it had when it was stored. */
const SIZE_FILE = 'size';

/** Whether a stored program is whole and can be run. */
async function isUsable(path: string): Promise<boolean> {
  try {
    const { size, mode } = await stat(path);
    // A zip file, in which some CI systems keep a folder, drops the permission.
    if (!(mode & constants.S_IXUSR)) await chmod(path, 0o755);
    await access(path, constants.X_OK);
    return (await readFile(join(dirname(path), SIZE_FILE), 'utf8')) === String(size);
  } catch {
    return false;
  }
}

/** Programs that were fetched before, each as `NAME/VERSION/NAME`. Runs share it without a lock. */
export class ProgramCache {
  private readonly dir = resolve(
    process.env.SEATRIAL_CACHE_DIR || envPaths('seatrial', { suffix: '' }).cache,
    'programs',
  );
  private warned = false;

  constructor(private readonly workspace: Workspace) {}

  /** The newest version that fits and is whole. */
  async find(name: ProgramName, fits: string): Promise<Program | undefined> {
    const versions = await readdir(join(this.dir, name)).catch(() => []);
    for (const version of semver.rsort(versions.filter((entry) => semver.satisfies(entry, fits)))) {
      const program = { path: join(this.dir, name, version, name), version };
      if (await isUsable(program.path)) return program;
      this.workspace.log.info(`Not using ${program.path}, which is missing, cut short or cannot be run`);
    }
    return undefined;
  }

  /** Returns the cache's copy. Where the cache cannot be written, the program is used from where it is. */
  async keep(name: ProgramName, program: Program): Promise<Program> {
    try {
      return await this.store(name, program);
    } catch (error) {
      this.workspace.signal.throwIfAborted();
      if (!this.warned)
        this.workspace.log.warn(
          `Programs cannot be kept in ${this.dir}, so each run fetches them again (${messageOf(error)}). Set SEATRIAL_CACHE_DIR to a folder that can be written.`,
        );
      this.warned = true;
      return program;
    }
  }

  /** A version's folder appears whole or not at all, and a damaged one has its files replaced whole. */
  private async store(name: ProgramName, { path, version }: Program): Promise<Program> {
    const home = join(this.dir, name, version);
    const stored = { path: join(home, name), version };
    await mkdir(dirname(home), { recursive: true });
    const link = this.workspace.path(PARTIAL_LINK);
    const partial = join(this.dir, name, `.${basename(this.workspace.dir)}-${basename(link)}`);
    await symlink(partial, link);
    try {
      await mkdir(partial);
      await copyFile(path, join(partial, name));
      await access(join(partial, name), constants.X_OK);
      await writeFile(join(partial, SIZE_FILE), String((await stat(path)).size));
      await rename(partial, home).catch(async (error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOTEMPTY' && error.code !== 'EEXIST') throw error;
        if (await isUsable(stored.path)) return;
        for (const file of [name, SIZE_FILE]) await rename(join(partial, file), join(home, file));
      });
    } finally {
      await rm(partial, { recursive: true, force: true });
    }
    return stored;
  }
}
