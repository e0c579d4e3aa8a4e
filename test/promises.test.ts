// What was written against d35d52d keeps working. test/stored/interface-1.json has what that commit's build answered.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../scripts/seatrial.ts';
import { readConfig } from '../src/config/file.ts';
import { readReport } from '../src/report/stored.ts';
import { ACTION, startAction } from './support/action.ts';
import { ask, start } from './support/cli.ts';
import { asArguments, asInputs, filesIn, keysIn, stageCalls } from './support/promises.ts';
import { STORED } from './support/reports.ts';

const stored = (name) => JSON.parse(readFileSync(join(STORED, name), 'utf8'));
const OLD = stored('interface-1.json');

const missing = (promised, present) => promised.filter((item) => !present.includes(item));

test('the calls give each command every flag that it had, and the action every input and output', () => {
  const keys = (calls, of) => calls.flatMap((call) => Object.keys(of(call)));
  for (const [command, flags] of Object.entries(OLD.flags)) {
    const own = OLD.calls.filter((call) => call.command === command && call.exitStatus !== 2);
    expect(own, command).not.toEqual([]);
    expect(
      missing(
        flags,
        keys(own, (call) => call.flags),
      ),
      command,
    ).toEqual([]);
  }
  expect(missing(OLD.inputs, keys(OLD.calls, asInputs))).toEqual([]);
  expect(
    missing(
      OLD.outputs,
      keys(OLD.calls, (call) => call.outputs),
    ),
  ).toEqual([]);
});

describe.concurrent.each(OLD.calls)('$name', (call) => {
  test('as a command', async () => {
    using staged = await stageCalls(OLD.files);
    const { exitCode, stdout, all } = await start(asArguments(call), { cwd: staged.cwd, env: { TMPDIR: staged.tmp } });
    expect(exitCode, all).toBe(call.exitStatus);
    expect(all).toContain(call.says ?? '');
    expect(call.keys ? missing(call.keys, keysIn(stdout)) : []).toEqual([]);
    expect(missing(call.writes, filesIn(join(staged.cwd, 'out')))).toEqual([]);
  });

  test('as an action', async () => {
    using staged = await stageCalls(OLD.files);
    const action = startAction(asInputs(call), { cwd: staged.cwd, env: { TMPDIR: staged.tmp } });
    const { exitCode, all } = await action.main;
    expect(exitCode, all).toBe(call.exitStatus);
    expect(JSON.parse(JSON.stringify(action.outputs()).replaceAll(staged.cwd, '.'))).toMatchObject(call.outputs);
  });
});

test('action.yml declares the inputs and outputs, and asks for no other', () => {
  expect(missing(OLD.inputs, Object.keys(ACTION.inputs))).toEqual([]);
  expect(missing(OLD.outputs, Object.keys(ACTION.outputs))).toEqual([]);
  expect(Object.values(ACTION.inputs).filter(({ required }) => required)).toEqual([]);
  // A default would override the config file.
  expect(OLD.inputs.filter((name) => 'default' in ACTION.inputs[name])).toEqual([]);
});

test.concurrent.each(OLD.plans)("the example's plan with $flags has its trial ids", async ({ flags, ids }) => {
  const { trials } = await ask(['plan', 'v2', '--from=v1', ...flags], { cwd: join(ROOT, 'examples/widget-operator') });
  expect(
    missing(
      ids,
      trials.map(({ id }) => id),
    ),
  ).toEqual([]);
});

// That package had no library and no `exports`, so a program could name any of its files, with or without the ending.
test('the command and the files of the package resolve', () => {
  const { resolve } = createRequire(join(ROOT, 'package.json'));
  expect(JSON.parse(readFileSync(resolve('seatrial/package.json'), 'utf8')).bin).toMatchObject(OLD.bin);
  for (const [name, file] of Object.entries(OLD.exports)) expect(resolve(`seatrial/${name}`)).toBe(join(ROOT, file));
});

test('a merged report opens whole', async () => {
  expect((await readReport(join(STORED, 'report-2.json'))).report).toMatchObject(stored('report-2.json'));
});

test('a config file with every key opens whole', async () => {
  const config = JSON.stringify(await readConfig(join(STORED, 'config-2.yaml')));
  const expected = stored('config-2.json');
  // A Flux version is now read with its patch.
  expected.managers.flux.policies.old.version += '.0';
  expect(JSON.parse(config.replaceAll(join(ROOT, 'test'), 'test'))).toMatchObject(expected);
});
