// The names that the docs of release 0.1.0 show, and the files that users have stored, keep working.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/seatrial.ts';
import { COMMANDS } from '../../src/commands/commands.ts';
import { readConfig } from '../../src/config/file.ts';
import { OPTIONS } from '../../src/config/options.ts';
import { MANAGERS } from '../../src/managers/managers.ts';
import { SCENARIO_NAMES } from '../../src/scenarios/scenarios.ts';
import { ACTION } from '../support/action.ts';
import { STORED } from '../support/reports.ts';

const stored = (name) => JSON.parse(readFileSync(join(STORED, name), 'utf8'));
const words = (text) => text.split(/\s+/);
const missing = (promised, present) => promised.filter((item) => !present.includes(item));

const RUN_FLAGS = words(`from history values set from-values from-set samples prerequisites prepare release-name
  namespace cluster controller helm-version from-helm-version kubernetes-version node-image
  kind-config images timeout fail-on allow-inconclusive fail-fast notes config kubeconfig context
  report-dir jobs isolate shard mode manager scenario trial`);
const FLAGS = {
  run: RUN_FLAGS,
  fix: [...RUN_FLAGS, 'write'],
  plan: [...RUN_FLAGS, 'format', 'shards', 'changed-since'],
  inspect: [...RUN_FLAGS, 'format'],
  init: [...RUN_FLAGS, 'accept'],
  check: words(`base prerequisites cluster controller helm-version kubernetes-version node-image kind-config
  images timeout fail-on allow-inconclusive fail-fast config kubeconfig context report-dir jobs`),
  merge: words('fail-on allow-inconclusive notes report-dir'),
  clean: [],
};
const INPUTS = [
  ...Object.values(FLAGS).flat(),
  ...words('chart command reports path comment comment-key github-token'),
];
const OUTPUTS = words('gate verdict errors warnings report-dir matrix count');
/** Trial ids are made of these. */
const POLICIES = words(`helm:default flux:Create flux:CreateReplace flux:Skip crossplane:full crossplane:bootstrap
  crossplane:orphan crossplane:observe argocd:client-side argocd:server-side olm:default`);
const SCENARIOS = words(`install upgrade upgrade-reuse upgrade-chain upgrade-skip repeat rollback uninstall reinstall
  reinstall-renamed switch-mode switch-rollback upgrade-switch second-release drift-crd-edited
  drift-crd-deleted drift-object-edited drift-release-changed drift-release-removed handover
  contention`);

test.each(Object.entries(FLAGS))('the command %s exists, and takes its flags', (command, flags) => {
  expect(COMMANDS.map(({ name }) => name)).toContain(command);
  const taken = OPTIONS.filter(({ commands }) => commands.includes(command)).map(({ name }) => name);
  expect(missing(flags, taken)).toEqual([]);
});

test('action.yml declares the inputs and outputs, and requires no input', () => {
  expect(missing(INPUTS, Object.keys(ACTION.inputs))).toEqual([]);
  expect(missing(OUTPUTS, Object.keys(ACTION.outputs))).toEqual([]);
  expect(Object.values(ACTION.inputs).filter(({ required }) => required)).toEqual([]);
  // A default would override the config file.
  expect(RUN_FLAGS.filter((name) => 'default' in ACTION.inputs[name])).toEqual([]);
});

test('the policies and scenarios in trial ids exist', () => {
  const policies = MANAGERS.flatMap(({ name, policies }) => Object.keys(policies).map((policy) => `${name}:${policy}`));
  expect(missing(POLICIES, policies)).toEqual([]);
  expect(missing(SCENARIOS, SCENARIO_NAMES)).toEqual([]);
});

test('a config file with every key opens whole', async () => {
  const config = JSON.stringify(await readConfig(join(STORED, 'config-2.yaml')));
  const expected = stored('config-2.json');
  // A Flux version is now read with its patch.
  expected.managers.flux.policies.old.version += '.0';
  expect(JSON.parse(config.replaceAll(join(ROOT, 'test'), 'test'))).toMatchObject(expected);
});
