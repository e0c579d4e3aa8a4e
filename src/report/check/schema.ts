import * as z from 'zod';
import { reportSchema } from '../schema.ts';

const { verdict, summary, gate, problems, remarks, findings, trials } = reportSchema.shape;
const strings = z.array(z.string());

const side = z.object({
  chart: z.string().describe('Where it comes from.'),
  version: z
    .string()
    .nullable()
    .describe('As the repository writes it, which may be a range. For an umbrella, its dependencies.'),
  resolved: z.string().nullable().describe("The chart's own version, where it was fetched."),
  release: z.string().describe("Helm's namespace and name for it."),
  manager: z.string(),
  title: z.string().describe('The manager, as sentences name it.'),
  policy: z.string().describe("The settings that differ from the manager's defaults."),
});

const release = z.object({
  name: z.string().describe('As accept names it.'),
  kind: z.string(),
  file: z.string(),
  line: z.number(),
  status: z.enum(['unchanged', 'added', 'changed', 'removed']),
  differences: strings,
  before: side.nullable(),
  after: side.nullable(),
  verdict: verdict.nullable().describe('Null for one that is unchanged or new.'),
  unresolved: z.string().nullable().describe('Why it could not be read, or has no answer.'),
  untried: z.string().nullable().describe('Why it needed no cluster.'),
  standIns: strings.describe('The values that could not be known.'),
  exercised: z
    .object({ crds: z.number(), resources: z.number().describe("The repository's own, of those CRDs.") })
    .nullable(),
});

export const checkSchema = z
  .object({
    schemaVersion: z.literal(1),
    command: z.literal('check'),
    verdict,
    summary,
    gate,
    base: z.string(),
    problems,
    remarks,
    destroyed: z
      .object({
        crds: strings,
        resources: strings.describe("The repository's own that are deleted."),
        data: strings.describe('Volumes, namespaces and generated secrets.'),
        damaged: strings.describe("The repository's own that lose a field or can no longer be applied."),
      })
      .describe('Accepted findings count too.'),
    releases: z.array(release),
    findings: z.array(z.intersection(findings.element, z.object({ release: z.string() }))),
    trials: z.array(trials.element.extend({ release: z.string() })),
  })
  .meta({ title: 'seatrial check report' });

export type CheckReport = z.infer<typeof checkSchema>;
export type CheckedRelease = CheckReport['releases'][number];
