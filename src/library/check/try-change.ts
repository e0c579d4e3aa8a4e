// Makes one release's change on a cluster, and then tries what might cure any harm.

import type { ChartFetcher } from '../../chart/declared/fetch.ts';
import { holdsData, type Stage, type StageTools, THEIR_MODE, variantOfStage } from '../../chart/declared/variant.ts';
import { orNothing } from '../../chart/render.ts';
import { whyNestedIsUnread } from '../../gitops/nested.ts';
import {
  type Age,
  type ChartUnderTest,
  CURRENT,
  PREVIOUS,
  type Prerequisite,
  releaseOf,
  type Variant,
  variantKey,
} from '../../model/chart.ts';
import type { Deployment, Manifest } from '../../model/declared.ts';
import { BadInput, CouldNotTell, messageOf } from '../../model/errors.ts';
import type { Hit } from '../../model/finding.ts';
import type { Trial } from '../../model/plan.ts';
import { lastAttempt, type TrialRecord } from '../../model/record.ts';
import type { Settings } from '../../model/settings.ts';
import { steppingStones } from '../../outcome/paths.ts';
import { byWayOf, type Cure, curesFor, trialWith } from '../../plan/change/cures.ts';
import { crdsDirOf, type Move, trialOf, whyEmulated } from '../../plan/change/trial.ts';
import type { Secrets } from '../../report/secrets.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { Clusters } from '../../trial/run/clusters.ts';
import {
  type JudgedChange,
  judgeChange,
  type Subject,
  whenItDoesNotRender,
  withCures,
} from '../../verdict/change/judge.ts';
import { contextOf, record } from '../record.ts';

export interface Bench {
  tools: StageTools;
  fetcher: ChartFetcher;
  settings: Settings;
  prerequisites: Prerequisite[];
  remarks: Set<string>;
  secrets: Secrets;
  /** The trials that are still ending, after a stop. */
  ending: Promise<void>[];
}

/** What was found out about one change. */
export interface Tried {
  /** The versions of the charts that were fetched. */
  versions: { before?: string; after?: string };
  hits: Hit[];
  judged?: JudgedChange;
  unresolved?: string;
  untried?: string;
}

async function stageOf({ fetcher }: Bench, age: Age, deployment: Deployment, resources: Manifest[]): Promise<Stage> {
  const chart = await fetcher.get(deployment.chart);
  const verb = age === PREVIOUS ? 'install' : 'upgrade';
  return {
    age,
    verb,
    chart,
    deployment,
    resources: resources.map(({ object }) => object),
    crdsDir: crdsDirOf(deployment),
  };
}

/** `variants` are by age. */
function underTestOf({ prerequisites }: Bench, variants: [Variant, ...Variant[]]): ChartUnderTest {
  const [first, ...others] = variants;
  return {
    versions: [first.chart, ...others.map(({ chart }) => chart)],
    past: { named: false, tried: {}, untried: [] },
    modes: [THEIR_MODE],
    variants: Object.fromEntries(variants.map((variant) => [variantKey(variant.age, THEIR_MODE.name), variant])),
    unusedKeepValues: [],
    crdFiles: [],
    refusedModes: [],
    partialSearch: false,
    ciValues: [],
    release: first.release ?? { name: first.chart.name, namespace: 'default' },
    samples: [],
    prerequisites,
  };
}

async function run(bench: Bench, underTest: ChartUnderTest, trials: Trial[]): Promise<TrialRecord[]> {
  const { workspace, programs, manifests } = bench.tools;
  const { settings } = bench;
  bench.secrets.learnChart(underTest);
  const clusters = new Clusters(workspace, programs, settings);
  await clusters.assertKindInput();
  const context = contextOf({ workspace, programs, settings, underTest, manifests });
  const { records, remarks, ended } = await record(context, clusters, trials);
  bench.ending.push(ended);
  for (const remark of remarks) bench.remarks.add(remark);
  return records;
}

/** Ways through the releases in between. None is worth failing the check for. */
async function waysThrough(bench: Bench, { from, to }: Move, [now, was]: [Variant, Variant]): Promise<Cure[]> {
  const isSameChart = to && now.chart.name === was.chart.name;
  const all = isSameChart
    ? await bench.fetcher.between(to.chart, releaseOf(was.chart), releaseOf(now.chart)).catch(() => [])
    : [];
  return steppingStones(all).map((charts) => byWayOf(from, charts));
}

