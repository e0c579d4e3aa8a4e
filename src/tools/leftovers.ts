import { lstat, readdir, readFile, readlink, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { PARTIAL_LINK } from './program-cache.ts';
import { until } from './wait.ts';
import { identifyProcess, OWNER_FILE, type Owner, WORKSPACE_PREFIX, WORKSPACE_VARIABLE } from './workspace.ts';

/** The record that a run writes first of all. It is the only proof that a folder is seatrial's, whatever its name. */
async function ownerOf(dir: string): Promise<Owner | undefined> {
  const owner = await readFile(join(dir, OWNER_FILE), 'utf8')
    .then((text) => JSON.parse(text) as Owner | null)
    .catch(() => undefined);
  const isRecordOfRun =
    owner &&
    Number.isInteger(owner.pid) &&
    Object.keys(owner).every((key) => ['pid', 'started', 'pidNamespace'].includes(key));
  return isRecordOfRun ? owner : undefined;
}

/** This user's work folders, of running and of killed runs alike. */
export async function workFolders(): Promise<string[]> {
  const names = (await readdir(tmpdir())).filter((name) => name.startsWith(WORKSPACE_PREFIX));
  const dirs = names.map((name) => resolve(tmpdir(), name));
  const ours = await Promise.all(
    dirs.map(async (dir) => {
      const found = await lstat(dir).catch(() => undefined);
      return found?.isDirectory() && found.uid === process.getuid?.() && (await ownerOf(dir));
    }),
  );
  return dirs.filter((_dir, index) => ours[index]);
}

function signalProcess(pid: number, signal: 0 | 'SIGKILL'): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

/** Whether the run that owns a work folder has ended. In doubt, it has not. */
export async function isAbandoned(dir: string): Promise<boolean> {
  const owner = await ownerOf(dir);
  if (!owner) return false;
  const now = await identifyProcess(owner.pid);
  if (now.pidNamespace !== owner.pidNamespace) return false;
  return !signalProcess(owner.pid, 0) || now.started !== owner.started;
}

/** Ends the processes that the run in this folder started, which carry its name in their environment. */
export async function endProcesses(dir: string): Promise<void> {
  if (process.platform !== 'linux') return;
  const pending = async (): Promise<string | undefined> => {
    const ended: string[] = [];
    for (const pid of (await readdir('/proc')).filter((name) => /^\d+$/.test(name))) {
      const environment = await readFile(`/proc/${pid}/environ`, 'utf8').catch(() => '');
      const ours = environment.split('\0').includes(`${WORKSPACE_VARIABLE}=${dir}`);
      if (ours && signalProcess(Number(pid), 'SIGKILL')) ended.push(pid);
    }
    return ended.length > 0 ? `processes ${ended.join(', ')} are still running` : undefined;
  };
  await until(pending, { seconds: 10 });
}

export async function removeWorkFolder(dir: string): Promise<void> {
  for (const name of (await readdir(dir)).filter((entry) => entry.endsWith(PARTIAL_LINK))) {
    await rm(await readlink(join(dir, name)), { recursive: true, force: true });
  }
  await rm(dir, { recursive: true, force: true, maxRetries: 5 });
}
