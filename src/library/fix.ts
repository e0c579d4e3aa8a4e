// A loop around `run`: propose an edit, run the trials on a copy that has it, and keep it only if they bear it out.
import { realpath } from 'node:fs/promises';
import { dirname, relative } from 'node:path';
import { packageChart } from '../chart/load/load.ts';
import { parseSource } from '../chart/load/source.ts';
import { orNothing } from '../chart/render.ts';
import { hasAnswer, troubleIn } from '../fix/compare.ts';
import { Draft } from '../fix/draft.ts';
import { savePatch } from '../fix/files.ts';
import type { Fix, FixContext, Proposal } from '../fix/fix.ts';
import { FIXES } from '../fix/fixes.ts';
import { generatedAdvice } from '../fix/generated.ts';
import { sayingOnce, withoutWorkFolders } from '../fix/log.ts';
import { whyNoFix } from '../fix/no-fix.ts';
import type { FixResult } from '../fix/result.ts';
import { type Chart, releaseOf } from '../model/chart.ts';
import { memo, uniqueBy } from '../model/data.ts';
import { BadInput, CouldNotTell, messageOf } from '../model/errors.ts';
import type { Settings } from '../model/settings.ts';
import { writeReport } from '../report/files.ts';
import type { Report } from '../report/schema.ts';
import { Git } from '../tools/git.ts';
import { Programs } from '../tools/programs.ts';
import { Workspace } from '../tools/workspace.ts';
import type { Finding, Hit } from '../verdict/finding.ts';
import { hitsIn, toFindings } from '../verdict/findings.ts';
import { type LoadedWithTools, loadChart, withoutHistory } from './load.ts';
import {
  type Complaint,
  firstLookAt,
  lasting,
  type Proof,
  prove,
  proveChain,
  proveGuard,
  proveHarmless,
  Runs,
} from './prove.ts';
import { openSession, type RunHost } from './run.ts';
import { Turns } from './turns.ts';

/** With the user's own settings, unless others are given. */
type Load = (draft: Draft, settings?: Settings) => Promise<LoadedWithTools>;

async function contextFor(load: Load, { draft, settings }: Runs): Promise<FixContext> {
  const { underTest, tools } = await load(draft);
  return {
    draft,
    underTest,
    tools,
    kubernetesVersion: settings.kubernetesVersion,
    look: async (edited) => (await load(edited, withoutHistory(settings)).catch(orNothing))?.underTest,
  };
}

/** The settings under which the second of two releases is judged: the first comes before it, and the previous before that. */
async function afterFirstRelease(load: Load, { draft, settings }: Runs): Promise<Settings> {
  const { underTest, tools } = await load(draft, withoutHistory(settings));
  const [from = '', ...sources] = await Promise.all(
    underTest.versions.map(({ dir, source }) => packageChart(tools, dir, source)),
  );
  return { ...settings, from, history: { kind: 'list', sources } };
}

/**
 * An edit can change which release is the previous one: on a tag, the edited chart comes after that tag. So it must cure
 * the upgrade that did the harm, and also spoil nothing in the one that `run` will try from then on.
 */
async function proveFromEither(load: Load, before: Runs, after: Runs, complaint: Complaint): Promise<Proof> {
  const { filters } = before.settings;
  const previousOf = async ({ draft }: Runs): Promise<Chart | undefined> => (await load(draft)).underTest.versions[1];
  const [was, is] = [await previousOf(before), await previousOf(after)];
  if (was?.source === is?.source) return prove(before, after, filters, complaint);
  const harm = is && (await proveHarmless(before.from(is), after, filters));
  if (harm) return { objection: `with it the previous release is ${releaseOf(is)}, and from there ${harm}` };
  return prove(before, after.from(was), filters, complaint);
}

async function attempt(
  load: Load,
  before: Runs,
  after: Runs,
  { next }: Proposal,
  complaint: Complaint,
): Promise<Proof> {
  const { hits } = complaint;
  try {
    const proof = await proveFromEither(load, before, after, complaint);
    if (!next || 'objection' in proof) return proof;
    const second = new Runs(await afterFirstRelease(load, after), after.host, next.draft);
    const objection =
      (await proveChain(second, hits, [...(await before.soFar()), ...(await after.soFar())])) ??
      (next.refusesSkip ? await proveGuard(second, hits) : undefined);
    return objection ? { objection } : proof;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return { objection: error.message };
  }
}

