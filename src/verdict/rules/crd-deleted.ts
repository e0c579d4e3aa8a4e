import {
  type ChartUnderTest,
  type Mode,
  type Rendered,
  shippedCrds,
  type Variant,
  variantOf,
} from '../../model/chart.ts';
import { leaves, valueAt } from '../../model/data.ts';
import type { CrdState } from '../../model/finding.ts';
import { CRD, type Crd, isKept } from '../../model/kube.ts';
import { deploys } from '../../model/plan.ts';
import type { StepRecord } from '../../model/record.ts';
import { listOf } from '../../model/words.ts';
import { lostCrds } from '../../outcome/outcome.ts';
import { keepIt } from '../advice/keep.ts';
import { KEEP_FIRST, unhookCrd, valuesOfMode } from '../advice/moves.ts';
import { whoDeletes } from '../advice/suspects.ts';
import { fileOf, type JudgedStep, operationOf, type Rule, type StepHit } from '../rule.ts';

const LOSS = 'the CRD and every resource of its kind';

function crdIn(variant: Variant | undefined, name: string): Rendered<Crd> | undefined {
  return variant && shippedCrds(variant).find(({ object }) => object.metadata.name === name);
}

/** Whether a mode other than the default has itself given up the keep that the chart offers for this CRD. */
function turnsKeepOff(underTest: ChartUnderTest, variant: Variant, name: string): boolean {
  const unkept = (crd: Rendered<Crd> | undefined): boolean => crd?.placement === 'template' && !isKept(crd.object);
  const isKeptIn = (crd: Rendered<Crd> | undefined): boolean => crd !== undefined && isKept(crd.object);
  const inModes = underTest.modes.map((mode) => crdIn(variantOf(underTest, variant.age, mode.name), name));
  if (variant.mode === underTest.modes[0] || !unkept(crdIn(variant, name)) || unkept(inModes[0])) return false;
  const saysSo = leaves(variant.mode.values).some(([path, value]) => value === false && /keep/i.test(path.join('.')));
  // Where keep takes these values and more, it is off until someone turns it on.
  const addsTo = ({ values }: Mode): boolean =>
    leaves(values).length > leaves(variant.mode.values).length &&
    leaves(variant.mode.values).every(([path, value]) => valueAt(values, path) === value);
  return saysSo || underTest.modes.some((mode, index) => isKeptIn(inModes[index]) && !addsTo(mode));
}

/** Whether a mode other than the default adds a hook that deletes CRDs. */
function asksForCleanup(underTest: ChartUnderTest, variant: Variant): boolean {
  return variant.cleansUp && !variantOf(underTest, variant.age, underTest.modes[0].name).cleansUp;
}

type LossCause =
  | 'hook-recreated'
  | 'deleted-by-other'
  | 'cleanup-turned-on'
  | 'moved-to-crds-dir'
  | 'moved-to-hook'
  | 'no-longer-rendered'
  | 'keep-stripped'
  | 'companion-lacks-keep'
  | 'keep-too-late'
  | 'keep-turned-off'
  | 'not-kept';

function causeOf({ underTest, record, variant, earlier, manager }: JudgedStep, name: string): LossCause {
  const was = crdIn(earlier, name);
  // A companion chart that comes with this step is another release, so this one has stopped rendering the CRD.
  const now = crdIn(earlier && !earlier.companion ? { ...variant, companion: undefined } : variant, name);
  if (now?.placement === 'hook' && manager.deletesHookCrds) return 'hook-recreated';
  if (earlier && !deploys(record.step.op) && asksForCleanup(underTest, earlier)) return 'cleanup-turned-on';
  if (!earlier || was?.placement !== 'template') return 'deleted-by-other';
  const taken = variant.companion?.crds.find(({ object }) => object.metadata.name === name);
  if (isKept(was.object) && !earlier.companion && taken && !isKept(taken.object)) return 'companion-lacks-keep';
  if (isKept(was.object)) return now?.placement === 'crds' ? 'keep-stripped' : 'deleted-by-other';
  // Helm deletes nothing that it still templates, except on an uninstall.
  if (now?.placement === 'template' && deploys(record.step.op) && !isConditional(record, name))
    return 'deleted-by-other';

  if (earlier.age > variant.age) {
    // Had the mode stayed the same, would the new version still have templated it?
    const mode = earlier.lacksMode ? underTest.modes[0].name : earlier.mode.name;
    const unswitched = crdIn(variantOf(underTest, variant.age, mode), name);
    if (unswitched?.placement !== 'template' || now?.placement === 'template')
      return now?.placement === 'crds'
        ? 'moved-to-crds-dir'
        : now?.placement === 'hook'
          ? 'moved-to-hook'
          : 'no-longer-rendered';
    if (isKept(unswitched.object)) return 'keep-too-late';
  }
  return turnsKeepOff(underTest, earlier, name) && (!now || !deploys(record.step.op)) ? 'keep-turned-off' : 'not-kept';
}

