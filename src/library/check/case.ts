// Makes a case of one changed deployment: fetches its charts, renders them, and finds what it touches.

import type { ChartFetcher } from '../../chart/declared/fetch.ts';
import {
  holdsData,
  inItsCluster,
  type Stage,
  type StageTools,
  sourceOfManifests,
  THEIR_MODE,
  variantOfStage,
} from '../../chart/declared/variant.ts';
import { orNothing } from '../../chart/render.ts';
import { whyNestedIsUnread } from '../../gitops/nested.ts';
import { nameOf } from '../../gitops/reader.ts';
import type { Groups, Surroundings } from '../../gitops/surroundings.ts';
import { managerNamed } from '../../managers/managers.ts';
import { type ChangedRelease, type ChangeUnderTest, type UntriedChange, variantKey } from '../../model/case.ts';
import {
  type Age,
  broughtCrds,
  CURRENT,
  type Neighbour,
  PREVIOUS,
  type Prerequisite,
  type Rendered,
  releaseOf,
  type Variant,
} from '../../model/chart.ts';
import { canonical, unique } from '../../model/data.ts';
import { type Deployment, isPlain, type Manifest, type Move, manifestsOf } from '../../model/declared.ts';
import { BadInput, messageOf } from '../../model/errors.ts';
import { defines, groupOf, isBuiltIn, isCrd, KEEP, type KubeObject, refKey, refOf } from '../../model/kube.ts';
import { annotating } from '../../model/patches.ts';
import type { StepRecord } from '../../model/record.ts';
import { holdsStandIn } from '../../model/stand-in.ts';
import { crdsDirOf } from '../../plan/change.ts';
import { deletedBy } from '../../plan/workarounds/for-change.ts';
import type { ReadRelease } from '../../report/releases.ts';
import type { Secrets } from '../../report/secrets.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { aimsOf } from '../../verdict/cures.ts';
import type { Hit } from '../../verdict/finding.ts';
import { neighboursOf } from './neighbours.ts';
import type { Changed } from './read.ts';
import { followReleaseValues } from './values.ts';

export interface CaseTools extends StageTools {
  fetcher: ChartFetcher;
  prerequisites: Prerequisite[];
  secrets: Secrets;
  surroundings: Surroundings;
}

async function stageOf({ fetcher, surroundings }: CaseTools, age: Age, deployment: Deployment): Promise<Stage> {
  const { chart } = deployment;
  return {
    age,
    verb: age === PREVIOUS ? 'install' : 'upgrade',
    chart: chart.kind === 'manifests' ? sourceOfManifests(chart.objects) : await fetcher.get(chart),
    deployment,
    apis: surroundings.apis(age === CURRENT ? 'head' : 'base'),
    crdsDir: crdsDirOf(deployment),
  };
}

function groupsIn(variants: Variant[]): Groups {
  const objects = variants.flatMap((variant) => variant.objects.map(({ object }) => object));
  const own = unique(objects.filter(isCrd).map(({ spec }) => spec.group));
  const used = unique(objects.filter((object) => !isBuiltIn(object)).map(({ apiVersion }) => groupOf(apiVersion)));
  return { used, own: variants.some(({ crdJobs }) => crdJobs.length > 0) ? 'all' : own };
}

const objectsOf = (manifests: Manifest[]): KubeObject[] => manifests.map(({ object }) => object);
const idOf = ({ kind, metadata }: KubeObject): string => `${kind}/${metadata.name}`;

