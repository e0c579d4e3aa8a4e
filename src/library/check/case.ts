// Makes a case of one changed release: fetches its charts, and renders them with its values.

import type { ChartFetcher } from '../../chart/declared/fetch.ts';
import {
  holdsData,
  NO_CHART,
  type Stage,
  type StageTools,
  THEIR_MODE,
  variantOfStage,
} from '../../chart/declared/variant.ts';
import { orNothing } from '../../chart/render.ts';
import { whyNestedIsUnread } from '../../gitops/nested.ts';
import { managerNamed } from '../../managers/managers.ts';
import { type ChangedRelease, type ChangeUnderTest, type UntriedChange, variantKey } from '../../model/case.ts';
import {
  type Age,
  broughtCrds,
  CURRENT,
  PREVIOUS,
  type Prerequisite,
  type ReleaseName,
  releaseOf,
  type Variant,
} from '../../model/chart.ts';
import { canonical, unique } from '../../model/data.ts';
import type { Deployment, Manifest } from '../../model/declared.ts';
import { BadInput, messageOf } from '../../model/errors.ts';
import { defines, KEEP, type KubeObject, refKey, refOf } from '../../model/kube.ts';
import { annotating } from '../../model/patches.ts';
import type { StepRecord } from '../../model/record.ts';
import { holdsStandIn } from '../../model/stand-in.ts';
import { crdsDirOf, type Move } from '../../plan/change.ts';
import { deletedBy } from '../../plan/workarounds/for-change.ts';
import type { ReadRelease } from '../../report/releases.ts';
import type { Secrets } from '../../report/secrets.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { aimsOf } from '../../verdict/cures.ts';
import type { Hit } from '../../verdict/finding.ts';
import type { Changed } from './read.ts';
import { followReleaseValues } from './values.ts';

export interface CaseTools extends StageTools {
  fetcher: ChartFetcher;
  prerequisites: Prerequisite[];
  secrets: Secrets;
}

async function stageOf(
  { fetcher }: CaseTools,
  age: Age,
  deployment: Deployment,
  resources: Manifest[],
): Promise<Stage> {
  return {
    age,
    verb: age === PREVIOUS ? 'install' : 'upgrade',
    chart: deployment.chart.kind === 'empty' ? NO_CHART : await fetcher.get(deployment.chart),
    deployment,
    resources: resources.map(({ object }) => object),
    crdsDir: crdsDirOf(deployment),
  };
}

/** `variants` are by age. */
function deploymentsOf([first, ...others]: [Variant, ...Variant[]]): Pick<ChangeUnderTest, 'versions' | 'variants'> {
  return {
    versions: [first.chart, ...others.map(({ chart }) => chart)],
    variants: Object.fromEntries(
      [first, ...others].map((variant) => [variantKey(variant.age, THEIR_MODE.name), variant]),
    ),
  };
}

function caseWith(
  tools: CaseTools,
  changed: Changed,
  release: ReleaseName,
  variants: [Variant, ...Variant[]],
): ChangeUnderTest {
  const { name, place, change } = changed;
  const [now, was] = variants;
  const existed = new Set(was?.resources?.map((object) => refKey(refOf(object))));
  const mayBeTheCharts = (object: KubeObject): boolean =>
    variants.some(
      (variant) => variant.crdJobs.length > 0 || broughtCrds(variant).some(({ spec }) => defines(spec, object)),
    );
  const resources = change.resources.after
    .filter(({ object }) => now.resources?.includes(object) && mayBeTheCharts(object))
    .map(({ object, file, root }) => ({
      object,
      ...changed.read(file),
      existed: existed.has(refKey(refOf(object))),
      dormant: change.dormant.after.has(root),
    }));
  const underTest: ChangeUnderTest = {
    audience: 'user',
    name,
    place,
    ...deploymentsOf(variants),
    modes: [THEIR_MODE],
    release,
    samples: [],
    prerequisites: tools.prerequisites,
    resources,
    dormant: change.dormant.before.has(change.before?.root ?? ''),
  };
  tools.secrets.learnChart(underTest);
  return underTest;
}

export function untried({ name, place }: ChangedRelease, end: UntriedChange['end'], why: string): UntriedChange {
  return { audience: 'user', name, place, end, why };
}

