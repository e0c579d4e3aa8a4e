// Runs the trials that show whether an edit may be offered.
import { brought, cured, hasAnswer, troubleIn, unanswered } from '../fix/compare.ts';
import type { Draft } from '../fix/draft.ts';
import type { Chart } from '../model/chart.ts';
import { canonical, groupBy, memo, unique } from '../model/data.ts';
import type { Settings } from '../model/settings.ts';
import { listOf } from '../model/words.ts';
import type { Report, ReportTrial } from '../report/schema.ts';
import type { Hit } from '../verdict/finding.ts';
import { inShort } from '../verdict/findings.ts';
import { type RunHost, runChart } from './run.ts';

type Filters = Settings['filters'];

const NO_FILTERS: Filters = { modes: [], managers: [], scenarios: [], trials: [] };
const HELMS_PLAN: Filters = { ...NO_FILTERS, managers: ['helm'] };

const policyOf = ({ manager, policy }: ReportTrial): string => `${manager}:${policy}`;

/** The runs of one draft, each made once. */
export class Runs {
  private readonly reports = new Map<string, Promise<Report>>();

  constructor(
    readonly settings: Settings,
    readonly host: RunHost,
    readonly draft: Draft,
  ) {}

  of(filters: Filters): Promise<Report> {
    return memo(this.reports, canonical(filters), async () => {
      const report = await runChart({ ...this.settings, filters, edits: this.draft.edits }, this.host);
      this.host.signal.throwIfAborted();
      return report;
    });
  }

  hasRun(filters: Filters): boolean {
    return this.reports.has(canonical(filters));
  }

  /** The same draft, with a previous release that is given and not searched for. */
  from(previous: Chart | undefined): Runs {
    const { settings, host, draft } = this;
    return new Runs({ ...settings, from: previous?.source ?? 'none' }, host, draft);
  }

  soFar(): Promise<Report[]> {
    return Promise.all(this.reports.values());
  }
}

/** The user's filters, in terms that an edit does not change: a mode's name can, and trial ids hold it. */
export function lasting(filters: Filters, { trials, modes }: Report): Filters {
  if (filters.modes.length + filters.trials.length === 0) return filters;
  const ids = modes.flatMap(({ name, id }) => (trials.some(({ mode }) => mode === name) ? (id ?? name) : []));
  if (filters.trials.length === 0) return { ...filters, modes: ids };
  return {
    ...NO_FILTERS,
    modes: ids,
    managers: unique(trials.map(policyOf)),
    scenarios: unique(trials.map(({ scenario }) => scenario)),
  };
}

/** The scenarios in which these hits were seen, under the first policy that showed any. */
function failedTrials(hits: Hit[], { trials }: Report): Filters | undefined {
  const failed = trials.filter(({ id }) => hits.some(({ trial }) => trial === id));
  const [[policy, own] = []] = groupBy(failed, policyOf);
  return policy && own
    ? { ...NO_FILTERS, managers: [policy], scenarios: unique(own.map(({ scenario }) => scenario)) }
    : undefined;
}

function allowsHelmsPlan({ modes, managers, scenarios, trials }: Filters): boolean {
  const everyPolicy = managers.length === 0 || managers.includes('helm') || managers.includes('all');
  return everyPolicy && modes.length + scenarios.length + trials.length === 0;
}

/** The config file can still leave Helm out. */
function holdsHelmsPlan(filters: Filters, { trials }: Report): boolean {
  return allowsHelmsPlan(filters) && trials.some(({ manager }) => manager === 'helm');
}

function describe(hits: Hit[]): string {
  const causes = [...groupBy(hits, ({ rule, cause }) => `${rule} ${cause}`).values()];
  return causes
    .slice(0, 2)
    .map((same) => `${same[0].severity} ${inShort(same)}`)
    .join(' ');
}

function describeOpen(open: ReportTrial[]): string | undefined {
  return open[0] && `${listOf(open.map(({ id }) => id))} then had no answer: ${open[0].reason}`;
}

/** Why an edit must not be offered, as far as one run shows. */
async function objection(before: Runs, after: Runs, filters: Filters): Promise<string | undefined> {
  const report = await after.of(filters);
  const isNews = (known: Report[]): boolean => brought(known, report).length + unanswered(known, report).length > 0;
  // The filters may have hidden it before the edit too.
  if (isNews(await before.soFar())) await before.of(filters);
  const known = await before.soFar();
  const fresh = brought(known, report);
  return fresh.length > 0 ? `it brings a new ${describe(fresh)}` : describeOpen(unanswered(known, report));
}

