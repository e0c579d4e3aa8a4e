import { availableParallelism } from 'node:os';
import { relative, resolve } from 'node:path';
import { ChartFetcher } from '../../chart/declared/fetch.ts';
import type { StageTools } from '../../chart/declared/variant.ts';
import { loadPrerequisite } from '../../chart/under-test.ts';
import { Spares } from '../../cluster/local/spares.ts';
import type { Given } from '../../config/options.ts';
import { parseFlags, resolveSettings } from '../../config/settings.ts';
import { isYaml } from '../../gitops/files.ts';
import { openSides, repositoryOf } from '../../gitops/sides.ts';
import { byText } from '../../model/data.ts';
import type { Declared } from '../../model/declared.ts';
import { messageOf } from '../../model/errors.ts';
import type { Results } from '../../model/record.ts';
import { commandLine, count, listOf } from '../../model/words.ts';
import type { RunFacts } from '../../report/build.ts';
import { buildCheckReport, type ReadRelease } from '../../report/releases.ts';
import { rerunOf } from '../../report/rerun.ts';
import type { CheckReport } from '../../report/schema.ts';
import { Secrets } from '../../report/secrets.ts';
import { digestOf } from '../../tools/digest.ts';
import { Manifests } from '../../tools/manifest.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { Programs } from '../../tools/programs.ts';
import { Workspace } from '../../tools/workspace.ts';
import { failsGate, verdictOfRelease } from '../../verdict/gate.ts';
import { judge } from '../../verdict/judge.ts';
import { withClusterVersion } from '../record.ts';
import type { RunHost } from '../run.ts';
import { untried } from './case.ts';
import { type Changed, readChanges } from './read.ts';
import { type CheckContext, recordChange } from './record-change.ts';

/** A case waits for about half of its time, so there are two for each core, up to this. */
const MOST_AT_ONCE = 4;

const NOTHING_DEPLOYABLE =
  'nothing that could be deployed was found, so there was nothing to check. docs/check.md lists what is read';

/** A first install is not tried. But what is new and cannot be read may be more than that. */
const isChanged = ({ change: { status, unresolved } }: Changed): boolean =>
  status === 'changed' || status === 'removed' || unresolved !== undefined;

/** Equal on every machine that checks the same change, whatever its folders are called. */
function digestOfChanges(changed: Changed[]): string {
  const sideOf = (declared: Declared | undefined): unknown => {
    const { chart, ...rest } = declared?.deployment ?? {};
    return [declared?.unread, { ...chart, tree: undefined }, rest];
  };
  return `sha256:${digestOf(changed.map(({ name, change }) => [name, sideOf(change.before), sideOf(change.after)]))}`;
}

export interface RecordedCheck {
  results: Results;
  facts: RunFacts;
  releases: ReadRelease[];
  repository: Parameters<typeof buildCheckReport>[3];
  /** The folder that files are named from. */
  top: string;
  secrets: Secrets;
}

/** Calls `make` the first time that it is needed. Most pull requests change no release, and need no Helm. */
function lazily<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => (made ??= make());
}

