import { posix } from 'node:path';
import * as z from 'zod';
import { MANAGERS } from '../managers/managers.ts';
import type { NamedRelease } from '../model/declared.ts';
import { LIMITS } from '../model/limits.ts';
import { CRD_STATES, SAMPLE_STATES } from '../model/outcome.ts';
import { SCENARIO_NAMES } from '../scenarios/scenarios.ts';
import { RULES } from '../verdict/rules.ts';
import { oneOrMany, sharedFields } from './fields.ts';

/** It becomes part of trial ids. */
const name = z
  .string()
  .regex(/^[A-Za-z\d][\w.-]{0,62}$/, 'expected a name of letters, digits, dots, dashes and underscores');
const values = z.record(z.string(), z.unknown());

const mode = z.strictObject({
  values: values.optional().describe("Laid over the user's own."),
  skipCrds: z.boolean().optional().describe('Leave crds/ to an administrator.'),
  applyCrds: oneOrMany(z.string()).optional().describe('Files or folders of CRDs that an administrator applies first.'),
  crdChart: z.string().optional().describe('A companion chart that holds the CRDs.'),
  fromApplyCrds: oneOrMany(z.string()).optional().describe('applyCrds as they were for the previous chart.'),
  fromCrdChart: z.string().optional().describe('The companion chart of the previous chart, or none if it had none.'),
  optional: z.boolean().optional().describe('If it cannot be installed, its trials are skipped.'),
});

const when = z
  .strictObject({
    mode: name,
    manager: z
      .string()
      .regex(
        new RegExp(`^(${MANAGERS.map((manager) => manager.name).join('|')})(:.+)?$`, 'i'),
        `expected one of ${MANAGERS.map((manager) => manager.name).join(', ')}`,
      ),
    policy: name,
    scenario: z.enum([...SCENARIO_NAMES, 'drift']),
    toMode: name,
    toManager: name,
  })
  .partial();

const states = <const T extends readonly [string, ...string[]]>(
  all: T,
): z.ZodOptional<z.ZodType<T[number] | Record<string, T[number]>>> =>
  z.union([z.enum(all), z.record(z.string(), z.enum(all))]).optional();

const expectation = z
  .strictObject({
    when,
    succeeded: z.boolean().optional(),
    release: z
      .enum(['deployed', 'failed', 'absent', 'uninstalling', 'pending-install', 'pending-upgrade', 'pending-rollback'])
      .optional(),
    crds: states(CRD_STATES),
    samples: states(SAMPLE_STATES),
    drift: z.enum(['corrected', 'left']).optional(),
    path: oneOrMany(z.string()).optional().describe('Silence damage to these fields only.'),
  })
  .refine(
    (entry) => Object.keys(entry).some((key) => key !== 'when' && key !== 'path'),
    'expected one of succeeded, release, crds, samples or drift',
  );

const acceptance = z
  .strictObject({
    rule: z.enum(RULES).optional(),
    removed: oneOrMany(z.string())
      .optional()
      .describe(
        'For check, in place of a rule: whatever is lost by taking these out of the repository. The finding prints the entry.',
      ),
    cause: z.string().min(1).optional().describe("Only findings with this cause. A report gives each finding's."),
    reason: z.string().min(1),
    when: when.optional(),
    release: oneOrMany(z.string()).optional().describe('For check: only these releases, as its report names them.'),
    from: oneOrMany(z.string())
      .optional()
      .describe('Only upgrades from these releases. Quote a version such as "1.10".'),
    crd: oneOrMany(z.string()).optional(),
    object: oneOrMany(z.string()).optional().describe('Only these objects, each as Kind/name.'),
    path: oneOrMany(z.string()).optional(),
    exact: z.boolean().optional().describe('Only the fields in path themselves, and none inside them.'),
    severity: z.enum(['error', 'warning']).optional().describe('The worst that is accepted. Default: error.'),
  })
  .refine(({ rule, removed }) => rule ?? removed, {
    path: ['rule'],
    error: 'expected the rule to accept, such as crd-stale',
  });

const inRepository = z
  .string()
  .min(1)
  .transform((path) => posix.join('.', path).replace(/\/$|^\.$/, ''));

const release = z.discriminatedUnion(
  'manager',
  MANAGERS.filter(({ forUsers }) => forUsers).map((manager) =>
    z.strictObject({
      chart: inRepository.describe("A chart's folder from the top of the repository, or a pattern such as apps/*."),
      manager: z.literal(manager.name),
      policy: manager.policySchema.prefault({}),
      values: oneOrMany(inRepository).default([]).describe("Files of values, from the chart's folder."),
      name: z.string().optional().describe("Default: the chart's name."),
      namespace: z.string().optional().describe("Default: the release's name."),
    }),
  ) as unknown as [z.ZodObject & z.ZodType<NamedRelease>],
);

const managers = Object.fromEntries(
  MANAGERS.map((manager) => {
    const policies = z
      .record(name, manager.policySchema)
      .refine((named) => Object.keys(named).length > 0, 'expected at least one policy');
    return [manager.name, z.strictObject({ policies: policies.optional(), values: values.optional() }).nullish()];
  }),
);

export const fileSchema = sharedFields
  .extend({
    modes: z
      .record(name, mode.nullable())
      .refine(
        (named) => Object.keys(named).length >= 1 && Object.keys(named).length <= LIMITS.modes,
        `expected from 1 to ${LIMITS.modes} modes`,
      )
      .describe('Replaces the search for modes.'),
    managers: z.strictObject(managers).describe('Replaces the managers of the default plan.'),
    expect: z.array(expectation),
    accept: z.array(acceptance),
    releases: z.array(release).describe('For check: how charts are installed that nothing in the repository applies.'),
  })
  .partial()
  .meta({ title: '.seatrial.yaml' });

export type ConfigFile = z.output<typeof fileSchema>;