/** What leaves the repository. What passes to another applier does not. */
function removedBy(
  { change, name }: Changed,
  { from, to, handover }: Move,
  beside: Neighbour[],
): ChangeUnderTest['removed'] {
  if (change.removed && !handover) return change.removed;
  const staying = [...manifestsOf(to), ...beside.flatMap(({ objects }) => objects)].map(({ object }) => idOf(object));
  const leaving = manifestsOf(from).filter(({ object }) => !staying.includes(idOf(object)) && (to || !handover));
  return Object.fromEntries(leaving.map(({ object }) => [idOf(object), `${object.kind} ${nameOf(object)} of ${name}`]));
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
  move: Move,
  variants: [Variant, Variant],
  held: Manifest[],
): ChangeUnderTest {
  const { name, place } = changed;
  const { from, to = from, handover } = move;
  const [now, was] = variants;
  const existed = new Set(was.resources?.map((object) => refKey(refOf(object))));
  const mayBeTheCharts = (object: KubeObject): boolean =>
    variants.some(
      (variant) => variant.crdJobs.length > 0 || broughtCrds(variant).some(({ spec }) => defines(spec, object)),
    );
  const resources = held
    .filter(({ object }) => now.resources?.includes(object) && mayBeTheCharts(object))
    .map(({ object, file }) => ({ object, ...changed.read(file), existed: existed.has(refKey(refOf(object))) }));
  const places = [...manifestsOf(from), ...manifestsOf(to)].map(
    ({ object, file }) =>
      [idOf(object), changed.placeOf({ file, kind: object.kind, name: object.metadata.name, path: [] })] as const,
  );
  const underTest: ChangeUnderTest = {
    audience: 'user',
    name,
    place,
    ...deploymentsOf(variants),
    modes: [THEIR_MODE],
    release: to.release,
    samples: [],
    prerequisites: tools.prerequisites,
    resources,
    places: Object.fromEntries(places),
    removed: removedBy(changed, move, now.beside ?? []),
    guess: from.guess && `It was tried under ${managerNamed(from.manager).traits(from.policy).title}. ${from.guess}`,
    handover,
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
  move: Move,
  versions: NonNullable<ReadRelease['versions']>,
): Promise<ChangeUnderTest | UntriedChange> {
  const { surroundings, secrets } = tools;
  const { change } = changed;
  const { from, to } = move;
  secrets.learnDeployments([from, to ?? from]);
  const [old, next] = (await mapLimited([PREVIOUS, CURRENT], (age) =>
    stageOf(tools, age, age === PREVIOUS ? from : (to ?? from)),
  )) as [Stage, Stage];
  if (old.chart.dir) versions.before = releaseOf(old.chart);
  if (to && next.chart.dir) versions.after = releaseOf(next.chart);
  // A release that is removed is never upgraded.
  if (!to) next.verb = 'install';
  const [one, other] = await Promise.allSettled([variantOfStage(tools, old), variantOfStage(tools, next)]);
  if (one.status === 'rejected')
    throw one.reason instanceof BadInput ? new BadInput(`at the base, ${one.reason.message}`) : one.reason;
  const first = one.value;
  const second = other.status === 'fulfilled' ? other.value : (orNothing(other.reason) ?? messageOf(other.reason));
  if (typeof second === 'string') {
    // The error may quote a secret that the first render shows.
    caseWith(tools, changed, move, [first, first], []);
    // A value that is not known may be why.
    const excused = change.after?.lacksValues || holdsStandIn(second);
    return excused
      ? untried(changed, 'unknown', `with stand-ins for some values, ${second}`)
      : untried(changed, 'does-not-render', second);
  }

  const resources = await surroundings.resources(change, groupsIn([first, second]));
  const render = async (deployment: Deployment): Promise<Rendered[]> => {
    secrets.learnDeployments([deployment]);
    return (await variantOfStage(tools, await stageOf(tools, PREVIOUS, deployment))).objects;
  };
  const sides: Parameters<typeof neighboursOf>[2] = [
    { namespace: from.release.namespace, objects: first.objects },
    { namespace: (to ?? from).release.namespace, objects: to ? second.objects : [] },
  ];
  const beside = to || isPlain(change) ? await neighboursOf(change, surroundings, sides, render) : undefined;
  const was = { ...inItsCluster(first, old, objectsOf(resources.base)), beside: beside?.before };
  const now = { ...inItsCluster(second, next, objectsOf(resources.head)), beside: beside?.after };
  const underTest = caseWith(tools, changed, move, [now, was], resources.head);
  if (isPlain(change)) return underTest;

  const unread = whyNestedIsUnread(was.objects, to ? now.objects : [], surroundings.readings.base.repository.manifests);
  const followedValues = to && (await followReleaseValues(tools, changed, to.release, was, now));
  const digests = ({ objects }: Variant): string => canonical(objects.map(({ digest }) => digest));
  const isTouched = (now.beside ?? []).length > 0;
  if ((to && digests(was) !== digests(now)) || isTouched || (await holdsData(tools, old, was)))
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
  { from, to }: Move,
  harm: { hits: Hit[]; record: StepRecord },
): Promise<ChangeUnderTest> {
  const all = Object.values(underTest.variants) as [Variant, Variant, ...Variant[]];
  const [{ chart: now }, { chart: was, resources = [], externalCrds, beside }] = all;
  const add = async (deployment: Deployment): Promise<Age[]> => {
    const variant = await stageOf(tools, all.length, deployment)
      .then(async (stage) => ({
        ...inItsCluster(await variantOfStage(tools, stage), stage, [...resources, ...externalCrds]),
        beside,
      }))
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