/** Two trees to cases to records. `use` is given those before the clusters are removed. */
export async function recordRepository<T>(
  paths: string[],
  given: Given,
  host: RunHost<CheckReport>,
  use: (recorded: RecordedCheck) => Promise<T>,
): Promise<T> {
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
  host.log.info(`${count(sides.changed.files.length, 'file')} changed since ${sides.label}`);
  if (sides.changed.files.some(isYaml)) programs.expect('kubectl');
  const read = await readChanges({ workspace, programs, settings }, sides, { charts, secrets: secrets.known }).catch(
    secrets.rethrow,
  );
  const { releases, surroundings } = read;
  secrets.spareWithin(releases.map(({ name }) => name));
  const planned = releases.filter(isChanged).sort((a, b) => byText(a.name, b.name));
  const { shard } = settings;
  const changed = planned.filter((_release, index) => !shard || index % shard.count === shard.index - 1);
  if (planned.length > 0)
    host.log.info(
      `Checking ${listOf(
        changed.map(({ name }) => name),
        5,
      )}`,
    );

  // A release that is tried alone has the other cores for its workarounds.
  const alone = settings.cluster === 'existing' || settings.cluster === 'kind' || settings.controller === 'real';
  const atOnce =
    settings.cluster === 'existing'
      ? 1
      : (settings.jobs ?? (alone ? 1 : Math.min(2 * availableParallelism(), MOST_AT_ONCE)));
  const shared: Pick<CheckContext, 'remarks' | 'ending' | 'spares'> = {
    remarks: new Set(),
    ending: [],
    spares: new Spares(),
  };
  const context = lazily(async (): Promise<CheckContext> => {
    const base = await charts();
    const prerequisites = await mapLimited(settings.prerequisites, (text) =>
      loadPrerequisite(base, text).catch(secrets.rethrow),
    );
    const tools = { ...base, prerequisites, secrets, surroundings, fetcher: new ChartFetcher(base) };
    return {
      ...shared,
      tools,
      settings: { ...settings, fromHelmVersion: undefined, jobs: changed.length > 1 ? 1 : atOnce },
    };
  });
  let done = 0;
  const recordOne = async (release: Changed): Promise<Awaited<ReturnType<typeof recordChange>>[]> => {
    const { step, orElse, unresolved, harmless = '' } = release.change;
    const moves = [step, orElse].filter((move) => move !== undefined);
    const recorded = step
      ? await mapLimited(moves, async (move) => recordChange(await context(), release, move), 1)
      : [{ versions: {}, seen: untried(release, unresolved ? 'unknown' : 'harmless', unresolved ?? harmless) }];
    const { findings } = judge({ cases: recorded.map(({ seen }) => seen), whole: false }, settings);
    const verdict = verdictOfRelease(findings);
    if (!workspace.signal.aborted) host.onTrial?.({ id: release.name, verdict, done: ++done, total: changed.length });
    if (settings.failFast && failsGate(findings, settings))
      failed.abort(new Error('fail-fast stopped the check before this release had its answer'));
    return recorded;
  };
  const recorded = await mapLimited(changed, recordOne, atOnce);

  const described = (release: Changed): ReadRelease => {
    const { after } = release.change;
    const file = sides.head.rendered ? undefined : after?.files.find((own) => sides.head.files.find(own));
    const only = file ? [relative('.', resolve(top, file))] : paths;
    const command = commandLine(rerunOf('check', only, settings));
    return { ...release, command, versions: recorded[changed.indexOf(release)]?.at(-1)?.versions };
  };
  const cases = recorded.flat().map(({ seen }) => seen);
  const wasTried = cases.some((seen) => 'trials' in seen);
  const stopped = host.signal.aborted ? messageOf(host.signal.reason) : read.deploys ? undefined : NOTHING_DEPLOYABLE;
  return await use({
    results: { cases, whole: false, sharded: shard !== undefined, stopped },
    facts: {
      settings,
      plan: { ids: planned.map(({ name }) => name), digest: digestOfChanges(planned), whole: false },
      helmVersion: wasTried ? (await charts()).helm.version : settings.helmVersion,
      remarks: [...shared.remarks, ...(wasTried ? read.remarks : [])],
      rerun: rerunOf('check', paths, settings),
    },
    releases: releases.filter((release) => !isChanged(release) || changed.includes(release)).map(described),
    repository: { base: sides.label, files: read.files, settings: read.settings },
    top,
    secrets,
  }).finally(() => Promise.all(shared.ending));
}

export function checkRepository(paths: string[], given: Given, host: RunHost<CheckReport>): Promise<CheckReport> {
  return recordRepository(paths, given, host, async ({ results, facts, releases, repository, top, secrets }) => {
    const report = secrets.mask(buildCheckReport(facts, judge(results, facts.settings), releases, repository));
    await host.onReport?.(report, top);
    return report;
  });
}
