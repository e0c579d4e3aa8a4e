// Advice that follows from what was tried, so that nothing is advised which was seen to fail.
import { canonical, unique } from '../../model/data.ts';
import type { ManagerPolicy, Step } from '../../model/plan.ts';
import type { StepRecord } from '../../model/record.ts';
import { clip, listOf } from '../../model/words.ts';
import { lostData } from '../../outcome/data.ts';
import { lostCrds, samplePairs } from '../../outcome/outcome.ts';
import { unservedInManifest } from '../../outcome/paths.ts';
import type { JudgedStep } from '../rule.ts';

const APPLY = 'run "kubectl apply --server-side --force-conflicts" on the CRDs';

/** What usually helps. Each is said only in a finding where nothing was tried. */
export const UNTRIED = {
  adopt: 'Tell users to take ownership once: --take-ownership, or takeOwnership in Crossplane.',
  force: 'Tell users to force conflicts once: --force-conflicts, or ssaForceConflicts in Crossplane.',
  apply: `Tell users to ${APPLY} first.`,
};

/** Why a remedy did not work, to follow "it". */
export function harmOf(remedy: StepRecord): string {
  const [crds, data] = [lostCrds(remedy), lostData(remedy)];
  const damaged = samplePairs(remedy).filter(
    ([was, is]) =>
      is.state !== was.state || is.lost.length > was.lost.length || is.refusals.length > was.refusals.length,
  );
  if (remedy.error) return `fails with "${clip(remedy.error.gist, 160)}"`;
  if (crds.length > 0) return `deletes ${listOf(crds)}`;
  if (unservedInManifest(remedy).length > 0) return 'leaves a release that Helm can neither upgrade nor uninstall';
  if (damaged.length > 0) return `damages existing ${listOf(unique(damaged.map(([{ crd }]) => crd)))}`;
  return data[0] ? `loses ${data[0].holding.ref.kind} ${data[0].holding.ref.name}` : 'does not help';
}

function whatToDo({ first, last, flags, op }: Step, original: Step): string {
  const verb = op === 'goBack' ? 'roll back' : op === 'install' ? 'install' : 'upgrade';
  if (op !== original.op) return 'go back by an upgrade to the old version, with the old values';
  const step = flags.length > 0 ? `${verb} once with ${flags.join(' ')}` : verb;
  return first ? `${APPLY}, and then ${step}` : last ? `${step}, and only then ${APPLY}` : step;
}

/** Another policy, by the settings in which it differs. */
function settingsFor({ manager, name, config }: ManagerPolicy, from: ManagerPolicy): string {
  const changed = Object.entries(config).filter(([key, value]) => canonical(value) !== canonical(from.config[key]));
  const settings = changed.map(([key, value]) => `${key}: ${typeof value === 'string' ? value : canonical(value)}`);
  return settings.length > 0
    ? `set ${listOf(settings, 6)}, as the policy ${manager}:${name} does`
    : `use the policy ${manager}:${name}`;
}

/** What users of this step's manager can do, or why what was tried is no use to them. `untried` where nothing was. */
export function fromTried({ tried: all, record: { step }, manager }: JudgedStep, untried: string): string {
  const tried = all.filter((entry) => entry.step.mode === step.mode && entry.harm !== null);
  const cure = tried.find(({ worked }) => worked);
  const own = tried.filter((entry) => entry.step.policy.name === step.policy.name);
  if (cure && own.includes(cure)) return `Tell ${manager.title} users to ${whatToDo(cure.step, step)}.`;
  if (cure) return `Tell ${manager.title} users to ${settingsFor(cure.step.policy, step.policy)}.`;
  const [failed] = own.some((entry) => entry.step.flags.length > 0) ? own.toReversed() : own;
  if (!failed) return untried;
  return `Under ${manager.title} in mode ${step.mode}, ${failed.remedy} is no cure until this is mended: it ${failed.harm}.`;
}
