import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import which from 'which';
import { ROOT } from '../scripts/seatrial.ts';
import { fileSchema } from '../src/config/file-schema.ts';
import { OPTIONS } from '../src/config/options.ts';
import { MANAGERS } from '../src/managers/managers.ts';
import { RULES } from '../src/model/finding.ts';
import { SCENARIO_NAMES } from '../src/scenarios/scenarios.ts';
import { ACTION } from './support/action.ts';
import { folder } from './support/cli.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const within = (dir) => readdirSync(join(ROOT, dir)).map((name) => `${dir}/${name}`);
const blocks = (page) => [...read(page).matchAll(/^```yaml\n(.*?)^```/gms)].map(([, text]) => text);

const PAGES = ['README.md', 'CONTRIBUTING.md', ...within('docs')];
const WORKFLOWS = [
  ...within('.github/workflows').map(read),
  ...PAGES.flatMap(blocks).filter((text) => /^jobs:/m.test(text)),
  `on: push\njobs:\n  readme:\n    runs-on: ubuntu-latest\n    steps:\n${blocks('README.md')[0].replace(/^(?=.)/gm, '      ')}`,
];

test('the inputs are the flags and those for the comment, no flag has a default, and the docs list them all', () => {
  const names = Object.keys(ACTION.inputs);
  const forComment = ['comment', 'comment-key', 'github-token'];
  expect(names).toEqual(['chart', 'command', 'reports', 'path', ...OPTIONS.map(({ name }) => name), ...forComment]);
  expect(names.filter((name) => 'default' in ACTION.inputs[name])).toEqual(['comment-key', 'github-token']);
  const [, generated] = read('docs/reference.md').split(/<!-- \w+ -->/);
  expect([...generated.matchAll(/^\| `(.+?)` \|/gm)].map(([, name]) => name)).toEqual([
    ...Object.keys(ACTION.inputs),
    ...Object.keys(ACTION.outputs),
  ]);
});

test('workflows use only inputs and outputs that the action has', () => {
  const uses = WORKFLOWS.flatMap((text) =>
    Object.values(load(text).jobs).flatMap(({ steps }) =>
      steps.filter((step) => /^(\.\/$|OWNER\/seatrial@)/.test(step.uses)).map((step) => ({ text, step })),
    ),
  );
  expect(uses.length).toBeGreaterThan(9);
  for (const { text, step } of uses) {
    expect(Object.keys(ACTION.inputs)).toEqual(expect.arrayContaining(Object.keys(step.with)));
    const outputs = [...text.matchAll(new RegExp(`steps\\.${step.id}\\.outputs\\.([\\w-]+)`, 'g'))].map(
      ([, name]) => name,
    );
    expect(Object.keys(ACTION.outputs)).toEqual(expect.arrayContaining(outputs));
  }
});

const ACTIONLINT = which.sync('actionlint', { nothrow: true });
if (!ACTIONLINT) console.warn('SKIPPED: linting the workflows needs actionlint on PATH.');

test.skipIf(!ACTIONLINT)('every workflow passes actionlint', async () => {
  const files = Object.fromEntries(WORKFLOWS.map((text, index) => [`${index}.yml`, text]));
  const { exitCode, all } = await execa(ACTIONLINT, Object.keys(files), {
    cwd: folder(files),
    reject: false,
    all: true,
  });
  expect(exitCode, all).toBe(0);
});

test('the config files in the docs are valid', () => {
  const configs = ['docs/configuration.md', 'docs/managers.md'].flatMap(blocks);
  expect(configs.map((text) => fileSchema.safeParse(load(text)).error)).toEqual([undefined, undefined]);
});

test.each([
  ['docs/rules.md', RULES],
  ['docs/scenarios.md', SCENARIO_NAMES],
  [
    'docs/managers.md',
    MANAGERS.flatMap(({ name, policies, policySchema }) => [
      ...Object.keys(policies).map((policy) => `${name}:${policy}`),
      ...Object.keys(policySchema.shape),
    ]),
  ],
])('%s is complete', (page, names) => {
  expect(names.filter((name) => !new RegExp(`\`${name}[\`.]`).test(read(page)))).toEqual([]);
});

test("docs/rules.md lists each rule's causes, and every cause that the source spells out", () => {
  const [table] = /^## Causes$.*?^## /ms.exec(read('docs/rules.md'));
  const causes = readdirSync(join(ROOT, 'src/verdict'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) => [...read(`src/verdict/${name}`).matchAll(/\bcause: '([\w-]+)'/g)].map(([, id]) => id));
  expect(causes.length).toBeGreaterThan(30);
  expect([...RULES, ...causes].filter((id) => !table.includes(`\`${id}\``))).toEqual([]);
});

test('links lead somewhere', () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target)),
  );
  expect(links.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});
