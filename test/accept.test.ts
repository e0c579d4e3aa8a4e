import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { fileSchema } from '../src/config/file-schema.ts';
import { acceptEntries } from '../src/config/starter.ts';
import { applyAccepts } from '../src/verdict/accept.ts';
import { withoutShownChanges } from '../src/verdict/chart-rules.ts';
import { toFindings } from '../src/verdict/findings.ts';

const ARGO = 'default/argocd:client-side/upgrade';
const [HELM, OTHER_MODE] = ['default/helm:default/upgrade', 'other/argocd:client-side/upgrade'];
const TRIALS = new Map(
  [ARGO, HELM, OTHER_MODE].map((id) => {
    const [mode, manager, policy, scenario] = id.split(/[/:]/);
    return [id, { mode, actor: { manager, policy }, scenario }];
  }),
);
const hit = (rule, more) => ({
  rule,
  severity: 'error',
  cause: 'c',
  remedy: 'r',
  trial: ARGO,
  operation: 'upgrade',
  ...more,
});

test.each([
  ['an error, where a warning was', hit('operation-failed', { severity: 'warning' }), { severity: 'error' }],
  ['a failure under another manager', hit('operation-failed'), { trial: HELM }],
  ['a failure in another mode', hit('operation-failed'), { trial: OTHER_MODE }],
  ['a field inside a damaged one', hit('sample-damaged', { crd: 'w', path: 'spec' }), { path: 'spec.size' }],
  ['a field of a damaged resource', hit('sample-damaged', { crd: 'w' }), { path: 'spec' }],
  ['another CRD', hit('crd-deleted', { crd: 'w' }), { crd: 'g' }],
])('what init records does not accept %s', (_name, seen, change) => {
  const { accept } = fileSchema.parse(
    load(
      `accept:\n${acceptEntries(
        toFindings([seen], [], () => []),
        'known',
      )}`,
    ),
  );
  const { hits } = applyAccepts(accept, [seen, { ...seen, ...change }], TRIALS);
  expect(hits.map(({ severity }) => severity)).toEqual(['note', 'error']);
});

test('a path that is written by hand covers what is inside it', () => {
  const entry = { rule: 'sample-damaged', reason: 'known', path: ['spec'] };
  expect(applyAccepts([entry], [hit('sample-damaged', { path: 'spec.size' })], TRIALS).hits[0].severity).toBe('note');
});

test.each([
  ['status.storedVersions[0]: Invalid value', 1],
  ['exists and cannot be imported into the current release', 2],
])('a failed upgrade stands for a change to a whole CRD only if it shows one: %s', (detail, left) => {
  const warning = hit('breaking-change', { crd: 'w', trial: undefined });
  expect(withoutShownChanges([warning, hit('operation-failed', { crd: 'w', detail })], [])).toHaveLength(left);
});
