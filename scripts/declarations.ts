// Writes the library's types. They are made from the schemas that check the values, so that the two cannot drift apart.
import { writeFile } from 'node:fs/promises';
import { compile, type JSONSchema } from 'json-schema-to-typescript';
import * as z from 'zod';
import { flagsSchema } from '../src/config/fields.ts';
import { camelCase, OPTIONS, type Option } from '../src/config/options.ts';
import { fixResultSchema } from '../src/fix/result.ts';
import { takes } from '../src/library/options.ts';
import { chartsSchema, checkSchema, inspectionSchema, planSchema, reportSchema } from '../src/report/schema.ts';

function declare(name: string, schema: object): Promise<string> {
  const options = { bannerComment: '', additionalProperties: false, style: { singleQuote: true, printWidth: 120 } };
  return compile({ ...schema, title: name } as JSONSchema, name, options);
}

const flags = z.toJSONSchema(flagsSchema, { io: 'input', target: 'draft-7' }).properties ?? {};

/** A command line has only text, and a program has numbers and booleans. */
function propertyOf({ name, value, help }: Option): [string, object] {
  const schema = !value ? { type: 'boolean' } : value === 'N' ? { type: 'number' } : flags[camelCase(name)];
  const description = name === 'report-dir' ? 'Where run writes the reports. Default: it writes none.' : help;
  return [camelCase(name), { ...(schema as object), description }];
}

const CHART = { chart: { type: 'string', description: 'The chart to judge: a folder, or any other chart source.' } };
const PATHS = {
  paths: {
    type: 'array',
    items: { type: 'string' },
    description: 'Only the releases in these. Default: the whole repository around the working folder.',
  },
};

function optionsOf(options: Option[], operand: object = CHART): object {
  const properties = {
    ...operand,
    signal: { tsType: 'AbortSignal', description: 'Stops the work, and removes whatever it started.' },
    log: { tsType: 'Logger', description: 'Is given progress and warnings. Default: they are dropped.' },
    ...Object.fromEntries(options.map(propertyOf)),
  };
  return { type: 'object', properties, required: operand === CHART ? ['chart'] : [] };
}

const results = {
  Report: reportSchema,
  ChartsReport: chartsSchema,
  ChartPlan: planSchema,
  Inspection: inspectionSchema,
  FixResult: fixResultSchema,
  CheckReport: checkSchema,
};
const types = await Promise.all([
  declare('Options', optionsOf(OPTIONS.filter((option) => takes('run', option) && option.name !== 'changed-since'))),
  declare('FixOptions', optionsOf(OPTIONS.filter((option) => takes('fix', option)))),
  declare(
    'CheckOptions',
    optionsOf(
      OPTIONS.filter((option) => takes('check', option)),
      PATHS,
    ),
  ),
  declare('PlanOptions', optionsOf(OPTIONS.filter((option) => takes('plan', option)))),
  ...Object.entries(results).map(([name, schema]) => declare(name, z.toJSONSchema(schema, { target: 'draft-7' }))),
]);

await writeFile(
  'dist/index.d.ts',
  `// Written by "npm run bundle".

/** Runs the trials. A failed gate is a report, not an error. Files are written only where reportDir is given. */
export function run(options: SeveralCharts): Promise<ChartsReport>;
export function run(options: Options): Promise<Report>;
/** Finds a patch for a chart's folder, and proves it on a copy. The folder is edited only with write. */
export function fix(options: FixOptions): Promise<FixResult>;
/** Tries the releases that have changed in a GitOps repository. Files are written only where reportDir is given. */
export function check(options?: CheckOptions): Promise<CheckReport>;
/** Lists the trials. Needs no cluster. */
export function plan(options: PlanOptions): Promise<ChartPlan>;
/** Gives the modes, CRD changes and hazards. Needs no cluster. */
export function inspect(options: Options): Promise<Inspection>;

/** Something that was given is wrong. */
export class BadInput extends Error {}
/** Something other than the chart kept seatrial from beginning, such as a program that cannot be had. */
export class CouldNotTell extends Error {}

/** A list of charts, a pattern, or changedSince, which is a git ref or auto. */
export type SeveralCharts = Omit<Options, 'chart'> &
  ({ chart: string[] | \`\${string}*\${string}\`; changedSince?: string } | { chart: string; changedSince: string });

export interface Logger {
  info(line: string): void;
  warn(line: string): void;
}

declare global {
  // Merges with Node's or the DOM's, and stands in where a project has neither.
  interface AbortSignal {
    readonly aborted: boolean;
  }
}

${types.join('\n')}`,
);
