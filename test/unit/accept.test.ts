import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { fileSchema } from '../../src/config/file-schema.ts';
import { acceptEntries } from '../../src/config/starter.ts';
import { applyAccepts } from '../../src/verdict/accept.ts';
import { toFindings } from '../../src/verdict/findings.ts';
import { withoutShownChanges } from '../../src/verdict/gate.ts';

const ARGO = 'default/argocd:client-side/upgrade';
const [HELM, OTHER_MODE] = ['default/helm:default/upgrade', 'other/argocd:client-side/upgrade'];
const TRIALS = [ARGO, HELM, OTHER_MODE].map((id) => {
  const [mode, manager, policy, scenario] = id.split(/[/:]/);
  return { id, mode, manager, policy, scenario };
});
const hit = (rule, more) => ({
  rule,
  severity: 'error',
  cause: 'c',
  explanation: 'e',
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
  ['another cause', hit('operation-failed'), { cause: 'immutable' }],
  ['another object', hit('operation-failed', { object: 'Job/a' }), { object: 'Job/b' }],
  ['another CRD', hit('crd-deleted', { crd: 'w' }), { crd: 'g' }],
])('what init records does not accept %s', (_name, seen, change) => {
  const entries = acceptEntries({ findings: toFindings([seen], []), trials: TRIALS }, 'known');
  const { accept } = fileSchema.parse(load(`accept:\n${entries}`));
  const { hits } = applyAccepts(accept, [seen, { ...seen, ...change }], TRIALS);
  expect(hits.map(({ severity }) => severity)).toEqual(['note', 'error']);
});

test('a path that is written by hand covers what is inside it', () => {
  const entry = { rule: 'sample-damaged', reason: 'known', path: ['spec'] };
  expect(applyAccepts([entry], [hit('sample-damaged', { path: 'spec.size' })], TRIALS).hits[0].severity).toBe('note');
});

test.each([
  ['stored-version', 1],
  ['moved-to-templates', 2],
])('a failed upgrade stands for a change to a whole CRD only if it shows one: %s', (cause, left) => {
  const warning = hit('breaking-change', { crd: 'w', trial: undefined });
  expect(withoutShownChanges([warning, hit('operation-failed', { crd: 'w', cause })], [])).toHaveLength(left);
});
