import { setFlagsFromString } from 'node:v8';
import { withLines } from '../chart/annotate.ts';
import { existingVersion } from '../cluster/existing/existing.ts';
import { resolveSettings } from '../config/settings.ts';
import type { Subject } from '../model/chart.ts';
import { unique } from '../model/data.ts';
import { BadInput, messageOf } from '../model/errors.ts';
import type { Trial } from '../model/plan.ts';
import type { TrialRun } from '../model/record.ts';
import type { Settings } from '../model/settings.ts';
import { count, listOf } from '../model/words.ts';
import { draftReport, weigh } from '../report/build.ts';
import { conclude, verdictOf } from '../report/conclude.ts';
import { answerOf } from '../report/describe.ts';
import { clearReport, writeReport } from '../report/files.ts';
import { GLYPHS } from '../report/grid.ts';
import { masker, redact, renderedSecrets, setSecrets } from '../report/redact.ts';
import { toTerminal } from '../report/terminal.ts';
import { Programs } from '../tools/programs.ts';
import { type Logger, Workspace } from '../tools/workspace.ts';
import { Clusters } from '../trial/run/clusters.ts';
import { type Progress, runTrials } from '../trial/run/run.ts';
import { applyAccepts } from '../verdict/accept.ts';
import { crdChangesOf } from '../verdict/chart-rules.ts';
import { judge } from '../verdict/judge.ts';
import { type Command, onlyChart } from './command.ts';
import { planTrials, studyChart } from './prepare.ts';

/** Keeps each trial's result as it comes, and shows a line for it. */
class Results implements Progress {
  readonly runs = new Map<Trial, TrialRun>();
  readonly remarks: string[] = [];

  constructor(
    private readonly subject: Subject,
    private readonly settings: Settings,
    private readonly total: number,
    private readonly log: Logger,
  ) {}

  finish(run: TrialRun): void {
    const { trial } = run;
    this.runs.set(trial, run);
    const judged = judge(this.subject, run);
    const { hits } = applyAccepts(
      this.settings.accept,
      weigh(this.settings, judged).hits,
      new Map([[trial.id, trial]]),
    );
    const verdict = verdictOf(answerOf(judged), hits);
    this.log.info(
      `${String(this.runs.size).padStart(String(this.total).length)}/${this.total} ${GLYPHS[verdict]} ${trial.id}`,
    );
  }

  remark(text: string): void {
    this.remarks.push(text);
  }
}

/** Whether nothing that is still unknown can turn out to be bad input, or leave kind without work. */
function canStartEarly({ filters, shard, expect, samples, cluster }: Settings): boolean {
  return (
    (cluster === 'auto' || cluster === 'kind') &&
    !shard &&
    [expect, samples, ...Object.values(filters)].every((list) => list.length === 0)
  );
}

export const run: Command = async (operands, given, context) => {
  // Large CRDs pass through at every step, and V8 would let that garbage grow to three times what is in use.
  setFlagsFromString('--heap-growing-percent=50');
  const settings = await resolveSettings(onlyChart(operands), given);
  await using workspace = await Workspace.open(context);
  const programs = new Programs(workspace);
  const { kubeconfig, context: kubeContext, fromHelmVersion, reportDir } = settings;
  if (kubeconfig) settings.kubernetesVersion = await existingVersion(workspace, { kubeconfig, context: kubeContext });
  const clusters = new Clusters(workspace, programs, settings);
  await clusters.assertKindInput();
  await clearReport(reportDir);
  const studied = await studyChart(
    workspace,
    programs,
    settings,
    () => canStartEarly(settings) && clusters.startEarly(),
  );
  const { subject, shop } = studied;
  const { plan, trials } = planTrials(studied, settings);
  // Running nothing must not look like passing. But a first release has nothing to upgrade from, and a warning says so.
  if (plan.trials.length === 0 && !subject.noPrevious) {
    throw new BadInput(`no trial is left to run: ${listOf(unique(plan.leftOut.map(({ reason }) => reason)))}`);
  }
  if (fromHelmVersion) await programs.get('helm', fromHelmVersion);

  const { chart, previous, modes } = subject;
  const from = previous ? `, from ${previous.version} (${previous.source})` : '';
  context.log.info(
    `${chart.name} ${chart.version}${from}\n${count(trials.length, 'trial')} in ${listOf(
      modes.map(({ name }) => name),
      8,
    )}`,
  );
  const results = new Results(subject, settings, trials.length, context.log);
  const shared = {
    workspace,
    programs,
    settings,
    subject,
    manifests: shop.manifests,
    specs: new Map(),
    accepted: new Map(),
  };
  const running = runTrials(shared, clusters, trials, results);
  // An interrupted run reports at once, and tidies up afterwards.
  const interrupted = new Promise<void>((resolve) => context.signal.addEventListener('abort', () => resolve()));
  await Promise.race([running, interrupted]).catch((error: unknown) => context.signal.aborted || Promise.reject(error));

  const stopped = context.signal.aborted ? messageOf(context.signal.reason) : undefined;
  const runs = trials.map(
    (trial): TrialRun =>
      results.runs.get(trial) ?? {
        trial,
        records: [],
        facts: null,
        unknown: { reason: stopped ?? 'it was never run' },
      },
  );
  // allow-inconclusive is for some trials, not for a run in which nothing ran.
  const idle = runs.length > 0 && runs.every(({ facts }) => !facts) ? runs[0]?.unknown?.reason : undefined;
  const problems = [stopped ?? idle].filter((problem) => problem !== undefined);
  const facts = {
    subject,
    settings,
    plan,
    problems,
    helmVersion: shop.helm.version,
    crdChanges: crdChangesOf(subject),
    remarks: unique(results.remarks),
  };
  const draft = draftReport(
    facts,
    runs.map((entry) => judge(subject, entry)),
  );
  const mask = masker([...setSecrets(settings), ...renderedSecrets(subject)]);
  const report = conclude(redact({ ...draft, hits: await withLines(chart, draft.hits) }, mask), settings);
  try {
    await writeReport(reportDir, report);
  } finally {
    const text = toTerminal(report, context.screen);
    await context.present({
      exitStatus: report.gate.exitStatus,
      text,
      report,
      reportDir,
      findings: report.findings,
      chartFolder: chart.origin,
    });
    await running.catch(() => undefined);
  }
};
