import { type ChartUnderTest, type Rendered, shippedCrds, type Variant, variantOf } from '../../model/chart.ts';
import { leaves } from '../../model/data.ts';
import type { CrdState } from '../../model/finding.ts';
import { CRD, type Crd, isKept } from '../../model/kube.ts';
import { deploys } from '../../model/plan.ts';
import type { StepRecord } from '../../model/record.ts';
import { listOf } from '../../model/words.ts';
import { lostCrds } from '../../outcome/outcome.ts';
import { fileOf, type JudgedStep, operationOf, type Rule, type StepHit } from '../rule.ts';

const KEEP_IT = 'Render the annotation helm.sh/resource-policy: keep on each CRD.';
const LOSS = 'the CRD and every resource of its kind';

function crdIn(variant: Variant | undefined, name: string): Rendered<Crd> | undefined {
  return variant && shippedCrds(variant).find(({ object }) => object.metadata.name === name);
}

/** Whether a mode other than the default has itself given up the keep that the chart offers for this CRD. */
function turnsKeepOff(underTest: ChartUnderTest, variant: Variant, name: string): boolean {
  const unkept = (crd: Rendered<Crd> | undefined): boolean => crd?.placement === 'template' && !isKept(crd.object);
  const inModes = underTest.modes.map((mode) => crdIn(variantOf(underTest, variant.age, mode.name), name));
  if (variant.mode === underTest.modes[0] || !unkept(crdIn(variant, name)) || unkept(inModes[0])) return false;
  const saysSo = leaves(variant.mode.values).some(([path, value]) => value === false && /keep/i.test(path.join('.')));
  return saysSo || inModes.some((crd) => crd !== undefined && isKept(crd.object));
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
  | 'keep-too-late'
  | 'keep-turned-off'
  | 'not-kept';

function causeOf({ underTest, record, variant, earlier, manager }: JudgedStep, name: string): LossCause {
  const [was, now] = [crdIn(earlier, name), crdIn(variant, name)];
  if (now?.placement === 'hook' && manager.deletesHookCrds) return 'hook-recreated';
  if (earlier && !deploys(record.step.op) && asksForCleanup(underTest, earlier)) return 'cleanup-turned-on';
  if (!earlier || was?.placement !== 'template') return 'deleted-by-other';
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

const byUpgrade = (what: string): Wording => ({
  explanation: `${what}, so the upgrade deletes ${LOSS}, and still succeeds.`,
  remedy:
    'Release one version that still templates the CRD, with helm.sh/resource-policy: keep, and make this change in the next.',
  blame: 'version',
});

const WORDINGS: Record<LossCause, (step: JudgedStep) => Wording> = {
  'moved-to-crds-dir': () => byUpgrade('moved from templates/ to crds/'),
  'moved-to-hook': () => byUpgrade('moved from a template to a hook'),
  'no-longer-rendered': () => byUpgrade('no longer rendered by the new version'),
  'hook-recreated': ({ manager }) => ({
    explanation: `shipped as a hook, so ${manager.title} deletes ${LOSS} on every sync.`,
    remedy: 'Make it an ordinary template with helm.sh/resource-policy: keep.',
  }),
  'deleted-by-other': () => ({
    explanation: `something that the chart runs or renders deletes ${LOSS}.`,
    remedy: "Check the chart's hooks, and the CRD's owner references.",
  }),
  'cleanup-turned-on': () => ({
    severity: 'note',
    explanation: `with the clean-up hook turned on, an uninstall deletes ${LOSS}.`,
    remedy: 'Say so beside the value that turns the hook on.',
  }),
  'keep-stripped': ({ manager }) => ({
    explanation: `the copy in crds/ lacks keep. ${manager.title} applies it over the live CRD first, which strips the annotation, and then deletes ${LOSS}.`,
    remedy: 'Put helm.sh/resource-policy: keep in the crds/ file too.',
  }),
  'keep-too-late': () => ({
    explanation: `keep arrives too late: the live CRD lacks it, so an upgrade that also stops rendering it deletes ${LOSS}.`,
    remedy:
      'Tell users to upgrade with the CRD still on, so that keep reaches the cluster, and to turn it off afterwards.',
  }),
  'keep-turned-off': () => ({
    severity: 'note',
    explanation: `with keep turned off, an uninstall or turning CRDs off deletes ${LOSS}.`,
    remedy: 'Say so beside the value that turns keep off.',
    blame: 'mode',
  }),
  'not-kept': ({ underTest: { unusedKeepValues: unused } }) => {
    const dead =
      unused.length > 0 ? `values.yaml offers ${listOf(unused)} but no template reads it, so the CRD is ` : '';
    return {
      explanation: `${dead}templated without keep. Once the release is uninstalled or stops rendering it, ${LOSS} are deleted.`,
      remedy: KEEP_IT,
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
    const wording = WORDINGS[cause](judged);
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
