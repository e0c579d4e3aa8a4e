// What makes an answer come soon. How soon is for the benchmark to say.
import { describe, expect, test } from 'vitest';
import { barOf, barProgress, logProgress } from '../../src/commands/progress.ts';
import { acceptancesIn, acceptEntries } from '../../src/config/starter.ts';
import { urgencyOf } from '../../src/plan/order.ts';
import { judgeAgain } from '../../src/report/again.ts';
import { Queue } from '../../src/trial/run/queue.ts';
import { brief, cutShort, DEFAULTS, judged, recorded, reportOf } from '../support/recordings.ts';

test('the plain upgrade and uninstall go first, and then one trial for each thing to fear', () => {
  const urgent = (name) => {
    const { underTest, trials } = recorded(name);
    return [
      ...urgencyOf(
        underTest,
        trials.map(({ trial }) => trial),
      ),
    ].map(([{ id }, level]) => `${level} ${id}`);
  };
  expect(urgent('losses')).toEqual([
    '2 default/helm:default/upgrade',
    '2 default/helm:default/uninstall',
    '1 default/helm:default/upgrade-switch/crds-off',
  ]);
  expect(urgent('habits')).toEqual(['2 default/helm:default/upgrade', '2 default/helm:default/uninstall']);
});

describe('the queue', () => {
  const root = {};
  const cursor = (name) => ({ name, hasVisited: () => false });
  function tasks(log) {
    const task = (name, urgency, node, next = []) => ({
      node,
      urgency,
      async run({ name: by }) {
        log.push(`${by}${name}`);
        await new Promise(setImmediate);
        return next;
      },
    });
    return task;
  }

  test('goes depth first, but leaves a subtree for what is urgent', async () => {
    const log = [];
    const task = tasks(log);
    const first = task('a', 2, undefined, [task('a1', 0, root), task('a2', 2, root, [task('a21', 0, root)])]);
    await new Queue([task('c', 0), first, task('b', 1)]).work(cursor(''));
    expect(log).toEqual(['a', 'a2', 'b', 'a21', 'a1', 'c']);
  });

  test('gives an idle cluster branches of a long subtree, and each only once', async () => {
    const log = [];
    const task = tasks(log);
    const node = { from: { node: root } };
    const names = '12345678'.split('');
    const queue = new Queue([
      task(
        '0',
        0,
        undefined,
        names.map((name) => task(name, 0, node)),
      ),
    ]);
    await Promise.all(['x', 'y'].map((name) => queue.work(cursor(name))));
    expect(log.map((entry) => entry[1]).sort()).toEqual(['0', ...names]);
    expect(log).toContain('y8');
  });
});

describe('a stored report, judged again', () => {
  const acceptAll = (report) => acceptancesIn(acceptEntries(report, 'known'));

  test.each(['losses', 'schemas', 'failures', 'data', 'history'])('comes to what a new run would: %s', async (name) => {
    const report = await reportOf(recorded(name));
    for (const accept of [acceptAll(report), acceptAll(report).slice(0, -1)]) {
      const config = { ...DEFAULTS, failOn: 'warning', accept };
      const [again, anew] = [judgeAgain(report, config), judged(recorded(name), config)];
      expect([again.exitStatus, again.findings.map(brief)]).toEqual([anew.exitStatus, anew.findings.map(brief)]);
    }
    expect(judgeAgain(report, { ...DEFAULTS, failOn: 'warning', accept: acceptAll(report) }).exitStatus).toBe(0);
  });

  test('does not pass where a trial had no answer, or an entry that it relied on is gone', async () => {
    const recording = recorded('losses');
    cutShort(recording);
    const cut = await reportOf(recording);
    expect(judgeAgain(cut, { ...DEFAULTS, accept: acceptAll(cut) }).exitStatus).toBe(3);

    const uninstall = recorded('losses', 'default/helm:default/uninstall');
    for (const config of [
      { accept: [{ rule: 'crd-deleted', reason: 'known' }] },
      { expect: [{ when: { scenario: 'uninstall' }, crds: { 'widgets.example.com': 'deleted' } }] },
    ]) {
      const green = await reportOf(uninstall, config);
      const status = (own) => judgeAgain(green, { ...DEFAULTS, failOn: 'error', ...own }).exitStatus;
      expect([status(config), status({})]).toEqual([green.gate.exitStatus, 1]);
    }
  });
});

describe('progress', () => {
  const ended = (done, more) => ({ id: `trial-${done}`, verdict: 'pass', done, total: 100, ...more });

  test('in a verbose CI log is folded, but for what must stay in view', () => {
    let text = '';
    const progress = logProgress((part) => (text += part), true);
    progress.start(true);
    progress.trial(ended(1));
    progress.say('::error::from a chart');
    progress.trial(ended(2));
    progress.end();
    expect(text.split('\n')).toEqual([
      '::group::Trials',
      '  1/100 ✓ trial-1',
      '::endgroup::',
      ': :error::from a chart',
      '::group::Trials',
      '  2/100 ✓ trial-2',
      '::endgroup::',
      '',
    ]);
  });

  test('on a terminal is one line, which is gone at the end', () => {
    const lines = [''];
    const progress = barProgress({
      columns: 80,
      cursorTo() {},
      clearLine: () => lines.splice(-1, 1, ''),
      write: (text) => lines.push(...(lines.pop() + text).split('\n')),
    });
    for (const done of [1, 2, 3]) progress.trial(ended(done));
    progress.say('said');
    expect(lines).toEqual(['said', expect.stringMatching(/^░+ 3\/100$/)]);
    progress.end();
    expect(lines).toEqual(['said', '']);
  });

  test('gives the time left from the pace so far', () => {
    expect(barOf({ done: 51, total: 101 }, 40)).toMatch(/^█{12}░{12} 51\/101, about 40 s left$/);
    expect(barOf({ done: 11, total: 101 }, 40)).toMatch(/about 6 min left$/);
  });
});
