import { labelOf } from '../../chart/declared/fetch.ts';
import { unique } from '../../model/data.ts';
import type { Change, Deployment } from '../../model/declared.ts';
import type { Finding, RuleId } from '../../model/finding.ts';
import type { Settings } from '../../model/settings.ts';
import { commandLine } from '../../model/words.ts';
import { policyOf } from '../../plan/change/trial.ts';
import type { Answer } from '../../verdict/change/gate.ts';
import type { JudgedChange, Subject } from '../../verdict/change/judge.ts';
import { decide } from '../../verdict/gate.ts';
import { describeTrial } from '../describe.ts';
import { describePolicy } from '../glossary.ts';
import { withRuleUrls } from '../links.ts';
import type { CheckedRelease, CheckReport } from './schema.ts';
import { summarize } from './wording.ts';

/** All that is known of one release. Without an answer, it is unchanged or new. */
export interface Checked {
  subject: Subject;
  answer?: Answer;
  versions?: { before?: string; after?: string };
  judged?: JudgedChange;
  unresolved?: string;
  untried?: string;
}

export interface CheckFacts {
  settings: Settings;
  base: string;
  helmVersion: string;
  remarks: string[];
  /** Why the check stopped early, if it did. */
  stopped?: string;
  /** The command that checks one release again. */
  again(change: Change): string[];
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

function describeRelease({ subject: { change, place }, answer, versions, judged, ...rest }: Checked): CheckedRelease {
  const { name, status, differences, before, after } = change;
  const state = judged?.attempts.at(-1)?.[1]?.record.before;
  return {
    name,
    kind: (after ?? before)?.kind ?? '',
    ...place,
    status,
    differences,
    before: describeSide(before?.deployment, versions?.before),
    after: describeSide(after?.deployment, versions?.after),
    verdict: answer?.verdict ?? null,
    unresolved: (answer ? rest.unresolved : after?.unresolved) ?? null,
    untried: rest.untried ?? null,
    standIns: unique([...(before?.standIns ?? []), ...(after?.standIns ?? [])]),
    exercised: state
      ? { crds: Object.keys(state.crds).length, resources: state.samples.filter(({ generated }) => !generated).length }
      : null,
  };
}

function trialsOf({ subject: { change }, judged, answer }: Checked, facts: CheckFacts): CheckReport['trials'] {
  if (!judged || !answer) return [];
  const {
    helmVersion,
    settings: { kubernetesVersion },
  } = facts;
  const own = { ...judged, hits: [], silenced: [], findings: [], path: null, verdict: answer.verdict };
  const trial = describeTrial(own, { position: 0, helmVersion, kubernetesVersion });
  const samples = judged.attempts.flat().flatMap(({ record }) => record.before.samples);
  const isMadeUp = ({ kind, name }: { kind: string; name: string }): boolean =>
    samples.some(({ generated, body }) => generated && body.kind === kind && body.metadata.name === name);
  const steps = trial.steps.map(({ raised: _raised, changes = [], ...step }) => ({
    ...step,
    changes: changes.map((entry) => ({ ...entry, sample: entry.sample && isMadeUp(entry) })),
  }));
  return [{ ...trial, steps, release: change.name, command: commandLine(facts.again(change)) }];
}

function destroyedBy(findings: (Finding & { release: string })[]): CheckReport['destroyed'] {
  const named = (
    rule: RuleId,
    nameOf: (hit: Finding['hits'][number], release: string) => string | undefined,
  ): string[] =>
    unique(
      findings.flatMap((own) => (own.rule === rule ? own.hits.flatMap((hit) => nameOf(hit, own.release) ?? []) : [])),
    ).sort();
  const resource = ({ detail }: Finding['hits'][number]): string | undefined => detail?.split(' (')[0];
  return {
    crds: named('crd-deleted', ({ crd }) => crd),
    resources: named('resource-deleted', resource),
    data: named('data-lost', ({ object }, release) => `${object} of ${release}`),
    damaged: named('resource-damaged', resource),
  };
}

export function buildCheckReport(checked: Checked[], facts: CheckFacts): CheckReport {
  const { settings, base, remarks, stopped } = facts;
  const { failOn, allowInconclusive } = settings;
  const answers = checked.flatMap(({ subject: { change }, answer }) => (answer ? { change, ...answer } : []));
  // allow-inconclusive is for some releases, not for a check in which no cluster started.
  const tried = checked.flatMap(({ judged }) => judged ?? []);
  const idle = tried.every(({ record }) => record.attempts.every((attempt) => !attempt.facts));
  const problems = [stopped ?? (idle ? tried[0]?.inconclusive : undefined)].filter((text) => text !== undefined);
  const { verdict, exitStatus } = decide(
    {
      hits: answers.flatMap(({ hits }) => hits).filter(({ rule }) => rule !== 'not-checked'),
      answers: answers.map(({ change, answered }) => ({ key: change.name, answered, skipped: false })),
      silenced: [],
      accepts: [],
      problems,
      whole: false,
    },
    settings,
  );
  const findings = answers.flatMap(({ change, findings: own }) =>
    own.map((finding) => ({ ...finding, release: change.name, command: commandLine(facts.again(change)) })),
  );
  const releases = checked.map(describeRelease);
  return {
    schemaVersion: 1,
    command: 'check',
    verdict,
    summary: summarize({ releases, findings, problems }),
    gate: { failOn, allowInconclusive, exitStatus },
    base,
    problems,
    remarks,
    destroyed: destroyedBy(findings),
    releases,
    findings: withRuleUrls(findings),
    trials: checked.flatMap((own) => trialsOf(own, facts)),
  };
}
