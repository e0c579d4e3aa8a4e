// What someone who only runs a chart can do about a harmful change. Each is a trial of its own.
import { dump } from 'js-yaml';
import semver from 'semver';
import type { Age, Variant } from '../../model/chart.ts';
import { canonical, mergeValues, unique, uniqueBy, type Values } from '../../model/data.ts';
import type { ChartRef, Deployment } from '../../model/declared.ts';
import type { RuleId } from '../../model/finding.ts';
import { CRD, KEEP, type Ref, refKey } from '../../model/kube.ts';
import { annotating } from '../../model/patches.ts';
import type { Annotating, Step, Trial } from '../../model/plan.ts';
import type { StepRecord } from '../../model/record.ts';
import { annotateCommands, SERVER_SIDE_APPLY } from '../../model/replay.ts';
import { toPaste } from '../../model/words.ts';
import { lostData } from '../../outcome/data.ts';
import { lostCrds } from '../../outcome/outcome.ts';
import { type Move, policyOf, stepOf } from './trial.ts';

export interface Cure {
  /** To follow "Tried". */
  title: string;
  advice: string;
  /** The findings that it may help with. */
  aims: RuleId[];
  /** What is deployed before the change is made. */
  via?: Deployment[];
  /** Laid over the release's policy. */
  policy?: Values;
  step?: Pick<Step, 'annotate' | 'first'>;
}

const LOSSES: RuleId[] = ['crd-deleted', 'data-lost', 'resource-deleted', 'resource-dropped', 'sample-deleted'];
const STALENESS: RuleId[] = ['crd-stale', 'crd-missing', 'resource-damaged'];
const FAILURES: RuleId[] = ['operation-failed'];

function setting(title: string, where: string, policy: Values, aims: RuleId[]): Cure {
  return { title, advice: `Set ${title} in the ${where}.`, policy, aims };
}

/** Other settings of the same manager, as its own manifest spells them. */
function settingsFor({ from, to }: Move, { error, after }: StepRecord, hasCrdsDir: boolean): Cure[] {
  const { manager, policy } = to ?? from;
  if (!to) {
    const orphan = { deletionPolicy: 'Orphan', managementPolicies: ['Observe', 'Create', 'Update'] };
    const advice =
      'First merge a pull request that sets spec.managementPolicies to [Observe, Create, Update]. The release then stays.';
    return manager === 'crossplane'
      ? [{ title: 'managementPolicies without Delete', advice, policy: orphan, aims: LOSSES }]
      : [];
  }
  const refused = error?.kind === 'ownership' || error?.kind === 'conflict';
  const { version } = policy;
  const reinstalled =
    after.releases.first?.revision === 1 && typeof version === 'string' && semver.gte(version, '2.9.0');
  const cures: Record<string, (Cure | false)[]> = {
    flux: [
      hasCrdsDir &&
        setting('spec.upgrade.crds: CreateReplace', 'HelmRelease', { upgrade: { crds: 'CreateReplace' } }, [
          ...STALENESS,
          ...FAILURES,
        ]),
      refused &&
        setting(
          'spec.upgrade.disableTakeOwnership: false',
          'HelmRelease',
          { upgrade: { disableTakeOwnership: false } },
          FAILURES,
        ),
      reinstalled &&
        setting(
          'spec.upgrade.chartNameChangeStrategy: InPlaceUpdate',
          'HelmRelease',
          { upgrade: { chartNameChangeStrategy: 'InPlaceUpdate' } },
          LOSSES,
        ),
    ],
    argocd: [
      setting('the sync option ServerSideApply=true', 'Application', { serverSideApply: true }, FAILURES),
      setting('the sync option Replace=true', 'Application', { replace: true }, FAILURES),
    ],
    crossplane: [
      refused &&
        setting(
          'takeOwnership and ssaForceConflicts',
          "Release's forProvider",
          { takeOwnership: true, ssaForceConflicts: true },
          FAILURES,
        ),
    ],
    helm: [
      refused && {
        title: '--take-ownership --force-conflicts',
        advice: 'Upgrade once with --take-ownership --force-conflicts.',
        policy: { upgradeFlags: ['--take-ownership', '--force-conflicts'] },
        aims: FAILURES,
      },
    ],
  };
  return (cures[manager] ?? [])
    .filter((cure) => cure !== false)
    .filter((cure) => canonical(mergeValues(policy, cure.policy ?? {})) !== canonical(policy));
}

