// Which of several charts `run` and `plan` take up.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Changes } from '../chart/changed.ts';
import { findCharts, formerCharts } from '../chart/find.ts';
import { isPattern } from '../chart/patterns.ts';
import type { Given } from '../config/options.ts';
import { parseFlags, resolveSettings } from '../config/settings.ts';
import type { Settings } from '../model/settings.ts';
import type { Workspace } from '../tools/workspace.ts';

export type Choice = { chart: string } & (
  | { status: 'wanted'; settings: Settings; reason?: string }
  /** Its settings could not be read, so nor is it known what else its run would read. */
  | { status: 'broken'; error: unknown }
  | { status: 'unchanged' | 'removed' | 'skipped'; reason: string }
);

/** Whether the result is a list of charts. That follows from what was written, and not from what it matches today. */
export function asksForList(operands: string[], given: Given): boolean {
  return operands.length > 1 || operands.some(isPattern) || parseFlags(given).changedSince !== undefined;
}

/** Downloads nothing, and runs no program but git. Each chart has its own config file, under the same flags. */
export async function chooseCharts(
  workspace: Workspace,
  operands: string[],
  given: Given,
): Promise<{ choices: Choice[]; base?: string }> {
  const { changedSince } = parseFlags(given);
  const changes = changedSince === undefined ? undefined : new Changes(workspace, changedSince);
  const choose = async (chart: string): Promise<Choice> => {
    const read = await resolveSettings(chart, given).catch((error: unknown) => ({ error }));
    if ('error' in read) return { chart, status: 'broken', ...read };
    const reason = await changes?.reasonToTry(read);
    return changes && !reason
      ? { chart, status: 'unchanged', reason: 'Nothing that a run would read has changed.' }
      : { chart, status: 'wanted', settings: read, reason };
  };
  const found = await findCharts(operands);
  const choices: Choice[] = [];
  for (const { chart, skipped } of found)
    choices.push(skipped ? { chart, status: 'skipped', reason: skipped } : await choose(chart));
  for (const chart of formerCharts(changes?.deletedCharts ?? [], operands, found)) {
    // One that still has its templates has lost its Chart.yaml by mistake.
    if (existsSync(join(chart, 'templates'))) choices.push(await choose(chart));
    else choices.push({ chart, status: 'removed', reason: 'Deleted, so there is no new version to try.' });
  }
  return { choices, base: changes?.base };
}
