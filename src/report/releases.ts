// What a report of `check` has besides: the repository's releases, and what the change would destroy.

import { labelOf } from '../chart/declared/fetch.ts';
import type { ChangedRelease } from '../model/case.ts';
import { unique } from '../model/data.ts';
import type { Change, Deployment } from '../model/declared.ts';
import { policyOf } from '../plan/change.ts';
import type { Finding, Hit } from '../verdict/finding.ts';
import { hitsIn } from '../verdict/findings.ts';
import { verdictOfRelease } from '../verdict/gate.ts';
import type { JudgedCase, Judgement } from '../verdict/judge.ts';
import type { RuleId } from '../verdict/rules.ts';
import { describeRun, type RunFacts } from './build.ts';
import { describeTrial } from './describe.ts';
import { describePolicy } from './glossary.ts';
import { withRuleUrls } from './links.ts';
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
  judged: JudgedCase | undefined,
  findings: Finding[],
): CheckedRelease {
  const { name, status, differences, before, after } = change;
  const { underTest, trials = [] } = judged ?? {};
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
    unresolved: (judged ? judged.unresolved : after?.unresolved) ?? null,
    untried: underTest && 'end' in underTest && underTest.end === 'harmless' ? underTest.why : null,
    standIns: unique([...(before?.standIns ?? []), ...(after?.standIns ?? [])]),
    exercised: state
      ? { crds: Object.keys(state.crds).length, resources: state.samples.filter(({ generated }) => !generated).length }
      : null,
  };
}

function destroyedIn(findings: Finding[]): CheckReport['destroyed'] {
  const named = (rule: RuleId, nameOf: (hit: Hit) => string | undefined): string[] =>
    unique(findings.flatMap(hitsIn).flatMap((hit) => (hit.rule === rule && nameOf(hit)) || [])).sort();
  const resource = ({ object, namespace }: Hit): string | undefined =>
    object?.replace('/', namespace ? ` ${namespace}/` : ' ');
  const data = ({ cause, object, path, release }: Hit): string | undefined => {
    if (cause === 'database-version') return undefined;
    return `${cause === 'volume-abandoned' ? `the use of ${path} by ` : ''}${object} of ${release}`;
  };
  return {
    crds: named('crd-deleted', ({ crd }) => crd),
    resources: named('resource-deleted', resource),
    data: named('data-lost', data),
    damaged: named('resource-damaged', resource),
  };
}

/** `read` leaves out the changed releases of other shards. */
export function buildCheckReport(
  facts: RunFacts,
  judgement: Judgement,
  read: ReadRelease[],
  base: string,
): CheckReport {
  const {
    helmVersion,
    plan,
    settings: { kubernetesVersion },
  } = facts;
  const caseOf = (name: string): JudgedCase | undefined =>
    judgement.cases.find(({ underTest }) => underTest.audience === 'user' && underTest.name === name);
  const parts = read.map((release) => {
    const { name, command } = release;
    const described = describeRelease(release, caseOf(name), judgement.findings);
    const context = { position: plan.ids.indexOf(name), helmVersion, kubernetesVersion, command };
    return {
      described,
      findings: judgement.findings.flatMap((finding) =>
        finding.release === name ? { ...finding, release: name, command } : [],
      ),
      trials: (caseOf(name)?.trials ?? []).map((trial) => ({
        ...describeTrial(trial, context),
        verdict: described.verdict ?? trial.verdict,
        release: name,
      })),
    };
  });
  return summarized({
    ...describeRun(facts, judgement),
    command: 'check',
    base,
    destroyed: destroyedIn(judgement.findings),
    releases: parts.map(({ described }) => described),
    findings: withRuleUrls(parts.flatMap(({ findings }) => findings)),
    trials: parts.flatMap(({ trials }) => trials),
  });
}
