import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { load } from 'js-yaml';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/seatrial.ts';
import { fileSchema } from '../../src/config/file-schema.ts';
import { OPTIONS } from '../../src/config/options.ts';
import { MANAGERS } from '../../src/managers/managers.ts';
import { SCENARIO_NAMES } from '../../src/scenarios/scenarios.ts';
import { partsOfKey } from '../../src/verdict/cause.ts';
import { CAUSES, RULES } from '../../src/verdict/rules.ts';
import { ACTION } from '../support/action.ts';
import { blocks, PAGES, read, WORKFLOWS } from '../support/docs.ts';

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

test('the config files in the docs are valid', () => {
  const configs = ['docs/configuration.md', 'docs/managers.md'].flatMap(blocks);
  expect(configs.map((text) => fileSchema.safeParse(load(text)).error)).toEqual([undefined, undefined]);
});

test.each([
  ['docs/run.md', SCENARIO_NAMES],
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

describe('docs/rules.md', () => {
  const page = read('docs/rules.md');
  const sections = [...page.matchAll(/^### ([^\n]+)\n(.*?)(?=^#{2,3} )/gms)];
  const sectionOf = (rule) => sections.find(([, heading]) => heading === rule)?.[2] ?? '';
  /** A cause counts where it opens a row that has an example, or is a rule's only one. */
  const causesIn = (text) =>
    [
      ...text.matchAll(
        /^\| `([\w-]+)`(?: and a digest[\w ]*)? \| \S|^Cause: `([\w-]+)`|^Its causes are .*`([\w-]+)`/gm,
      ),
    ].map(([, row, only, shared]) => row ?? only ?? shared);

  test('has a heading for each rule and for nothing else, and an index of them all', () => {
    expect(sections.map(([, heading]) => heading).sort()).toEqual(RULES.toSorted());
    const [index] = page.split(/^## /m);
    expect(RULES.filter((rule) => !index.includes(`(#${rule})`))).toEqual([]);
  });

  test('gives each rule an example and a cause', () => {
    expect(RULES.filter((rule) => !/^```diff\n(?:[ ].*\n)*[-+]/m.test(sectionOf(rule)))).toEqual([]);
    expect(RULES.filter((rule) => causesIn(sectionOf(rule)).length === 0)).toEqual([]);
  });

  test('lists every cause of each rule, and no other', () => {
    const known = new Set(CAUSES.map(partsOfKey).map(({ rule, cause }) => `${rule}/${cause.replace('*', '')}`));
    const listedUnder = (section, rule) => causesIn(sectionOf(section)).map((cause) => `${rule}/${cause}`);
    const listed = RULES.flatMap((rule) => listedUnder(rule, rule));
    // That section refers to the other's table.
    const borrowed = listedUnder('operation-failed', 'needs-manual-step');
    expect([...known].filter((key) => !listed.includes(key) && !borrowed.includes(key))).toEqual([]);
    expect(listed.filter((key) => !known.has(key))).toEqual([]);
  });

  test('shows settings that are valid, before and after', () => {
    const examples = [...page.matchAll(/^```diff\n( # \.seatrial\.yaml\n.*?)^```/gms)].map(([, diff]) => diff);
    expect(examples.length).toBeGreaterThan(9);
    const sides = examples.flatMap((diff) =>
      [/^\+.*\n/gm, /^-.*\n/gm].map((other) => diff.replace(other, '').replace(/^./gm, '')),
    );
    for (const text of [...sides, ...blocks('docs/rules.md')])
      expect(fileSchema.safeParse(load(text) ?? {}).error, text).toBeUndefined();
  });
});

/** As GitHub makes them: a heading that comes again gets a number. */
function anchorsOf(page) {
  const slugs = marked
    .lexer(read(page))
    .filter(({ type }) => type === 'heading')
    .map(({ text }) =>
      text
        .replace(/\]\(.*?\)/g, '')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_ -]/gu, '')
        .replaceAll(' ', '-'),
    );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}

test.each(PAGES)('the links in %s lead to a file, and to a heading in it', (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, target]) => target);
  const broken = [...new Set(targets)].filter((target) => {
    const [file, anchor] = target.split('#');
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, path)) || (anchor && path.endsWith('.md') && !anchorsOf(path).includes(anchor));
  });
  expect(broken).toEqual([]);
});
