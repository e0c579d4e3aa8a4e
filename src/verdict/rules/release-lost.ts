import { CRD, refKey } from '../../model/kube.ts';
import { deploys } from '../../model/plan.ts';
import { succeeded } from '../../model/record.ts';
import { listOf } from '../../model/words.ts';
import { standingDeployment } from '../../outcome/outcome.ts';
import { STAY } from '../advice/for-users.ts';
import { defineRule } from '../cause.ts';
import type { JudgedStep } from '../judged-step.ts';

/** What is wrong with the first release, or with the one that the step has just installed. */
function damage({ record, history }: JudgedStep): string | undefined {
  const { step, before, after } = record;
  const owner = deploys(step.op) && record.status === 'done' ? record : standingDeployment([...history, record]);
  if (!owner) return undefined;
  const { slot, policy } = owner.step;
  const status = after.releases[slot]?.status ?? 'absent';
  if (policy.traits.release !== 'none' && status !== 'deployed') return `the release is ${status}`;
  // What an outsider took away is the scenario's own doing.
  const excused = new Set(after.drift ? before.absent[slot].map(refKey) : []);
  const absent = after.absent[slot].filter(
    (ref) => ref.kind !== 'Job' && ref.kind !== CRD.kind && !excused.has(refKey(ref)),
  );
  return absent.length > 0 ? `${listOf(absent.map(({ kind, name }) => `${kind} ${name}`))} went missing` : undefined;
}

export const releaseLost = defineRule(
  {
    'release-lost/broken-release': {
      severity: 'error',
      explanation: 'A step succeeds, and leaves the release broken.',
      maintainer:
        "Give each hook a name that no rendered object has, and put the release's name in any object that two releases would share.",
      user: STAY,
    },
    'release-lost/uninstalled-on-handover': {
      severity: 'note',
      explanation: (_fact, { manager }) =>
        `When its object is deleted, ${manager.title} uninstalls the release, as its policy says, although another manager has taken over.`,
      maintainer: 'Before a handover, change to a policy that leaves the release in place.',
      user: null,
    },
  },
  (step) => {
    const { record, manager } = step;
    const detail = succeeded(record) && !record.after.drifted ? damage(step) : undefined;
    if (!detail) return [];
    return record.step.op === 'letGo' && manager.controller && manager.uninstalls
      ? [{ is: 'release-lost/uninstalled-on-handover' }]
      : [{ is: 'release-lost/broken-release', detail: `after ${record.step.operation}, ${detail}` }];
  },
);