/** Whether the release has stopped holding a CRD that renders without a cluster, as one behind `lookup` can. */
function isConditional({ step, after }: StepRecord, name: string): boolean {
  return !after.deployed[step.slot].some(({ ref }) => ref.kind === CRD.kind && ref.name === name);
}

type Wording = Pick<StepHit, 'explanation' | 'remedy' | 'blame'> & Partial<Pick<StepHit, 'severity'>>;

const byUpgrade = (what: string, remedy = KEEP_FIRST): Wording => ({
  explanation: `${what}, so the upgrade deletes ${LOSS}, and still succeeds.`,
  remedy,
  blame: 'version',
});

/** Something other than the manager deleted the CRD: what owns it, or a hook. */
function suspects(judged: JudgedStep, crd: string): string {
  const { variant, earlier } = judged;
  if ([variant, earlier].some((own) => crdIn(own, crd)?.object.metadata.ownerReferences))
    return `Drop the owner references from the CRD in ${fileOf(judged, crd) ?? 'the chart'}: Kubernetes deletes it with its owner.`;
  return whoDeletes(judged, 'the CRD');
}

const WORDINGS: Record<LossCause, (step: JudgedStep, crd: string) => Wording> = {
  'moved-to-crds-dir': () =>
    byUpgrade('moved from templates/ to crds/', `${KEEP_FIRST} Leave keep on the copy in crds/ too.`),
  'moved-to-hook': () => byUpgrade('moved from a template to a hook'),
  'no-longer-rendered': () => byUpgrade('no longer rendered by the new version'),
  'hook-recreated': (judged, crd) => ({
    explanation: `shipped as a hook, so ${judged.manager.title} deletes ${LOSS} on every sync.`,
    remedy: unhookCrd(fileOf(judged, crd)),
  }),
  'deleted-by-other': (judged, crd) => ({
    explanation: `something that the chart runs or renders deletes ${LOSS}.`,
    remedy: suspects(judged, crd),
  }),
  'cleanup-turned-on': ({ variant, earlier = variant }) => ({
    severity: 'note',
    explanation: `with the clean-up hook turned on, an uninstall deletes ${LOSS}.`,
    remedy: `Say in values.yaml that this follows from ${valuesOfMode(earlier.mode)}.`,
  }),
  'keep-stripped': (judged, crd) => ({
    explanation: `the copy in crds/ lacks keep. ${judged.manager.title} applies it over the live CRD first, which strips the annotation, and then deletes ${LOSS}.`,
    remedy: `Put helm.sh/resource-policy: keep in ${fileOf(judged, crd) ?? 'the crds/ file'} too.`,
  }),
  'companion-lacks-keep': ({ variant }) => ({
    explanation: `the chart of CRDs lacks keep. Taking the CRD over strips the annotation, so the upgrade that follows deletes ${LOSS}.`,
    remedy: `Put helm.sh/resource-policy: keep on the CRDs in the chart ${variant.companion?.chart.name} too.`,
    blame: 'mode',
  }),
  'keep-too-late': () => ({
    explanation: `keep arrives too late: the live CRD lacks it, so an upgrade that also stops rendering it deletes ${LOSS}.`,
    remedy:
      'Tell users to upgrade with the CRD still on, so that keep reaches the cluster, and to turn it off afterwards.',
  }),
  'keep-turned-off': ({ variant, earlier = variant }) => ({
    severity: 'note',
    explanation: `with keep turned off, an uninstall or turning CRDs off deletes ${LOSS}.`,
    remedy: `Say in values.yaml that this follows from ${valuesOfMode(earlier.mode)}.`,
    blame: 'mode',
  }),
  'not-kept': (judged, crd) => {
    const unused = judged.underTest.unusedKeepValues;
    const dead =
      unused.length > 0 ? `values.yaml offers ${listOf(unused)} but no template reads it, so the CRD is ` : '';
    return {
      explanation: `${dead}templated without keep. Once the release is uninstalled or stops rendering it, ${LOSS} are deleted.`,
      remedy: keepIt(judged.underTest, crd, fileOf(judged, crd)),
      blame: 'mode',
    };
  },
};

const FATES: Partial<Record<CrdState, string>> = {
  recreated: 'deleted and made again',
  terminating: 'left terminating',
};

export const crdDeleted: Rule = (judged) =>
  lostCrds(judged.record).map((crd) => {
    const { step } = judged.record;
    const cause = causeOf(judged, crd);
    const wording = WORDINGS[cause](judged, crd);
    const fate = FATES[judged.outcome.crds[crd] ?? 'deleted'] ?? 'deleted';
    const detail = `${fate} in ${wording.blame ? operationOf(step, wording.blame) : step.operation}`;
    return {
      rule: 'crd-deleted',
      severity: 'error',
      cause,
      loss: true,
      crd,
      file: fileOf(judged, crd),
      detail,
      ...wording,
    };
  });
