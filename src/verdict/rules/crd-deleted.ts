import { type Case, isPlainCase, variantOf } from '../../model/case.ts';
import { isKeptOnUninstall, type Mode, type Rendered, shippedCrds, type Variant } from '../../model/chart.ts';
import { leaves, valueAt } from '../../model/data.ts';
import { CRD, type Crd, isKept } from '../../model/kube.ts';
import type { CrdState } from '../../model/outcome.ts';
import { deploys, withdraws } from '../../model/plan.ts';
import type { StepRecord } from '../../model/record.ts';
import { listOf } from '../../model/words.ts';
import { lostCrds } from '../../outcome/losses.ts';
import { naming, type Remedy } from '../advice/advice.ts';
import { BACK_UP } from '../advice/for-users.ts';
import { keepIt } from '../advice/keep.ts';
import { KEEP_FIRST, unhookCrd, valuesOfMode } from '../advice/moves.ts';
import { whoDeletes } from '../advice/suspects.ts';
import { type Cause, type Causes, defineRule, type Fact } from '../cause.ts';
import { fileOf, type JudgedStep, operationOf } from '../judged-step.ts';

const LOSS = 'the CRD and every resource of its kind';

function crdIn(variant: Variant | undefined, name: string): Rendered<Crd> | undefined {
  return variant && shippedCrds(variant).find(({ object }) => object.metadata.name === name);
}