/** `versions` is given those of the charts as soon as they are fetched, since a later step may throw. */
export async function caseOf(
  tools: CaseTools,
  changed: Changed,
  { from, to }: Move,
  versions: NonNullable<ReadRelease['versions']>,
): Promise<ChangeUnderTest | UntriedChange> {
  const { resources, after } = changed.change;
  tools.secrets.learnDeployments([from, to ?? from]);
  const [old, next] = (await mapLimited([PREVIOUS, CURRENT], (age) =>
    age === PREVIOUS ? stageOf(tools, age, from, resources.before) : stageOf(tools, age, to ?? from, resources.after),
  )) as [Stage, Stage];
  versions.before = releaseOf(old.chart);
  if (to) versions.after = releaseOf(next.chart);
  const was = await variantOfStage(tools, old).catch((error: unknown) => {
    throw error instanceof BadInput ? new BadInput(`at the base, ${error.message}`) : error;
  });
  // A release that is removed is never upgraded.
  if (!to) next.verb = 'install';
  const now = await variantOfStage(tools, next).catch((error: unknown) => orNothing(error) ?? messageOf(error));
  const underTest = caseWith(tools, changed, (to ?? from).release, typeof now === 'string' ? [was] : [now, was]);
  if (typeof now === 'string') {
    // A value that is not known may be why.
    const excused = after?.lacksValues || holdsStandIn(now);
    return excused
      ? untried(changed, 'unknown', `with stand-ins for some values, ${now}`)
      : untried(changed, 'does-not-render', now);
  }
  const unread = whyNestedIsUnread(was.objects, to ? now.objects : [], resources.before);
  const followedValues = to && (await followReleaseValues(tools, changed, to.release, was, now));
  const digests = ({ objects }: Variant): string => canonical(objects.map(({ digest }) => digest));
  if ((to && digests(was) !== digests(now)) || (await holdsData(tools, old, was)))
    return { ...underTest, unread, followedValues };
  const ended = unread
    ? untried(changed, 'unknown', unread)
    : untried(changed, 'harmless', to ? 'it renders the same, and holds no data' : 'it has no CRD, and holds no data');
  return { ...ended, followedValues };
}

/** The case with the deployments that its workarounds pass through. One that cannot be had is left out. */
export async function withDetours(
  tools: CaseTools,
  underTest: ChangeUnderTest,
  { change }: Changed,
  { from, to }: Move,
  harm: { hits: Hit[]; record: StepRecord },
): Promise<ChangeUnderTest> {
  const all = Object.values(underTest.variants) as [Variant, Variant, ...Variant[]];
  const [{ chart: now }, { chart: was }] = all;
  const add = async (deployment: Deployment): Promise<Age[]> => {
    const variant = await stageOf(tools, all.length, deployment, change.resources.before)
      .then((stage) => variantOfStage(tools, stage))
      .catch(() => undefined);
    return variant ? [all.push(variant) - 1] : [];
  };
  const aims = aimsOf(harm.hits);

  // An uninstall reads keep from Helm's own record, so there only an earlier upgrade can put it.
  const kinds = unique(deletedBy(harm.record).map(({ kind }) => kind));
  const patch = annotating({ [KEEP]: 'keep' }, ...kinds.map((kind) => ({ kind })));
  const patchable = aims.includes('loss') && kinds.length > 0 && managerNamed(from.manager).forUsers?.patching;
  const [keptAge] = patchable ? await add({ ...from, patches: [...from.patches, patch] }) : [];

  const grave = aimsOf(harm.hits.filter(({ severity }) => severity === 'error')).some((aim) => aim !== 'staleness');
  const charts =
    to && grave && now.name === was.name
      ? await tools.fetcher.between(to.chart, releaseOf(was), releaseOf(now)).catch(() => [])
      : [];
  const between = (await mapLimited(charts, (chart) => add({ ...from, chart }), 1)).flat();

  const detours = { aims, between, kept: keptAge === undefined ? undefined : { age: keptAge, patch } };
  const wider = { ...underTest, ...deploymentsOf(all), detours };
  tools.secrets.learnChart(wider);
  return wider;
}
