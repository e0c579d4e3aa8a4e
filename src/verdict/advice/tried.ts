// Advice that follows from what was tried, so that nothing is advised which was seen to fail.
import { canonical, unique } from '../../model/data.ts';
import type { ManagerPolicy, Step } from '../../model/plan.ts';
import type { StepRecord } from '../../model/record.ts';
import { clip, listOf } from '../../model/words.ts';
import { lossesOf, lostCrds, lostData, samplePairs, unservedInManifest } from '../../outcome/losses.ts';
import type { JudgedStep } from '../judged-step.ts';
import { type Advice, naming } from './advice.ts';

const APPLY = 'run "kubectl apply --server-side --force-conflicts" on the CRDs';

/** What usually helps. Each is said only in a finding where nothing was tried. */
export const UNTRIED = {
  adopt: { guess: true, text: 'Tell users to take ownership once: --take-ownership, or takeOwnership in Crossplane.' },
  force: {
    guess: true,
    text: 'Tell users to force conflicts once: --force-conflicts, or ssaForceConflicts in Crossplane.',
  },
  apply: { guess: true, text: `Tell users to ${APPLY} first.` },
};

/** Why a workaround did not work, to follow "it". */
export function harmOf(last: StepRecord): string {
  const [crds, [data]] = [lostCrds(last), lostData(last)];
  const damaged = [
    ...lossesOf(last).flatMap((loss) => (loss.what === 'sample' || loss.what === 'field' ? loss.crd : [])),
    ...samplePairs(last).flatMap(([was, is]) => (is.refusals.length > was.refusals.length ? is.crd : [])),
  ];
  if (last.error) return `fails with "${clip(last.error.gist, 160)}"`;
  if (crds.length > 0) return `deletes ${listOf(crds)}`;
  if (unservedInManifest(last).length > 0) return 'leaves a release that Helm can neither upgrade nor uninstall';
  if (damaged.length > 0) return `damages existing ${listOf(unique(damaged).sort())}`;
  return data ? `loses ${data.item.ref.kind} ${data.item.ref.name}` : 'changes nothing';
}

function whatToDo({ first, last, flags, op }: Step, original: Step): string {
  const verb = op === 'goBack' ? 'roll back' : op === 'install' ? 'install' : 'upgrade';
  if (op !== original.op) return 'go back by an upgrade to the old version, with the old values';
  const step = flags.length > 0 ? `${verb} once with ${flags.join(' ')}` : verb;
  if (first === 'annotateKeep') return `annotate the live CRDs with keep, ${step}, and then ${APPLY}`;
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
export function fromTried({ tried: all, record: { step }, manager }: JudgedStep, untried: Advice): Advice {
  const tried = all.filter((entry) => entry.step.mode === step.mode && entry.harm !== null);
  const cure = tried.find(({ worked }) => worked);
  const own = tried.filter((entry) => entry.step.policy.name === step.policy.name);
  const tell = (what: string): Advice => naming('Tell ', manager.title, ` users to ${what}.`, 'names');
  if (cure && own.includes(cure)) {
    const { op, flags, first, last } = cure.step;
    const asks = [
      manager.title,
      `${step.op} as ${op}`,
      ...flags,
      ...(first ? ['first'] : []),
      ...(last ? ['last'] : []),
    ];
    return { ...tell(whatToDo(cure.step, step)), asks };
  }
  if (cure) return tell(settingsFor(cure.step.policy, step.policy));
  const [failed] = own.some((entry) => entry.step.flags.length > 0) ? own.toReversed() : own;
  if (!failed) return untried;
  return { text: `Under ${manager.title} in mode ${step.mode}, ${failed.remedy} did not help: it ${failed.harm}.` };
}
