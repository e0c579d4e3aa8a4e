// What someone who only runs a chart could do about a harmful change. Each is tried, so that they can choose.

import type { Situation } from '../../managers/manager.ts';
import { managerNamed } from '../../managers/managers.ts';
import type { Aim, ChangeUnderTest } from '../../model/case.ts';
import { type Age, hasCrdsDir } from '../../model/chart.ts';
import { canonical, mergeValues, uniqueBy } from '../../model/data.ts';
import { CRD, NAMESPACE, type Ref, refKey } from '../../model/kube.ts';
import { deploys, type Step, type Workaround } from '../../model/plan.ts';
import type { StepRecord } from '../../model/record.ts';
import { lostCrds, lostData } from '../../outcome/losses.ts';
import { policyOf } from '../change.ts';
import { deletionsFor } from './deletions.ts';
import { steppingStones } from './stepping-stones.ts';

/** The objects that a step deleted, and that an annotation or a patch might have saved. */
export function deletedBy(record: StepRecord): Ref[] {
  const lost = lostData(record).flatMap(({ fate, item }) => (fate === 'abandoned' ? [] : item.ref));
  // Nothing saves an object from the deletion of its Namespace, and it may need nothing once that is saved.
  const isOwn = ({ kind, name }: Ref): boolean =>
    record.before.deployed.first.some(({ ref }) => ref.kind === kind && ref.name === name);
  const data = lost.filter(
    (ref) => isOwn(ref) || !lost.some(({ kind, name }) => kind === NAMESPACE.kind && name === ref.namespace),
  );
  const crds = lostCrds(record).sort();
  return [...crds.map((name) => ({ ...CRD, name })), ...uniqueBy(data, refKey)];
}

export function workaroundsForChange(
  { detours }: ChangeUnderTest,
  record: StepRecord,
  situation: Situation,
): Workaround[][] {
  const { step } = record;
  const { manager, config } = step.policy;
  const [install] = situation.history;
  const options = managerNamed(manager).forUsers;
  if (!detours || !install || !options) return [];

  const settings = options
    .alternatives(record, situation, config)
    .flatMap(({ policy, helps, ...setting }): Workaround[] => {
      const changed = mergeValues(config, policy);
      if (canonical(changed) === canonical(config)) return [];
      return [{ steps: [{ ...step, policy: policyOf({ manager, policy: changed }, 'changed') }], helps, setting }];
    });
  const [refs, protection] = [deletedBy(record), options.protection(step.op)];
  const byHand = options.appliesCrdsByHand && deploys(step.op) && hasCrdsDir(situation.variant);
  // With the values and the policy that the release has now.
  const via = (ages: Age[], ...helps: Aim[]): Workaround => ({
    steps: [...ages.map((age): Step => ({ ...install.step, op: 'upgrade', operation: 'upgrade', age })), step],
    helps,
  });
  const all: (Workaround | false | undefined)[] = [
    ...deletionsFor(record, situation.variant).map((own): Workaround => ({ steps: [own], helps: ['failure'] })),
    ...settings,
    protection && refs.length > 0 && { steps: [{ ...step, annotate: { ...protection, refs } }], helps: ['loss'] },
    detours.kept && via([detours.kept.age], 'loss'),
    byHand && { steps: [{ ...step, first: 'applyCrds' }], helps: ['staleness', 'failure'] },
    ...steppingStones(detours.between).map((ages) => via(ages, 'loss', 'failure')),
  ];
  return all.flatMap((workaround) =>
    workaround && workaround.helps?.some((aim) => detours.aims.includes(aim)) ? [[workaround]] : [],
  );
}
