import { setMaxListeners } from 'node:events';
import { mkdir, mkdtemp, readFile, readlink, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf } from '../model/errors.ts';

export interface Logger {
  info(line: string): void;
  warn(line: string): void;
}

/** What the command line or the action lends to a command. */
export interface Host {
  log: Logger;
  signal: AbortSignal;
  /** Told the work folder before anything is started, so that a later process can clean up after a kill. */
  onWorkspace?(dir: string): void;
}

export const WORKSPACE_PREFIX = 'seatrial-run-';
/** Set in every child process, which is how `clean` knows them. */
export const WORKSPACE_VARIABLE = 'SEATRIAL_WORK_DIR';
/** Names the one work folder for `clean` to undo, even if its run lives on, as a cancelled one does in a container. */
export const CLEAN_ONLY_VARIABLE = 'SEATRIAL_CLEAN_ONLY';
export const OWNER_FILE = 'owner.json';

export interface Owner {
  pid: number;
  /** Linux only: with the pid, these tell a process from a later one with the same number. */
  started?: string;
  pidNamespace?: string;
}

export async function identifyProcess(pid: number): Promise<Owner> {
  if (process.platform !== 'linux') return { pid };
  const stat = await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => '');
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const started = fields[0] === 'Z' ? undefined : fields[19];
  return { pid, started, pidNamespace: await readlink('/proc/self/ns/pid') };
}

/** One command's work folder, and the things to undo when it ends. */
export class Workspace implements AsyncDisposable {
  log: Logger;
  readonly signal: AbortSignal;
  private readonly ending = new AbortController();
  private readonly undo: (() => Promise<unknown>)[] = [];
  private names = 0;

  private constructor(
    readonly dir: string,
    host: Host,
  ) {
    this.log = host.log;
    this.signal = AbortSignal.any([host.signal, this.ending.signal]);
    setMaxListeners(0, this.signal);
  }

  static async open(host: Host): Promise<Workspace> {
    const dir = await mkdtemp(resolve(tmpdir(), WORKSPACE_PREFIX));
    host.onWorkspace?.(dir);
    await writeFile(join(dir, OWNER_FILE), JSON.stringify(await identifyProcess(process.pid)));
    return new Workspace(dir, host);
  }

  /** A path in the work folder that nothing else uses. */
  path(name: string): string {
    return join(this.dir, `${++this.names}-${name}`);
  }

  async folder(name: string): Promise<string> {
    const path = this.path(name);
    await mkdir(path);
    return path;
  }

  async file(name: string, content: string | Uint8Array): Promise<string> {
    const path = this.path(name);
    await writeFile(path, content, { mode: 0o600 });
    return path;
  }

  /** Registers an undoing, and returns it for whoever finishes early. It runs once either way. */
  defer(undo: () => Promise<unknown>): () => Promise<unknown> {
    let running: Promise<unknown> | undefined;
    const once = (): Promise<unknown> => (running ??= undo());
    this.undo.push(once);
    return once;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.ending.abort(new Error('the run ended'));
    const failures: string[] = [];
    while (this.undo.length > 0) {
      const results = await Promise.allSettled(this.undo.splice(0).map((undo) => undo()));
      failures.push(...results.flatMap((result) => (result.status === 'rejected' ? [messageOf(result.reason)] : [])));
    }
    // The folder is the record of what is left, so it stays until `clean` has succeeded.
    if (failures.length > 0) this.log.warn(`Could not clean up: ${failures.join('; ')}. Run "seatrial clean".`);
    else await rm(this.dir, { recursive: true, force: true, maxRetries: 5 });
  }
}
