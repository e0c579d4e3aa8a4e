// What a report of `check` has besides: the repository's releases, and what the change would destroy.

import { labelOf } from '../chart/declared/fetch.ts';
import type { ChangedRelease } from '../model/case.ts';
import { unique } from '../model/data.ts';
import { type AccountedFile, type Change, type Deployment, isPlain } from '../model/declared.ts';
import { policyOf } from '../plan/change.ts';
import type { Finding } from '../verdict/finding.ts';
import { verdictOfRelease } from '../verdict/gate.ts';
import type { JudgedCase, Judgement } from '../verdict/judge.ts';
import { describeRun, type RunFacts } from './build.ts';
import { describeTrial } from './describe.ts';
import { destroyedIn } from './destroyed.ts';
import { describePolicy } from './glossary.ts';
import { withRuleUrls } from './links.ts';
import { withAcceptEntries } from './meant.ts';
import type { CheckedRelease, CheckReport } from './schema.ts';
import { summarized } from './summary.ts';

/** A release as the repository declares it. */
export interface ReadRelease extends ChangedRelease {
  change: Change;
  /** The command that checks it again. */
  command: string;
  /** Of the charts that were fetched. */
  versions?: { before?: string; after?: string };
}

function describeSide(deployment: Deployment | undefined, resolved?: string): CheckedRelease['before'] {
  if (!deployment) return null;
  const { chart, release } = deployment;
  const { manager, title, values } = describePolicy(policyOf(deployment));
  const pins = chart.kind === 'folder' && chart.pins ? `(${chart.pins})` : undefined;
  const version = chart.kind === 'remote' ? chart.version : chart.kind === 'git' ? chart.ref : pins;
  return {
    chart: labelOf(chart),
    version: version ?? null,
    resolved: pins ? null : (resolved ?? null),
    release: `${release.namespace}/${release.name}`,
    manager,
    title,
    policy: values,
  };
}

function describeRelease(
  { change, place, versions }: ReadRelease,
  cases: JudgedCase[],
  findings: Finding[],
): CheckedRelease {
  const { name, status, differences, before, after } = change;
  const [judged] = cases;
  const { underTest, trials = [] } = judged ?? {};
  const variants = underTest && 'variants' in underTest ? Object.values(underTest.variants) : [];
  const state = trials[0]?.attempts.at(-1)?.[1]?.record.before;
  return {
    name,
    kind: (after ?? before)?.kind ?? '',
    ...place,
    status,
    differences,
    before: describeSide(before?.deployment, versions?.before),
    after: describeSide(after?.deployment, versions?.after),
    verdict: judged ? verdictOfRelease(findings.filter(({ release }) => release === name)) : null,
    unresolved: (judged ? cases.find(({ unresolved }) => unresolved)?.unresolved : after?.unresolved) ?? null,
    untried: underTest && 'end' in underTest && underTest.end === 'harmless' ? underTest.why : null,
    standIns: unique([...(before?.standIns ?? []), ...(after?.standIns ?? [])]),
    plain: isPlain(change),
    beside: unique(variants.flatMap(({ beside = [] }) => beside.map((one) => one.name))).filter(
      (other) => other !== name,
    ),
    exercised: state
      ? { crds: Object.keys(state.crds).length, resources: state.samples.filter(({ generated }) => !generated).length }
      : null,
  };
}

/** `read` leaves out the changed releases of other shards. */
export function buildCheckReport(
  facts: RunFacts,
  judgement: Judgement,
  read: ReadRelease[],
  { base, files, settings }: { base: string; files: AccountedFile[]; settings: string[] },
): CheckReport {
  const {
    helmVersion,
    plan,
    settings: { kubernetesVersion },
  } = facts;
  const casesOf = (name: string): JudgedCase[] =>
    judgement.cases.filter(({ underTest }) => underTest.audience === 'user' && underTest.name === name);
  const parts = read.map((release) => {
    const { name, command } = release;
    const described = describeRelease(release, casesOf(name), judgement.findings);
    const context = { position: plan.ids.indexOf(name), helmVersion, kubernetesVersion, command };
    return {
      described,
      findings: judgement.findings.flatMap((finding) =>
        finding.release === name ? { ...finding, release: name, command } : [],
      ),
      trials: casesOf(name)
        .flatMap(({ trials }) => trials)
        .map((trial) => ({
          ...describeTrial(trial, context),
          verdict: described.verdict ?? trial.verdict,
          release: name,
        })),
    };
  });
  const open = parts.flatMap(({ described: { name, verdict, unresolved } }) => (verdict && unresolved ? name : []));
  const report = summarized({
    ...describeRun(facts, judgement),
    command: 'check' as const,
    base,
    files: files.map((one) =>
      one.deployments.some((name) => open.includes(name)) ? { ...one, outcome: 'not-checked' as const } : one,
    ),
    settings,
    destroyed: destroyedIn(judgement.findings),
    releases: parts.map(({ described }) => described),
    findings: withRuleUrls(parts.flatMap(({ findings }) => findings)),
    trials: parts.flatMap(({ trials }) => trials),
  });
  return withAcceptEntries(report);
}