/** Whether a mode other than the default has itself given up the keep that the chart offers for this CRD. */
function turnsKeepOff(underTest: Case, variant: Variant, name: string): boolean {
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
function asksForCleanup(underTest: Case, variant: Variant): boolean {
  return variant.cleansUp && !variantOf(underTest, variant.age, underTest.modes[0].name).cleansUp;
}

/** The manager takes the whole release away, and installs it anew. */
function reinstalls({ before, after }: StepRecord): boolean {
  const [was, is] = [before.releases.first, after.releases.first];
  return was !== null && (!is || is.revision <= was.revision) && was.uid !== is?.uid;
}

function causeOf({ underTest, record, variant, earlier, manager }: JudgedStep, name: string): CauseName {
  if (isPlainCase(underTest))
    return variant.crds.some(({ object }) => object.metadata.name === name) && deploys(record.step.op)
      ? 'forced'
      : 'pruned';
  if (underTest.audience === 'user' && withdraws(record.step.op)) return 'uninstalled';
  if (underTest.audience === 'user' && reinstalls(record)) return 'reinstalled';
  const was = crdIn(earlier, name);
  // A companion chart that comes with this step is another release, so this one has stopped rendering the CRD.
  const now = crdIn(earlier && !earlier.companion ? { ...variant, companion: undefined } : variant, name);
  if (now?.placement === 'hook' && manager.deletesHookCrds) return 'hook-recreated';
  if (earlier && !deploys(record.step.op) && asksForCleanup(underTest, earlier)) return 'cleanup-turned-on';
  if (!earlier || was?.placement !== 'template') return 'deleted-by-other';
  if (withdraws(record.step.op) && manager.release === 'helm' && was.list) {
    if (isKeptOnUninstall(was)) return 'deleted-by-other';
    if (isKept(was.object)) return 'keep-inside-list';
  }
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

/** Something other than the manager deleted the CRD: what owns it, or a hook. */
function suspects({ crd = '', file = 'the chart' }: Fact, judged: JudgedStep): Remedy {
  const owned = [judged.variant, judged.earlier].some(
    (variant) => crdIn(variant, crd)?.object.metadata.ownerReferences,
  );
  return owned
    ? naming('Drop the owner references from the CRD in ', file, ': Kubernetes deletes it with its owner.')
    : whoDeletes(judged, 'the CRD');
}

const FOR_USER = { severity: 'error', remedy: BACK_UP, detail: false } as const;

const lost = (explanation: Cause['explanation'], maintainer: Cause['maintainer']): Cause => ({
  severity: 'error',
  explanation,
  maintainer,
  user: FOR_USER,
});

const byUpgrade = (what: string): string => `${what}, so the upgrade deletes ${LOSS}, and still succeeds.`;

const asked = (explanation: string): Cause => ({
  ...lost(
    explanation,
    (_fact, { variant, earlier = variant }) =>
      `Say in values.yaml that this follows from ${valuesOfMode(earlier.mode)}.`,
  ),
  severity: 'note',
});

const UNKEPT = `templated without keep. Once the release is uninstalled or stops rendering it, ${LOSS} are deleted.`;

const CAUSES = {
  'crd-deleted/moved-to-crds-dir': lost(byUpgrade('moved from templates/ to crds/'), [
    KEEP_FIRST,
    'Leave keep on the copy in crds/ too.',
  ]),
  'crd-deleted/moved-to-hook': lost(byUpgrade('moved from a template to a hook'), KEEP_FIRST),
  'crd-deleted/no-longer-rendered': {
    ...lost(byUpgrade('no longer rendered by the new version'), KEEP_FIRST),
    user: { ...FOR_USER, explanation: byUpgrade('the release no longer renders it') },
  },
  'crd-deleted/hook-recreated': lost(
    (_fact, { manager }) => `shipped as a hook, so ${manager.title} deletes ${LOSS} on every sync.`,
    ({ file }) => unhookCrd(file),
  ),
  'crd-deleted/deleted-by-other': lost(`something that the chart runs or renders deletes ${LOSS}.`, suspects),
  'crd-deleted/cleanup-turned-on': asked(`with the clean-up hook turned on, an uninstall deletes ${LOSS}.`),
  'crd-deleted/keep-turned-off': asked(`with keep turned off, an uninstall or turning CRDs off deletes ${LOSS}.`),
  'crd-deleted/keep-stripped': lost(
    (_fact, { manager }) =>
      `the copy in crds/ lacks keep. ${manager.title} applies it over the live CRD first, which strips the annotation, and then deletes ${LOSS}.`,
    ({ file = 'the crds/ file' }) => naming('Put helm.sh/resource-policy: keep in ', file, ' too.'),
  ),
  'crd-deleted/keep-inside-list': lost(
    `it has keep, but is an item of a List. On an uninstall Helm reads keep only from the List itself, and so deletes ${LOSS}.`,
    ({ file = 'its template' }) =>
      naming(
        'Put helm.sh/resource-policy: keep on the List in ',
        file,
        ' too, or render each CRD as a document of its own.',
      ),
  ),
  'crd-deleted/companion-lacks-keep': lost(
    `the chart of CRDs lacks keep. Taking the CRD over strips the annotation, so the upgrade that follows deletes ${LOSS}.`,
    (_fact, { variant }) =>
      `Put helm.sh/resource-policy: keep on the CRDs in the chart ${variant.companion?.chart.name} too.`,
  ),
  'crd-deleted/keep-too-late': lost(
    `keep arrives too late: the live CRD lacks it, so an upgrade that also stops rendering it deletes ${LOSS}.`,
    'Tell users to upgrade with the CRD still on, so that keep reaches the cluster, and to turn it off afterwards.',
  ),
  'crd-deleted/not-kept': lost(UNKEPT, {
    explanation: (_fact, { underTest: { unusedKeepValues: dead } }) =>
      dead.length > 0 ? `values.yaml offers ${listOf(dead)} but no template reads it, so the CRD is ${UNKEPT}` : UNKEPT,
    remedy: ({ crd = '', file }, { underTest }) => keepIt(underTest, crd, file),
  }),
  'crd-deleted/uninstalled': lost(
    (_fact, { manager }) => `${manager.title} uninstalls the release, which deletes ${LOSS}.`,
    null,
  ),
  'crd-deleted/pruned': lost(
    (_fact, { manager }) => `${manager.title} is no longer given it, and so deletes ${LOSS}.`,
    null,
  ),
  'crd-deleted/forced': lost(
    (_fact, { manager }) =>
      `the API server refuses the change, and ${manager.title} is told to force it, so it deletes ${LOSS}.`,
    null,
  ),
  'crd-deleted/reinstalled': lost(
    (_fact, { manager }) =>
      `the chart or the release gets another name or namespace, so ${manager.title} uninstalls the release and installs it anew, which deletes ${LOSS}.`,
    null,
  ),
} satisfies Causes;

type CauseName = keyof typeof CAUSES extends `crd-deleted/${infer Name}` ? Name : never;

const BLAME: Partial<Record<CauseName, Fact['blame']>> = {
  'moved-to-crds-dir': 'version',
  'moved-to-hook': 'version',
  'no-longer-rendered': 'version',
  'companion-lacks-keep': 'mode',
  'keep-inside-list': 'mode',
  'keep-turned-off': 'mode',
  'not-kept': 'mode',
};

const FATES: Partial<Record<CrdState, string>> = {
  recreated: 'deleted and made again',
  terminating: 'left terminating',
};

export const crdDeleted = defineRule(CAUSES, (judged) =>
  lostCrds(judged.record).map((crd) => {
    const { step } = judged.record;
    const cause = causeOf(judged, crd);
    const [blame, fate] = [BLAME[cause], FATES[judged.outcome.crds[crd] ?? 'deleted'] ?? 'deleted'];
    const detail = `${fate} in ${blame ? operationOf(step, blame) : step.operation}`;
    return { is: `crd-deleted/${cause}` as const, loss: true, crd, file: fileOf(judged, crd), detail, blame };
  }),
);