/** Where a patch's paths start: the repository, else the working folder, else the nearest that holds every file. */
async function rootOf(git: Git | undefined, folder: string, paths: string[]): Promise<string> {
  const holdsAll = (root: string): boolean => paths.every((path) => !relative(root, path).startsWith('../'));
  const above = (root: string): string => (holdsAll(root) ? root : above(dirname(root)));
  const here = await realpath('.');
  return git?.root ?? (holdsAll(here) ? here : above(folder));
}

const isTrouble = ({ severity }: Finding): boolean => severity !== 'note';
const isError = ({ severity }: Finding): boolean => severity === 'error';

function exitStatusOf({ findings, problems, trials, gate }: Report): number {
  if (findings.some(isError)) return 1;
  // 0 says that no error is left, which a run without any answer cannot show, whatever the gate allows.
  if (problems.length > 0 || !trials.some(hasAnswer)) return 3;
  const open = trials.some(({ verdict }) => verdict === 'inconclusive');
  return open && !gate.allowInconclusive ? 3 : 0;
}

/** Where the search stands: the runs of the edits that were proven, what those did, and which were refused. */
interface Search {
  runs: Runs;
  report: Report;
  fixes: FixResult['fixes'];
  refused: { fix: Fix; why: string }[];
}

/** Tries what one kind of fix proposes, until an edit is proven. */
async function tryFix(
  load: Load,
  git: Git | undefined,
  search: Search,
  fix: Fix,
  scope = search.runs.settings.filters,
): Promise<Search> {
  const { runs, report, fixes } = search;
  const { settings, host } = runs;
  const takes = (hit: Hit): boolean => fix.takes(hit);
  if (!troubleIn(report).some(takes)) return search;
  const baseline = await runs.of(scope);
  const hits = troubleIn(baseline).filter(takes);
  const refused = [...search.refused];
  for await (const proposal of fix.propose(await contextFor(load, runs), hits)) {
    const { title, draft, next } = proposal;
    if (draft === runs.draft) continue;
    host.log.info(`Trying this on a copy: ${title}`);
    const after = new Runs(settings, host, draft);
    const proof = await attempt(load, runs, after, proposal, { hits, baseline, doubtful: refused.length > 0 });
    if ('objection' in proof) {
      const because = `as ${withoutWorkFolders(proof.objection).replace(/\.?$/, '.')}`;
      const why = `Tried and not offered: "${title}", ${because}`;
      host.log.info(why);
      refused.push({ fix, why });
      continue;
    }
    const order = baseline.trials.map(({ id }) => id);
    const proven = {
      title,
      files: draft.changedSince(runs.draft),
      cures: toFindings(proof.cured, order),
      nextRelease: next?.text ?? null,
      generated: await generatedAdvice(git, runs.draft, proposal),
    };
    return { runs: after, report: await after.of(settings.filters), fixes: [...fixes, proven], refused };
  }
  return { ...search, refused };
}

/**
 * Mends an error that a few trials show, so that the whole plan runs on the patched chart alone. A proof runs it on the
 * chart as it is only to see whether what is left was there before.
 */
async function tryFirstLook(load: Load, git: Git | undefined, runs: Runs, scope: Settings['filters']): Promise<Search> {
  const report = await runs.of(scope);
  const fix = FIXES.find((one) => troubleIn(report).some((hit) => one.takes(hit)));
  const search: Search = { runs, report, fixes: [], refused: [] };
  return fix && report.findings.some(isError) ? tryFix(load, git, search, fix, scope) : search;
}

async function leftBy(load: Load, { runs, report, refused }: Search): Promise<FixResult['left']> {
  const findings = report.findings.filter(isTrouble);
  if (findings.length === 0) return [];
  const { underTest } = await load(runs.draft);
  return Promise.all(
    findings.map(async (finding) => {
      const tried = refused.filter(({ fix }) => hitsIn(finding).some((hit) => fix.takes(hit))).map(({ why }) => why);
      return { finding, why: await whyNoFix(underTest, runs.draft, finding, tried) };
    }),
  );
}

