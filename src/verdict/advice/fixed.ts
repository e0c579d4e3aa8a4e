// What to say of a field that cannot change.

import { fieldPath } from '../../model/data.ts';
import type { Failure, FixedField } from '../../model/failure.ts';
import { itemNamed, titleOf } from '../../model/inventory.ts';
import type { Deletion } from '../../model/plan.ts';
import { deleteCommands } from '../../model/replay.ts';
import { clip, toPaste } from '../../model/words.ts';
import { holdsData } from '../../outcome/lost-data.ts';
import type { JudgedStep, Tried } from '../judged-step.ts';
import type { Remedy } from './advice.ts';

export function describeFixed({ ref, path, was, now }: FixedField): string {
  const shown = (value: unknown): string => (value === undefined ? 'nothing' : clip(JSON.stringify(value), 120));
  return `${titleOf(ref)}: ${fieldPath(path)} changes from ${shown(was)} to ${shown(now)}`;
}

/** The commands, each on a line of its own, after words such as "tell users to". */
export function deletingFirst(deletions: Deletion[]): string {
  const commands = deletions.map(deleteCommands);
  const [before, after] = [commands.flatMap((own) => own.before), commands.flatMap((own) => own.after)];
  const afterwards =
    after.length > 0 ? ['Once the new pods are ready, this removes the old ones:', ...after.map(toPaste)] : [];
  return ['run this before the upgrade:', ...before.map(toPaste), ...afterwards].join('\n');
}

const KEEP_IT = 'Keep the field as it was, with no version in it.';
const JOB = 'A Job cannot change at all, so make it a hook, or put the version in its name.';
const CLAIMS = 'Claims that are already there do not change with their template.';

function byDeleting({ step: { deleteFirst = [] }, worked, remedy, harm }: Tried): Remedy {
  if (worked) return `Otherwise tell users to ${deletingFirst(deleteFirst)}\n`;
  return harm ? `Do not tell users to get past this by ${remedy}: the upgrade then runs, but does other harm.` : [];
}

export function pastFixedFields({ tried, record }: JudgedStep, { fixed = [] }: Failure): Remedy {
  const way = tried.find(({ step, taken }) => step.deleteFirst && taken[0].status === 'done');
  const holder = fixed
    .map(({ ref }) => itemNamed(record.before.inventory, ref))
    .find((item) => item && holdsData(item));
  return [
    fixed.length === 0 || fixed.some(({ ref }) => ref.kind !== 'Job') ? KEEP_IT : [],
    fixed.some(({ ref }) => ref.kind === 'Job') ? JOB : [],
    fixed.some(({ path }) => path[1] === 'volumeClaimTemplates' && path[3] === 'spec') ? CLAIMS : [],
    holder ? `Deleting ${titleOf(holder.ref)} is no way through, since it holds data.` : [],
    way ? byDeleting(way) : [],
  ].flat();
}
