// What a report says beside its findings: what was exercised, and which upgrade paths are safe.
import { describe, expect, test } from 'vitest';
import { toHtml } from '../../src/report/html.ts';
import { toMarkdown } from '../../src/report/markdown.ts';
import { toTerminal } from '../../src/report/terminal.ts';
import { joinCoverage } from '../../src/verdict/coverage.ts';
import { upgradePaths } from '../../src/verdict/upgrade-paths.ts';
import { cutShort, recorded, reportOf } from '../support/recordings.ts';

const UPGRADE = 'default/helm:default/upgrade';
const formats = (report) => [toTerminal(report, { width: 200, colour: false }), toMarkdown(report), toHtml(report)];

describe('coverage', () => {
  const coverageOf = async (recording) => (await reportOf(recording)).coverage;

  test('tells a CRD that held a sample from one that refused them all', async () => {
    const { crds } = await coverageOf(recorded('schemas', UPGRADE));
    const of = (plural) => crds.find(({ name }) => name === `${plural}.example.com`);
    expect(of('prunes')).toMatchObject({ inMode: true, seeded: true, fieldsHeld: of('prunes').fields });
    expect(of('prunes').fields).toBeGreaterThan(1);
    expect(of('riddles')).toMatchObject({ inMode: true, seeded: false, fieldsHeld: 0 });
    expect(of('riddles').fields).toBeGreaterThan(0);
  });

  test('counts a hook as run only where pods ran', async () => {
    const recording = recorded('habits', 'cleanup/helm:default/upgrade');
    expect((await coverageOf(recording)).hooks).toEqual([{ name: 'Job/cleanup', ran: false }]);
    recording.trials[0].attempts[0].facts.pods = true;
    expect((await coverageOf(recording)).hooks).toEqual([{ name: 'Job/cleanup', ran: true }]);
  });

  test('of shards is that of one run', async () => {
    const whole = recorded('habits');
    const shards = await Promise.all(whole.trials.map((trial) => coverageOf({ ...whole, trials: [trial] })));
    expect(joinCoverage(shards)).toEqual(await coverageOf(whole));
  });

  test('is in every format', async () => {
    for (const text of formats(await reportOf(recorded('schemas', UPGRADE))))
      expect(text).toContain('8 in a mode, and 6 held a sample');
  });
});

describe('upgrade paths', () => {
  const rows = ({ paths }) =>
    paths.map(({ from, direct, via, judged }) => ({ from, direct, via, ...(!judged && { judged }) }));

  test('say of each release whether it is safe directly, by way of others, or not at all', async () => {
    const report = await reportOf(recorded('history'));
    expect(rows(report)).toEqual([
      { from: '1.0.0', direct: true, via: [] },
      { from: '0.3.0', direct: false, via: ['1.0.0'] },
      { from: '0.2.0', direct: false, via: [] },
      { from: '0.1.0', direct: false, via: [], judged: false },
    ]);
    for (const text of formats(report)) expect(text).toContain('Upgrade paths');
  });

  test('do not call a way safe that was cut short, or whose loss was accepted', async () => {
    const recording = recorded('history', UPGRADE);
    cutShort(recording);
    expect(rows(await reportOf(recording))).toEqual([{ from: '1.0.0', direct: false, via: [], judged: false }]);
    const accept = [{ rule: 'crd-deleted', reason: 'known' }];
    expect(rows(await reportOf(recorded('history'), { accept }))[1]).toMatchObject({ direct: false });
  });

  test('do not call a release safe whose values the chart cannot render', async () => {
    const recording = recorded('history', UPGRADE);
    recording.underTest.refusedModes = [{ mode: 'old', values: 'a=true', onPurpose: false, error: 'nil pointer' }];
    expect(rows(await reportOf(recording))).toEqual([{ from: '1.0.0', direct: false, via: [] }]);
  });

  test('list a way only if it was safe in every trial that needed one', () => {
    const way = (safe, ...via) => ({ via, safe, problem: safe ? null : 'A loss.' });
    const trial = (key, ...ways) => ({ key, path: { from: '1', ways } });
    const [first, second] = [trial('a', way(false), way(true, '2')), trial('b', way(false), way(false, '2'))];
    expect(upgradePaths([first, trial('c', way(true))])).toMatchObject([{ direct: false, via: ['2'] }]);
    expect(upgradePaths([first, second])).toMatchObject([{ direct: false, via: [], trial: 'b' }]);
  });
});