function lostIn(record: StepRecord): Ref[] {
  const data = lostData(record).filter(({ fate }) => fate !== 'abandoned');
  return [
    ...lostCrds(record)
      .sort()
      .map((name) => ({ ...CRD, name })),
    ...uniqueBy(
      data.map(({ holding }) => holding.ref),
      refKey,
    ),
  ];
}

function annotation(annotate: Annotating): Cure {
  return {
    title: `annotating them with ${annotate.key}=${annotate.value} first`,
    advice: ['Before you merge, run this on your own cluster:', ...annotateCommands(annotate).map(toPaste)].join('\n'),
    aims: LOSSES,
    step: { annotate },
  };
}

/** An uninstall reads keep from Helm's own record, so there only an earlier upgrade can put it. */
function keepFirst(from: Deployment, lost: Ref[]): Cure[] {
  const layer = annotating({ [KEEP]: 'keep' }, ...unique(lost.map(({ kind }) => kind)).map((kind) => ({ kind })));
  const flow = (value: unknown): string => dump(value, { flowLevel: 0, lineWidth: -1 }).trim();
  const what = {
    flux: `adds this to spec.postRenderers of the HelmRelease:\n${toPaste(flow({ kustomize: layer }))}`,
    crossplane: `adds to the Release's patchesFrom a ConfigMap whose patch.yaml is:\n${toPaste(flow(layer))}`,
  }[from.manager];
  const advice = `First merge, and let it reconcile, a pull request that only ${what}`;
  const via = [{ ...from, patches: [...from.patches, layer] }];
  return what ? [{ title: 'patching keep in first', advice, aims: LOSSES, via }] : [];
}

function againstLoss({ from, to }: Move, record: StepRecord): Cure[] {
  const refs = lostIn(record);
  if (refs.length === 0) return [];
  if (from.manager === 'argocd')
    return [annotation({ refs, key: 'argocd.argoproj.io/sync-options', value: to ? 'Prune=false' : 'Delete=false' })];
  return [...(to ? [annotation({ refs, key: KEEP, value: 'keep' })] : []), ...keepFirst(from, refs)];
}

const APPLY_FIRST: Cure = {
  title: "applying the new chart's CRDs first",
  advice: `Before you merge, apply the new chart's CRDs with "${SERVER_SIDE_APPLY}".`,
  aims: [...STALENESS, ...FAILURES],
  step: { first: 'applyCrds' },
};

/** `record` is the step that did the harm, and `variant` what it deployed. */
export function curesFor(move: Move, record: StepRecord, { crds }: Variant): Cure[] {
  const hasCrdsDir = move.to !== undefined && crds.some(({ placement }) => placement === 'crds');
  const byHand = hasCrdsDir && ['helm', 'crossplane'].includes(move.from.manager) ? [APPLY_FIRST] : [];
  return [...settingsFor(move, record, hasCrdsDir), ...againstLoss(move, record), ...byHand];
}

/** With the values that the release has now. */
export function byWayOf(from: Deployment, charts: Extract<ChartRef, { kind: 'remote' }>[]): Cure {
  const versions = charts.map(({ version }) => version).join(', then ');
  return {
    title: `going by way of ${versions}`,
    advice: `First go to ${versions}, in a pull request ${charts.length > 1 ? 'for each' : 'of its own'}, and let that reconcile.`,
    aims: [...LOSSES, ...FAILURES],
    via: charts.map((chart) => ({ ...from, chart })),
  };
}

/** `ages` are those of the cure's `via`. A cure is always emulated, since a real controller would only be slower. */
export function trialWith(plain: Trial, { from, to = from }: Move, cure: Cure, ages: Age[]): Trial {
  const [install, last] = plain.steps.map((step) => ({
    ...step,
    policy: policyOf({ ...from, policy: step.policy.config }),
  }));
  if (!install || !last) throw new Error(`${plain.id} has not two steps`);
  const policy = policyOf(
    { ...to, policy: mergeValues(to.policy, cure.policy ?? {}) },
    cure.policy ? 'changed' : 'yours',
  );
  const between = ages.map((age) => stepOf('upgrade', age, install.policy));
  return {
    ...plain,
    id: `${plain.id}, ${cure.title}`,
    policy,
    steps: [install, ...between, { ...last, ...cure.step, policy }],
  };
}