export type Proof = { cured: Hit[] } | { objection: string };

/** The trials that show most errors, where the user's plan holds them and much more. */
export function firstLookAt({ filters, managers }: Settings): Filters | undefined {
  return allowsHelmsPlan(filters) && managers.helm?.planned
    ? { ...HELMS_PLAN, scenarios: ['upgrade', 'uninstall'] }
    : undefined;
}

/** What an edit is to cure. */
export interface Complaint {
  hits: Hit[];
  /** The run that showed them. */
  baseline: Report;
  /** Another edit has failed, so this one may too. */
  doubtful: boolean;
}

/** The user's plan, then whatever that leaves out of Helm's. A doubtful edit first takes the trials that failed. */
export async function prove(
  before: Runs,
  after: Runs,
  scope: Filters,
  { hits, baseline, doubtful }: Complaint,
): Promise<Proof> {
  const quick = doubtful && scope.scenarios.length === 0 ? failedTrials(hits, baseline) : undefined;
  const plans = [...(quick ? [{ ...quick, modes: scope.modes }] : []), scope];
  for (const filters of holdsHelmsPlan(scope, baseline) ? plans : [...plans, HELMS_PLAN]) {
    const report = await after.of(filters);
    if (!report.trials.some(hasAnswer))
      return { objection: `no trial had an answer: ${report.trials[0]?.reason ?? 'there was none to run'}` };
    const curesNothing = plans.includes(filters) && cured(hits, baseline, report).length === 0;
    const against = curesNothing
      ? (describeOpen(unanswered([baseline], report)) ?? 'the finding stays')
      : await objection(before, after, filters);
    if (against) return { objection: against };
  }
  return { cured: cured(troubleIn(baseline), baseline, await after.of(scope)) };
}

/** Why an edit must not be offered, as far as the user's plan and Helm's show, whether or not it cures anything. */
export async function proveHarmless(before: Runs, after: Runs, scope: Filters): Promise<string | undefined> {
  const against = await objection(before, after, scope);
  return against ?? (holdsHelmsPlan(scope, await after.of(scope)) ? undefined : objection(before, after, HELMS_PLAN));
}

const isSame = (one: Hit, other: Hit): boolean =>
  one.rule === other.rule && one.crd === other.crd && one.object === other.object;

/** Skips the first of two releases, under Helm, where lookup sees the cluster. Gives what goes wrong, if anything. */
export async function proveGuard(second: Runs, hits: Hit[]): Promise<string | undefined> {
  const report = await second.of({ ...HELMS_PLAN, scenarios: ['upgrade-skip'] });
  if (!report.trials.some(hasAnswer)) return 'a skip of this release could not be run';
  const lost = troubleIn(report).filter((hit) => hits.some((own) => isSame(own, hit)));
  return lost.length > 0 ? `a skip of this release would still have the ${describe(lost)}` : undefined;
}

/** Takes a cluster from the previous release, through the first of two, to the second. Gives what goes wrong, if anything. */
export async function proveChain(second: Runs, hits: Hit[], known: Report[]): Promise<string | undefined> {
  const earlier = known.flatMap(({ trials }) => trials);
  const managers = unique(earlier.map(policyOf));
  const report = await second.of({ ...NO_FILTERS, managers, scenarios: ['upgrade', 'upgrade-chain'] });
  if (!report.trials.some((trial) => trial.scenario === 'upgrade-chain' && hasAnswer(trial)))
    return 'the two releases could not be run as a chain';
  // What the second release brings apart from that is the chart as the user wrote it.
  const before = known.flatMap(troubleIn);
  const trouble = troubleIn(report).filter(
    (hit) => hits.some((own) => isSame(own, hit)) || !before.some((old) => isSame(old, hit)),
  );
  if (trouble.length > 0) return `the release after it would have the ${describe(trouble)}`;
  // A chain can have no answer where a plain upgrade has none.
  const placeOf = (trial: ReportTrial): string => `${trial.mode} ${policyOf(trial)}`;
  const upgrades = earlier.filter(({ scenario }) => scenario === 'upgrade');
  const excused = new Set(upgrades.filter((trial) => !hasAnswer(trial)).map(placeOf));
  return describeOpen(report.trials.filter((trial) => !hasAnswer(trial) && !excused.has(placeOf(trial))));
}
