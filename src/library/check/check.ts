import { availableParallelism } from 'node:os';
import { relative, resolve } from 'node:path';
import { ChartFetcher } from '../../chart/declared/fetch.ts';
import type { StageTools } from '../../chart/declared/variant.ts';
import { loadPrerequisite } from '../../chart/under-test.ts';
import type { Given } from '../../config/options.ts';
import { parseFlags, resolveSettings } from '../../config/settings.ts';
import { openSides, repositoryOf } from '../../gitops/sides.ts';
import type { Change } from '../../model/declared.ts';
import { messageOf } from '../../model/errors.ts';
import { identify } from '../../model/plan.ts';
import type { Settings } from '../../model/settings.ts';
import { count } from '../../model/words.ts';
import { buildCheckReport, type Checked } from '../../report/check/build.ts';
import type { CheckReport } from '../../report/check/schema.ts';
import { rerunOf } from '../../report/rerun.ts';
import { Secrets } from '../../report/secrets.ts';
import { Manifests } from '../../tools/manifest.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { Programs } from '../../tools/programs.ts';
import { type Host, Workspace } from '../../tools/workspace.ts';
import { answerOf } from '../../verdict/change/gate.ts';
import type { Subject } from '../../verdict/change/judge.ts';
import { failsGate } from '../../verdict/gate.ts';
import { withClusterVersion } from '../record.ts';
import type { Ended } from '../run.ts';
import { readChanges } from './read.ts';
import { type Bench, type Tried, tryChange } from './try-change.ts';

export interface CheckHost extends Host {
  onRelease?(ended: Ended): void;
  /** Is given the report before the clusters are removed, and the folder that its files are named from. */
  onReport?(report: CheckReport, top: string): Promise<void>;
}

const MOST_AT_ONCE = 4;

const isChanged = ({ change: { status } }: Subject): boolean => status === 'changed' || status === 'removed';

async function checkOne(benchOf: () => Promise<Bench>, subject: Subject, { accept }: Settings): Promise<Checked> {
  const { step, unresolved, harmless } = subject.change;
  const tried: Tried = step
    ? await tryChange(await benchOf(), subject, step)
    : { versions: {}, hits: [], unresolved, untried: harmless };
  const trials = tried.judged ? [identify(tried.judged.record.trial)] : [];
  return { subject, ...tried, answer: answerOf(subject, tried, accept, trials) };
}

/** Calls `make` the first time that it is needed. Most pull requests change no release, and need no Helm. */
function lazily<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => (made ??= make());
}

export async function checkRepository(paths: string[], given: Given, host: CheckHost): Promise<CheckReport> {
  const failed = new AbortController();
  await using workspace = await Workspace.open({ ...host, signal: AbortSignal.any([host.signal, failed.signal]) });
  const programs = new Programs(workspace);
  const { base } = parseFlags(given);
  const git = await repositoryOf(workspace, paths);
  const settings = await withClusterVersion(
    workspace,
    await resolveSettings(relative('.', git?.root ?? '.') || '.', given),
  );
  const sides = await openSides(workspace, git, { paths, base, reportDir: settings.reportDir });
  const top = (!sides.head.rendered && git?.root) || resolve('.');

  const secrets = await Secrets.of(settings);
  workspace.log = secrets.logTo(workspace.log);
  const charts = lazily(async (): Promise<StageTools> => {
    const helm = await programs.get('helm', settings.helmVersion);
    return { workspace, programs, helm, manifests: new Manifests(), kubernetesVersion: settings.kubernetesVersion };
  });
  const { subjects, remarks: unread } = await readChanges({ workspace, programs, settings }, sides, {
    charts,
    secrets: secrets.known,
  }).catch(secrets.rethrow);
  secrets.spareWithin(subjects.map(({ change }) => change.name));
  const changed = subjects.filter(isChanged);
  host.log.info(`${count(changed.length, 'release')} of ${subjects.length} changed since ${sides.label}`);
  if (subjects.length === 0) host.log.warn('No release was found. docs/check.md lists the shapes that are read.');

  // A release that is tried alone has the other cores for its cures.
  const alone = settings.cluster === 'existing' || settings.cluster === 'kind' || settings.controller === 'real';
  const atOnce =
    settings.cluster === 'existing'
      ? 1
      : (settings.jobs ?? (alone ? 1 : Math.min(availableParallelism(), MOST_AT_ONCE)));
  const shared: Pick<Bench, 'remarks' | 'ending' | 'secrets'> = { remarks: new Set(), ending: [], secrets };
  const benchOf = lazily(async (): Promise<Bench> => {
    const tools = await charts();
    const prerequisites = await mapLimited(settings.prerequisites, (text) =>
      loadPrerequisite(tools, text).catch(secrets.rethrow),
    );
    const own = { ...settings, fromHelmVersion: undefined, jobs: changed.length > 1 ? 1 : atOnce };
    return { ...shared, tools, prerequisites, settings: own, fetcher: new ChartFetcher(tools) };
  });
  let done = 0;
  const answered = await mapLimited(
    changed,
    async (subject) => {
      const checked = await checkOne(benchOf, subject, settings);
      const { verdict = 'pass', findings = [] } = checked.answer ?? {};
      const ended = {
        id: subject.change.name,
        verdict,
        headline: true,
        errors: [],
        done: ++done,
        total: changed.length,
      };
      if (!workspace.signal.aborted) host.onRelease?.(ended);
      if (settings.failFast && verdict !== 'inconclusive' && failsGate(findings, settings))
        failed.abort(new Error('fail-fast stopped the check before this release had its answer'));
      return checked;
    },
    atOnce,
  );

  const again = ({ after }: Change): string[] => {
    const only = after && !sides.head.rendered ? [relative('.', resolve(top, after.files[0] ?? ''))] : paths;
    return rerunOf('check', only, settings);
  };
  const wasTried = answered.some(({ judged }) => judged);
  const built = buildCheckReport(
    subjects.map((subject) => answered.find((own) => own.subject === subject) ?? { subject }),
    {
      settings,
      again,
      base: sides.label,
      helmVersion: wasTried ? (await charts()).helm.version : settings.helmVersion,
      remarks: [...shared.remarks, ...(wasTried ? unread : [])],
      stopped: host.signal.aborted ? messageOf(host.signal.reason) : undefined,
    },
  );
  const report = secrets.mask(built);
  await host.onReport?.(report, top);
  await Promise.all(shared.ending);
  return report;
}
