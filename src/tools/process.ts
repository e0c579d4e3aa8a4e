import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { execa } from 'execa';
import { CouldNotTell } from '../model/errors.ts';
import { LIMITS } from '../model/limits.ts';
import { clip, tail } from '../model/words.ts';
import { WORKSPACE_VARIABLE } from './workspace.ts';

/** The part of a workspace that a process needs. Cleaning up passes no signal, as it must outlast one. */
export interface Scope {
  dir: string;
  signal?: AbortSignal;
}

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  input?: string;
  seconds?: number;
}

export interface Ran {
  ok: boolean;
  stdout: string;
  stderr: string;
}

/** The program outran its deadline or its output limit. */
export class Overrun extends CouldNotTell {}

/** For a Go program: it collects garbage a third as often, which saves a fifth of its CPU, until it nears a limit. */
export function roomyHeap(mebibytes: number): RunOptions['env'] {
  return { GOGC: '300', GOMEMLIMIT: `${mebibytes}MiB` };
}

function killGroup(pid: number | undefined): void {
  try {
    if (pid) process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}

/** Runs a program to its end. Only an exit status is a result: a kill or a missed deadline throws. */
export async function run(scope: Scope, program: string, args: string[], options: RunOptions = {}): Promise<Ran> {
  const { cwd, env, input = '', seconds = 600 } = options;
  scope.signal?.throwIfAborted();
  const child = execa(program, args, {
    cwd,
    input,
    env: { ...env, [WORKSPACE_VARIABLE]: scope.dir },
    // In a group of its own, so that what it starts can be ended with it.
    detached: true,
    reject: false,
    timeout: seconds * 1000,
    cancelSignal: scope.signal,
    killSignal: 'SIGKILL',
    maxBuffer: LIMITS.renderBytes,
  });
  child.once('exit', () => killGroup(child.pid));
  const result = await child;
  scope.signal?.throwIfAborted();
  const name = basename(program);
  if (result.timedOut) throw new Overrun(`${name} did not finish in ${seconds} s`);
  if (result.isMaxBuffer) throw new Overrun(`${name} printed more than ${LIMITS.renderBytes} bytes`);
  if (result.signal) throw new CouldNotTell(`${name} was killed by ${result.signal}`);
  if (result.exitCode === undefined) throw new CouldNotTell(`${name} could not be started: ${result.code}`);
  return { ok: result.exitCode === 0, stdout: result.stdout, stderr: result.stderr };
}

/** Runs a program that has no good reason to fail, and returns what it printed. */
export async function output(scope: Scope, program: string, args: string[], options?: RunOptions): Promise<string> {
  const ran = await run(scope, program, args, options);
  if (!ran.ok) throw new CouldNotTell(`${basename(program)} ${args[0]} failed: ${tail(ran.stderr.trim(), 2000)}`);
  return ran.stdout;
}

export interface Server {
  pid: number | undefined;
  /** Settles when it stops, with an error that says how. */
  ended: Promise<CouldNotTell>;
  stop(): Promise<void>;
}

/** Since 3.5, etcd logs in JSON, where the message and its cause are a small part of the line. */
function gist(line: string): string {
  return /"msg":"(.*?)",.*?"error":"(.*?)"[,}]/.exec(line)?.slice(1).join(': ') ?? line;
}

export function serve(scope: Scope, program: string, args: string[], env?: RunOptions['env']): Server {
  scope.signal?.throwIfAborted();
  const child = execa(program, args, {
    env: { ...env, [WORKSPACE_VARIABLE]: scope.dir },
    stdin: 'ignore',
    stdout: 'ignore',
    buffer: false,
    reject: false,
  });
  // The last line before any Go stack trace says why it stopped.
  let lastWords = '';
  let inTrace = false;
  createInterface({ input: child.stderr }).on('line', (line) => {
    inTrace ||= /^(goroutine \d+ .*:$|\[signal )/.test(line);
    // etcd then panics with the message alone.
    const repeats = lastWords.startsWith(line.replace(/^panic: /, ''));
    if (!inTrace && !repeats) lastWords = clip(gist(line), 400);
  });
  return {
    pid: child.pid,
    ended: child.then(
      ({ signal }) =>
        new CouldNotTell(`${basename(program)} ${signal ? `was killed by ${signal}` : `stopped: ${lastWords}`}`),
    ),
    async stop(): Promise<void> {
      child.kill('SIGKILL');
      await child;
    },
  };
}
