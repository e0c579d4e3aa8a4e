// A loop around `run`: propose an edit, run the trials on a copy that has it, and keep it only if they bear it out.
import { readdir, realpath } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { orNothing } from '../chart/render.ts';
import { parseSource } from '../chart/source/source.ts';
import { helmOn } from '../chart/tools.ts';
import { troubleIn } from '../fix/compare.ts';
import { Draft } from '../fix/draft.ts';
import type { Bench, Proposal } from '../fix/fix.ts';
import { FIXES } from '../fix/fixes.ts';
import { generatedAdvice } from '../fix/generated.ts';
import { whyNoFix } from '../fix/no-fix.ts';
import type { FixResult } from '../fix/result.ts';
import type { Chart } from '../model/chart.ts';
import { BadInput } from '../model/errors.ts';
import type { Finding, Hit } from '../model/finding.ts';
import type { Settings } from '../model/settings.ts';
import type { Report } from '../report/schema.ts';
import { Git } from '../tools/git.ts';
import { Programs } from '../tools/programs.ts';
import { Workspace } from '../tools/workspace.ts';
import { toFindings } from '../verdict/findings.ts';
import { type LoadedWithTools, loadChart, withoutHistory } from './load.ts';
import { lasting, type Proof, prove, proveChain, Runs } from './prove.ts';
import type { RunHost } from './run.ts';

type Load = (draft: Draft, settings?: Settings) => Promise<LoadedWithTools>;

async function benchOf(load: Load, { draft, settings }: Runs): Promise<Bench> {
  return {
    draft,
    underTest: (await load(draft)).underTest,
    look: async (edited) => (await load(edited, withoutHistory(settings)).catch(orNothing))?.underTest,
  };
}

/** The settings under which the second of two releases is judged: the first comes before it, and the previous before that. */
async function afterFirstRelease(load: Load, { draft, settings }: Runs): Promise<Settings> {
  const { underTest, tools } = await load(draft, withoutHistory(settings));
  const archive = async ({ dir, source }: Chart): Promise<string> => {
    const out = await tools.workspace.folder('package');
    await helmOn(tools, source, ['package', `--destination=${out}`, dir]);
    return join(out, (await readdir(out))[0] ?? '');
  };
  const [from = '', ...sources] = await Promise.all(underTest.versions.map(archive));
  return { ...settings, from, history: { kind: 'list', sources } };
}

async function attempt(load: Load, before: Runs, after: Runs, { next }: Proposal, hits: Hit[]): Promise<Proof> {
  try {
    const proof = await prove(before, after, before.settings.filters, hits);
    if (!next || 'objection' in proof) return proof;
    const second = new Runs(await afterFirstRelease(load, after), after.host, next.draft);
    const objection = await proveChain(second, hits, await before.soFar());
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

function exitStatusOf({ findings, verdict, trials, gate }: Report): number {
  if (findings.some(isError)) return 1;
  const open = verdict === 'inconclusive' || trials.some((trial) => trial.verdict === 'inconclusive');
  return open && !gate.allowInconclusive ? 3 : 0;
}

export async function fixChart(given: Settings, host: RunHost, write: boolean): Promise<FixResult> {
  const source = await parseSource(given.chart);
  if (source.kind !== 'folder') throw new BadInput(`chart: fix edits a chart's folder, and ${source.label} is not one`);
  if (given.shard) throw new BadInput('shard: fix proves a patch on the whole plan, so it cannot run in shards');
  const whole = { ...given, failFast: false };
  // This folder holds only copies of charts. The host is told of the runs' own, which hold clusters.
  await using workspace = await Workspace.open({ log: { ...host.log, warn: () => undefined }, signal: host.signal });
  const programs = new Programs(workspace);
  const git = await Git.around(workspace, source.path);
  const load: Load = ({ edits }, settings = whole) => loadChart(workspace, programs, { ...settings, edits });

  const first = new Runs(whole, host, new Draft());
  const original = await first.of(given.filters);
  const settings = { ...whole, filters: lasting(given.filters, original) };
  let runs = settings.filters === given.filters ? first : new Runs(settings, host, first.draft);
  let bench: Bench | undefined;
  const fixes: FixResult['fixes'] = [];
  const refused: { takes(hit: Hit): boolean; why: string }[] = [];

  for (const fix of FIXES) {
    const report = fixes.length > 0 ? await runs.of(settings.filters) : original;
    const takes = (hit: Hit): boolean => fix.takes(hit);
    if (!troubleIn(report).some(takes)) continue;
    const hits = troubleIn(await runs.of(settings.filters)).filter(takes);
    bench ??= await benchOf(load, runs);
    for await (const proposal of fix.propose(bench, hits)) {
      const { title, draft, next } = proposal;
      if (draft === runs.draft) continue;
      host.log.info(`Trying this on a copy: ${title}`);
      const after = new Runs(settings, host, draft);
      const proof = await attempt(load, runs, after, proposal, hits);
      if ('objection' in proof) {
        host.log.info(`Not offered, as ${proof.objection}`);
        refused.push({ takes, why: `Tried and not offered: "${title}", as ${proof.objection.replace(/\.?$/, '.')}` });
        continue;
      }
      fixes.push({
        title,
        files: draft.changedSince(runs.draft),
        cures: toFindings(
          proof.cured,
          report.trials.map(({ id }) => id),
        ),
        nextRelease: next?.text ?? null,
        generated: await generatedAdvice(git, runs.draft, proposal),
      });
      [runs, bench] = [after, undefined];
      break;
    }
  }

  const { draft } = runs;
  const last = fixes.length > 0 ? await runs.of(settings.filters) : original;
  const left: FixResult['left'] = [];
  for (const finding of last.findings.filter(isTrouble)) {
    bench ??= await benchOf(load, runs);
    const tried = refused.filter(({ takes }) => troubleIn({ ...last, findings: [finding] }).some(takes));
    const why = [await whyNoFix(bench.underTest, draft, finding), ...tried.map((entry) => entry.why)];
    left.push({ finding, why: why.join(' ') });
  }
  const isLeft = ({ rule, cause }: Finding): boolean =>
    left.some(({ finding }) => finding.rule === rule && finding.cause === cause);
  const elsewhere =
    (await runs.soFar()).at(-1)?.findings.filter((finding) => isError(finding) && !isLeft(finding)) ?? [];

  const root = await rootOf(git, source.path, draft.changedSince());
  const patch = draft.patch(root);
  const written = write && patch !== '';
  if (written) await draft.write();
  return {
    exitStatus: exitStatusOf(last),
    patch,
    root,
    written,
    fixes: fixes.map((fix) => ({ ...fix, files: fix.files.map((path) => relative(root, path)) })),
    left,
    elsewhere,
    report: written ? last : original,
  };
}
