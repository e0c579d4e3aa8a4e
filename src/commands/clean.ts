import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { LEDGER_FILE, sweepLedger } from '../cluster/existing/existing.ts';
import { deleteCluster, KIND_RECORD } from '../cluster/kind/cli.ts';
import { messageOf } from '../model/errors.ts';
import { count } from '../model/words.ts';
import { endProcesses, isAbandoned, removeWorkFolder, workFolders } from '../tools/leftovers.ts';
import { CLEAN_ONLY_VARIABLE, type Logger } from '../tools/workspace.ts';
import type { Command } from './command.ts';

/** Undoes what the run with this work folder left. The folder goes last, as it is the record of the rest. */
async function cleanUp(dir: string, log: Logger): Promise<void> {
  await endProcesses(dir);
  for (const name of await readdir(dir)) {
    if (name.endsWith(KIND_RECORD)) log.info(`Deleted the kind cluster ${await deleteCluster(dir, join(dir, name))}`);
    if (name.endsWith(LEDGER_FILE)) await sweepLedger(join(dir, name));
  }
  await removeWorkFolder(dir);
}

export const clean: Command = async (_operands, _given, context) => {
  let [cleaned, alive, failed] = [0, 0, 0];
  const only = process.env[CLEAN_ONLY_VARIABLE];
  for (const dir of (await workFolders()).filter((folder) => !only || folder === only)) {
    if (!only && !(await isAbandoned(dir))) {
      alive++;
      continue;
    }
    try {
      await cleanUp(dir, context.log);
      cleaned++;
    } catch (error) {
      failed++;
      context.log.warn(`Could not clean up ${dir}: ${messageOf(error)}`);
    }
  }
  const text = `Cleaned up after ${count(cleaned, 'run')}.${alive > 0 ? ` Left ${count(alive, 'live run')} alone.` : ''}`;
  await context.present({ exitStatus: failed > 0 ? 3 : 0, text });
};
