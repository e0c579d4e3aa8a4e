import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/seatrial.ts';
import { acceptEntries, starterFile } from '../../src/config/starter.ts';
import { CASES } from '../support/cases.ts';
import { brief, configOf, cutShort, failingWith, judged, recorded, reportOf } from '../support/recordings.ts';

const MISSES = join(ROOT, 'e2e/misses');
const errors = ({ findings }) => findings.filter(({ severity }) => severity === 'error');

describe('expect', () => {
  const UNINSTALL = 'default/helm:default/uninstall';
  const SWITCH = 'default/helm:default/switch-mode/throwaway';
  const [HELM, CREATE, REPLACE] = ['helm:default', 'flux:Create', 'flux:CreateReplace'].map(
    (policy) => `throwaway/${policy}/uninstall`,
  );
  const own = configOf(readFileSync(join(MISSES, 'expect-other-mode/to/.seatrial.yaml'), 'utf8'));

  test('a loss that is expected in one mode is still an error in another', async () => {
    const report = await reportOf(recorded('expect-other-mode'), { expect: own.expect });
    expect(errors(report)).toMatchObject([{ rule: 'crd-deleted', trials: [UNINSTALL] }]);
    expect(report.gate.exitStatus).toBe(1);
    expect(report.summary).toContain('1 finding silenced by expect');
  });

  test.each([
    [{ scenario: 'uninstall' }, [UNINSTALL, HELM, CREATE, REPLACE]],
    [{ scenario: 'uninstall', mode: 'default' }, [UNINSTALL]],
    [{ scenario: 'uninstall', manager: 'helm' }, [UNINSTALL, HELM]],
    [{ scenario: 'uninstall', manager: 'flux' }, [CREATE, REPLACE]],
    [{ scenario: 'uninstall', manager: 'flux:Create' }, [CREATE]],
    [{ scenario: 'uninstall', manager: 'flux', policy: 'CreateReplace' }, [REPLACE]],
    [{ scenario: 'uninstall', policy: 'Create' }, [CREATE]],
    [{ scenario: 'uninstall', toManager: 'flux' }, []],
    [{ toMode: 'throwaway' }, []],
    [{ scenario: 'upgrade' }, []],
  ])('silences only what %j names', (when, trials) => {
    const recording = recorded('expect-other-mode', UNINSTALL, SWITCH, HELM, CREATE, REPLACE);
    const { silenced } = judged(recording, { expect: [{ when, crds: 'deleted' }] });
    expect(silenced.map(({ trial }) => trial)).toEqual(trials);
  });

  test.each([
    ['crds-off', true],
    ['default', false],
  ])('honours toMode: %s', (toMode, silent) => {
    const recording = recorded('losses', 'default/helm:default/upgrade-switch/crds-off');
    const { silenced } = judged(recording, {
      expect: [{ when: { toMode }, crds: { 'laggards.example.com': 'deleted' } }],
    });
    expect(silenced.map(({ cause }) => cause)).toEqual(silent ? ['keep-too-late'] : []);
  });

  test("a failure that is expected of one manager does not hide another's", () => {
    const recording = recorded('failures', 'default/helm:default/upgrade', 'default/flux:old/upgrade');
    const config = { expect: [{ when: { manager: 'flux', scenario: 'upgrade' }, succeeded: false }] };
    expect(errors(judged(recording, config))).toMatchObject([{ trials: ['default/helm:default/upgrade'] }]);
  });
});