async function tryCures(
  bench: Bench,
  subject: Subject,
  move: Move,
  variants: [Variant, Variant],
  judged: JudgedChange,
): Promise<Hit[]> {
  const harmful = lastAttempt(judged.record).steps[1];
  const trouble = judged.hits.filter(({ severity }) => severity !== 'note');
  const helps = ({ aims }: Pick<Cure, 'aims'>, among = trouble): boolean =>
    among.some(({ rule }) => aims.includes(rule));
  if (!harmful || trouble.length === 0 || bench.tools.workspace.signal.aborted) return judged.hits;
  const isGrave = helps(
    byWayOf(move.from, []),
    trouble.filter(({ severity }) => severity === 'error'),
  );
  const cures = [...curesFor(move, harmful, variants[0]), ...(isGrave ? await waysThrough(bench, move, variants) : [])];

  const all: [Variant, ...Variant[]] = [...variants];
  const trials = new Map<Trial, Cure>();
  const ageOf = async (deployment: Deployment): Promise<Age> => {
    const stage = await stageOf(bench, all.length, deployment, subject.change.resources.before);
    return all.push(await variantOfStage(bench.tools, stage)) - 1;
  };
  for (const cure of cures.filter((own) => helps(own))) {
    const ages = await mapLimited(cure.via ?? [], ageOf, 1).catch(() => undefined);
    if (ages) trials.set(trialWith(judged.record.trial, move, cure, ages), cure);
  }
  if (trials.size === 0) return judged.hits;
  const underTest = underTestOf(bench, all);
  const records = await run(bench, underTest, [...trials.keys()]);
  const tried = records.flatMap((own) => {
    const cure = trials.get(own.trial);
    return cure ? { cure, judged: judgeChange(underTest, own, subject) } : [];
  });
  return withCures(judged.hits, tried);
}

async function tryMove(
  bench: Bench,
  subject: Subject,
  move: Move,
  versions: Tried['versions'],
): Promise<Omit<Tried, 'versions'>> {
  const { tools, settings } = bench;
  const { name, resources } = subject.change;
  bench.secrets.learnDeployments([move.from, move.to ?? move.from]);
  const [old, next] = (await mapLimited([PREVIOUS, CURRENT], (age) =>
    age === PREVIOUS
      ? stageOf(bench, age, move.from, resources.before)
      : stageOf(bench, age, move.to ?? move.from, resources.after),
  )) as [Stage, Stage];
  versions.before = releaseOf(old.chart);
  if (move.to) versions.after = releaseOf(next.chart);
  const was = await variantOfStage(tools, old).catch((error: unknown) => {
    throw error instanceof BadInput ? new BadInput(`at the base, ${error.message}`) : error;
  });
  // A release that is removed is never upgraded.
  if (!move.to) next.verb = 'install';
  const now = await variantOfStage(tools, next).catch((error: unknown) => orNothing(error) ?? messageOf(error));
  bench.secrets.learnChart(underTestOf(bench, typeof now === 'string' ? [was] : [now, was]));
  if (typeof now === 'string') return whenItDoesNotRender(now, subject);
  const nested = whyNestedIsUnread(was.objects, move.to ? now.objects : [], resources.before);
  if (!(await holdsData(tools, old, was)) && !(move.to && (await holdsData(tools, next, now))))
    return nested ? { hits: [], unresolved: nested } : { hits: [], untried: 'it has no CRD, and holds no data' };

  const emulated = settings.controller === 'real' && whyEmulated(move);
  if (emulated) bench.remarks.add(`${name} was emulated, since ${emulated}.`);
  const underTest = underTestOf(bench, [now, was]);
  const [own] = await run(bench, underTest, [trialOf(name, move, settings)]);
  const judged = own && judgeChange(underTest, own, subject);
  if (!judged) throw new Error(`${name} has no record`);
  const hits = await tryCures(bench, subject, move, [now, was], judged);
  return { judged, hits, unresolved: judged.inconclusive ?? nested };
}

/** Never throws for a fault of one release's, since the others still have their answers. */
export async function tryChange(bench: Bench, subject: Subject, move: Move): Promise<Tried> {
  const versions = {};
  try {
    return { versions, ...(await tryMove(bench, subject, move, versions)) };
  } catch (error) {
    const { signal } = bench.tools.workspace;
    if (!signal.aborted && !(error instanceof BadInput || error instanceof CouldNotTell)) bench.secrets.rethrow(error);
    return { versions, hits: [], unresolved: messageOf(signal.aborted ? signal.reason : error) };
  }
}
