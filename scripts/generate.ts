// Writes the files that follow from the source: action.yml, the JSON Schemas, and the table of inputs in the docs.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dump } from 'js-yaml';
import * as z from 'zod';
import { fileSchema } from '../src/config/file-schema.ts';
import { OPTIONS } from '../src/config/options.ts';
import { chartsSchema, checkSchema, reportSchema } from '../src/report/schema.ts';

const inputs = {
  chart:
    'The chart to judge: a folder, a .tgz, git:REF[:PATH], oci://… or https://REPO/NAME[@VERSION]. For run and plan, also several, one a line, or a pattern such as charts/*.',
  command: 'run (the default), fix, check, plan, inspect, init, merge or clean.',
  reports: 'For merge: the folders that hold the reports, one a line.',
  path: 'For check: only the releases in these files or folders, one a line. Default: the whole repository.',
  ...Object.fromEntries(
    OPTIONS.map(({ name, help, repeatable, value }) => [
      name,
      `${help}${repeatable ? ' One a line.' : value ? '' : ' true or false.'}`,
    ]),
  ),
  comment:
    'For run, fix, check and merge: put the report in a comment on the pull request, and edit it on later runs. true or false.',
  'comment-key': "What tells this comment from those of the job's other legs. Default: the values of the matrix.",
  'github-token': "The token that comments. It needs pull-requests: write. Default: the workflow's.",
};

/** Only what the runner alone knows. Any other default would override .seatrial.yaml. */
const defaults: Record<string, string> = {
  'comment-key': `\${{ toJSON(matrix) }}`,
  'github-token': `\${{ github.token }}`,
};

const outputs = {
  gate: 'passed on exit status 0, else failed.',
  verdict: 'pass, warn, fail or inconclusive.',
  errors: 'How many findings are errors.',
  warnings: 'How many findings are warnings.',
  'report-dir':
    'The folder that holds report.json, report.md, report.html, junit.xml and, except for check, upgrade-notes.md.',
  matrix: 'From plan: the legs, for strategy.matrix. Each has a name, a chart and a shard.',
  count: 'From plan: how many legs the matrix has.',
};

function described(entries: Record<string, string>): object {
  return Object.fromEntries(
    Object.entries(entries).map(([name, description]) => [name, { description, default: defaults[name] }]),
  );
}

function table(title: string, entries: Record<string, string>): string {
  const rows = Object.entries(entries).map(([name, text]) => `| \`${name}\` | ${text.replaceAll('*', '\\*')} |`);
  return [`| ${title} | Meaning |`, '| --- | --- |', ...rows].join('\n');
}

const action = {
  name: 'seatrial',
  description:
    "Checks on a real cluster that a Helm chart's CRDs, custom resources and release survive upgrade and removal.",
  branding: { icon: 'anchor', color: 'blue' },
  inputs: described(inputs),
  outputs: described(outputs),
  runs: { using: 'node24', main: 'dist/action.js', post: 'dist/post.js' },
};
const header =
  '# Written by "npm run bundle". No setting has a default here, since an input overrides .seatrial.yaml.\n';
await writeFile('action.yml', header + dump(action, { lineWidth: 120 }));

await mkdir('schemas', { recursive: true });
for (const [name, schema] of Object.entries({
  config: fileSchema,
  report: reportSchema,
  check: checkSchema,
  charts: chartsSchema,
})) {
  // As input, so that a report may gain keys without failing an older copy of its schema.
  await writeFile(
    `schemas/${name}.schema.json`,
    `${JSON.stringify(z.toJSONSchema(schema, { io: 'input' }), null, 2)}\n`,
  );
}

const page = 'docs/reference.md';
const tables = `${table('Input', inputs)}\n\n${table('Output', outputs)}`;
await writeFile(
  page,
  (await readFile(page, 'utf8')).replace(/(?<=<!-- generated -->\n).*(?=\n<!-- end -->)/s, () => tables),
);