describe('init --accept', () => {
  const accepting = async (recording) => configOf(starterFile(acceptEntries(await reportOf(recording), 'known')));

  test.each(Object.keys(CASES))('makes the run that it was given green, with no entry to spare: %s', async (name) => {
    const recording = recorded(name);
    expect(judged(recording, { failOn: 'warning' }).exitStatus).toBe(1);
    const { accept } = await accepting(recording);
    const { exitStatus, accepts } = judged(recording, { accept, failOn: 'warning' });
    expect(exitStatus).toBe(0);
    expect(accepts.filter(({ matched }) => !matched)).toEqual([]);
  });

  test("for a field that became required does not accept the field's removal", async () => {
    const { accept } = await accepting(recorded('accept-today'));
    expect(accept).toMatchObject([{ rule: 'sample-damaged', cause: 'field-required', path: ['spec.colour'] }]);
    const tomorrow = recorded('accept-tomorrow', 'default/helm:default/upgrade');
    expect(errors(judged(tomorrow, { accept })).map(brief)).toEqual(['error sample-damaged field-lost widgets']);

    const withoutCause = accept.map(({ cause: _cause, ...entry }) => entry);
    expect(judged(recorded('accept-today'), { accept: withoutCause }).exitStatus).toBe(0);
  });

  const invalid = (why, name = 'broken') => `UPGRADE FAILED: ConfigMap "${name}" is invalid: ${why}`;
  const tooLong = (limit) => `data[${'key.'.repeat(60)}]: Too long: may not be more than ${limit} bytes`;
  test.each([
    ['the same failure, with another number', invalid(tooLong(64)), 0],
    ['another complaint', invalid('metadata.labels: Invalid value: "a b"'), 1],
    ['a further complaint', invalid(`[${tooLong(63)}, metadata.labels: Invalid value: "a b"]`), 1],
    ['the same complaint about another object', invalid(tooLong(63), 'demo-case'), 1],
    ['a known kind of failure', invalid('data: Forbidden: field is immutable when `immutable` is set'), 1],
  ])('for a failed upgrade, and then %s', async (_name, later, exitStatus) => {
    const [today, tomorrow] = [invalid(tooLong(63)), later].map((message) => {
      const recording = recorded('failures', 'invalid/helm:default/upgrade');
      failingWith(message)(recording);
      return recording;
    });
    const { accept } = await accepting(today);
    expect(judged(tomorrow, { accept }).exitStatus).toBe(exitStatus);
  });
});

describe('allow-inconclusive', () => {
  function withOneCutShort(...others) {
    const recording = recorded('habits', 'default/helm:default/upgrade', ...others);
    cutShort(recording);
    return recording;
  }

  test('does not make a pass of a run that answered nothing', async () => {
    const report = await reportOf(withOneCutShort(), { allowInconclusive: true });
    expect(report).toMatchObject({ verdict: 'inconclusive', gate: { exitStatus: 0 } });
    expect(report.summary).toContain('could not be judged');
  });

  test('passes a run that answered something', () => {
    const recording = withOneCutShort('default/helm:default/uninstall');
    expect(judged(recording, { allowInconclusive: true })).toMatchObject({ verdict: 'pass', exitStatus: 0 });
    expect(judged(recording)).toMatchObject({ verdict: 'inconclusive', exitStatus: 3 });
  });
});

describe('a run whose trials were all skipped', () => {
  const skipped = () => recorded('failures', 'optional/helm:default/install');

  test('has no answer', () => {
    expect(judged(skipped())).toMatchObject({ verdict: 'inconclusive', exitStatus: 3 });
  });

  test('leaves that to the merge, if it is a shard', () => {
    expect(judged({ ...skipped(), sharded: true }).exitStatus).toBe(0);
  });
});

describe('a failure under the only configured policy is an error', () => {
  test('although a policy that the user did not choose works', () => {
    expect(errors(judged(recorded('failures', 'default/flux:old/upgrade')))).toMatchObject([
      { rule: 'operation-failed', tried: [{ remedy: 'policy flux:Create', worked: true }] },
    ]);
  });

  test('although the manager refuses by design', () => {
    expect(errors(judged(recorded('accept-tomorrow', 'default/olm:default/upgrade')))).toMatchObject([
      { rule: 'operation-failed', cause: 'preflight' },
    ]);
  });
});
