import type { Hit } from '../../model/finding.ts';
import { CRD, refKey } from '../../model/kube.ts';
import { deploys } from '../../model/plan.ts';
import { succeeded } from '../../model/record.ts';
import { listOf } from '../../model/words.ts';
import { standingDeployment } from '../../outcome/outcome.ts';
import type { JudgedStep, Rule } from '../rule.ts';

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

export const releaseLost: Rule = (step): Hit[] => {
  const { record, manager } = step;
  const detail = succeeded(record) && !record.after.drifted ? damage(step) : undefined;
  if (!detail) return [];
  if (record.step.op === 'letGo' && manager.controller && manager.uninstalls) {
    const explanation = `When its object is deleted, ${manager.title} uninstalls the release, as its policy says, although another manager has taken over.`;
    return [
      {
        rule: 'release-lost',
        severity: 'note',
        cause: 'uninstalled-on-handover',
        explanation,
        remedy: 'Before a handover, change to a policy that leaves the release in place.',
      },
    ];
  }
  const remedy =
    "Give each hook a name that no rendered object has, and put the release's name in any object that two releases would share.";
  return [
    {
      rule: 'release-lost',
      severity: 'error',
      cause: 'broken-release',
      explanation: 'A step succeeds, and leaves the release broken.',
      remedy,
      detail: `after ${record.step.operation}, ${detail}`,
    },
  ];
};