/** The errors that only a proof's other runs had, such as Helm's whole plan where the filters are narrower. */
async function outsideFilters({ runs, report }: Search): Promise<Finding[]> {
  const seen = (await runs.soFar()).flatMap(({ findings }) => findings);
  const isKnown = ({ rule, cause }: Finding): boolean =>
    report.findings.some((own) => own.rule === rule && own.cause === cause);
  const outside = seen.filter((finding) => isError(finding) && !isKnown(finding));
  return uniqueBy(outside, ({ rule, cause }) => `${rule} ${cause}`);
}

/** Where the result goes, besides to the caller. */
interface Destinations {
  /** Applies the patch to the chart's files. */
  write?: boolean;
  reportDir?: string;
}

/** Saves the patch before it edits a file, so that a failure does not cost the trials. */
async function deliver(draft: Draft, patch: string, { write, reportDir }: Destinations): Promise<void> {
  const saved = reportDir && (await savePatch(reportDir, patch));
  if (!write) return;
  await draft.write().catch((error: unknown) => {
    throw saved ? new CouldNotTell(`${messageOf(error)} The patch is in ${saved}.`) : error;
  });
}

/** Announces the chart for the first run alone. The others are of copies, and of archives made from those. */
function forManyRuns(host: RunHost): RunHost {
  const log = sayingOnce(host.log);
  let first: string | undefined;
  return { ...host, log, onPlan: (heading) => log.info((first ??= heading)) };
}

export async function fixChart(given: Settings, caller: RunHost, to: Destinations = {}): Promise<FixResult> {
  const host = forManyRuns(caller);
  const source = await parseSource(given.chart);
  if (source.kind !== 'folder') throw new BadInput(`chart: fix edits a chart's folder, and ${source.label} is not one`);
  if (given.shard) throw new BadInput('shard: fix proves a patch on the whole plan, so it cannot run in shards');
  const whole = { ...given, failFast: false };
  // This folder holds only copies of charts. The host is told of the runs' own, which hold clusters.
  const log = { info: (text: string): void => host.log.info(text), warn: (): void => undefined };
  await using workspace = await Workspace.open({ log, signal: host.signal });
  const programs = new Programs(workspace);
  const git = await Git.around(workspace, source.path);
  const loadWith = ({ edits }: Draft, settings: Settings): Promise<LoadedWithTools> =>
    loadChart(workspace, programs, { ...settings, edits });
  const loaded = new WeakMap<Draft, Promise<LoadedWithTools>>();
  const load: Load = (draft, settings) =>
    settings ? loadWith(draft, settings) : memo(loaded, draft, () => loadWith(draft, whole));

  const session = await openSession(host);
  await using _clusters = session.workspace;
  const kept = { session, turns: new Turns(session.workspace, session.programs) };
  const first = new Runs(whole, { ...host, kept }, new Draft());
  const look = firstLookAt(whole);
  const looked = look && (await tryFirstLook(load, git, first, look));
  const mended = looked?.fixes.length ? looked : undefined;
  const original = await first.of(look && mended && !first.hasRun(given.filters) ? look : given.filters);
  const filters = lasting(given.filters, original);
  const runs = filters === given.filters ? first : new Runs({ ...whole, filters }, first.host, first.draft);
  const refused = looked?.refused ?? [];
  let search: Search = mended ?? { runs, report: original, fixes: [], refused };
  for (const fix of FIXES)
    if (mended || !refused.some((one) => one.fix === fix)) search = await tryFix(load, git, search, fix);

  const { draft } = search.runs;
  const [left, elsewhere] = [await leftBy(load, search), await outsideFilters(search)];
  const root = await rootOf(git, source.path, draft.changedSince());
  const patch = draft.patch(root);
  host.signal.throwIfAborted();
  if (patch) await deliver(draft, patch, to);
  const written = Boolean(to.write && patch);
  const report = written ? search.report : original;
  if (to.reportDir) await writeReport(to.reportDir, report);
  return {
    exitStatus: exitStatusOf(search.report),
    patch,
    root,
    written,
    fixes: search.fixes.map((fix) => ({ ...fix, files: fix.files.map((path) => relative(root, path)) })),
    left,
    elsewhere,
    report,
  };
}
