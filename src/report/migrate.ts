// Brings a stored report.json up to today's form. No other file knows that there were earlier ones.
import * as z from 'zod';
import { MANAGERS } from '../managers/managers.ts';
import { forTestCluster } from '../model/replay.ts';
import { commandLine } from '../model/words.ts';
import { digestOf } from '../tools/digest.ts';
import { describePolicy } from './glossary.ts';
import type { ReportPolicy } from './schema.ts';

// Only what the migration reads is described here. The rest passes through, for today's schema to check.
const hit = z.looseObject({ explanation: z.string().optional(), trial: z.string().optional() });
const cause = { rule: z.string(), cause: z.string() };
const commands = z.array(z.looseObject({ command: z.string(), byHand: z.array(z.string()).optional() }));
const step = z.looseObject({
  op: z.string(),
  manager: z.string(),
  policy: z.string(),
  operation: z.string().optional(),
  commands,
  remedies: z.array(z.looseObject({ commands })),
});
const trial = z.looseObject({
  id: z.string(),
  leg: z.string().nullable(),
  scenario: z.string(),
  steps: z.array(step),
  earlierAttempts: z.array(z.looseObject({ steps: z.array(step) })).default([]),
});
const stored = z.looseObject({
  rerun: z.array(z.string()).default([]),
  findings: z.array(z.looseObject({ ...cause, hits: z.array(hit) })),
  silenced: z.array(hit.extend(cause)).default([]),
  trials: z.array(trial),
  releases: z.array(z.looseObject({ verdict: z.string().nullable() })).optional(),
});
const storedList = z.looseObject({ charts: z.array(z.looseObject({ report: z.unknown() })) });
type Stored = z.infer<typeof stored>;

/** The first reports hold the explanation in place of the cause's id. */
const idOf = (text: string): string => (/^[\w-]+$/.test(text) ? text : '');

function migratedTrial(old: z.infer<typeof trial>, { findings, rerun }: Stored): unknown {
  const key = old.leg ? `${old.id}@${old.leg}` : old.id;
  const migratedStep = (taken: z.infer<typeof step>): unknown => {
    // A trial's last step is the one that its scenario is named for.
    const operation = taken.operation ?? (taken === old.steps.at(-1) ? old.scenario : taken.op);
    const raised = findings
      .filter(({ hits }) => hits.some((seen) => seen.trial === key && (seen.during ?? seen.operation) === operation))
      .map((finding) => ({ rule: finding.rule, cause: idOf(finding.cause) }));
    const remedies = taken.remedies.map((remedy) => ({ ...remedy, commands: forTestCluster(remedy.commands) }));
    return { setup: [], changes: [], raised, ...taken, operation, commands: forTestCluster(taken.commands), remedies };
  };
  return {
    path: null,
    command: commandLine([...rerun, `--trial=${old.id}`]),
    ...old,
    steps: old.steps.map(migratedStep),
    earlierAttempts: old.earlierAttempts.map((attempt) => ({ ...attempt, steps: attempt.steps.map(migratedStep) })),
  };
}

/** The first reports do not describe their policies, but the named ones are known. */
function namedPolicies({ trials }: Stored): ReportPolicy[] {
  const steps = trials.flatMap((old) => old.steps);
  return MANAGERS.flatMap((manager) =>
    Object.entries(manager.policies)
      .filter(([name]) => steps.some((taken) => taken.manager === manager.name && taken.policy === name))
      .map(([name, written]) => {
        const config = manager.policySchema.parse(written);
        return describePolicy({ manager: manager.name, name, config, traits: manager.traits(config) });
      }),
  );
}

function lackingFrom(report: Stored): object {
  const { releases } = report;
  if (!releases)
    return { merged: false, coverage: null, paths: [], untriedReleases: [], policies: namedPolicies(report) };
  const changed = releases.filter(({ verdict }) => verdict);
  const plan = {
    planDigest: `sha256:${digestOf(releases.map(({ name }) => name))}`,
    plannedTrials: changed.length,
    wholePlan: false,
  };
  return { ...plan, shard: null, merged: false, environment: {}, accepts: [], files: [], settings: [] };
}

/** What is not a report at all is left as it is, for the schema to say why. */
export function migrated(content: unknown): unknown {
  const { data: list } = storedList.safeParse(content);
  if (list) return { ...list, charts: list.charts.map((entry) => ({ ...entry, report: migrated(entry.report) })) };
  const { data: report } = stored.safeParse(content);
  if (!report) return content;
  return {
    ...lackingFrom(report),
    ...report,
    findings: report.findings.map((finding) => ({
      ...finding,
      cause: idOf(finding.cause),
      hits: finding.hits.map((seen) => ({ explanation: finding.cause, ...seen })),
    })),
    silenced: report.silenced.map((seen) => ({ explanation: seen.cause, ...seen, cause: idOf(seen.cause) })),
    ...(report.releases && { releases: report.releases.map((release) => ({ plain: false, beside: [], ...release })) }),
    trials: report.trials.map((old) => migratedTrial(old, report)),
  };
}
