import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { resolveSettings } from '../../src/config/settings.ts';
import { variantFor } from '../../src/model/case.ts';
import { workaroundsFor } from '../../src/plan/workarounds/workarounds.ts';
import { pathsIn } from '../../src/report/build.ts';
import { buildChartsReport, passedOver, tried, unfinished } from '../../src/report/charts.ts';
import { forgetReport, writeReport } from '../../src/report/files.ts';
import { toHtml } from '../../src/report/html.ts';
import { toMarkdown } from '../../src/report/markdown.ts';
import { noticeOf, upgradeNotesOf } from '../../src/report/notice.ts';
import { toUpgradeNotes } from '../../src/report/notice-markdown.ts';
import { Secrets } from '../../src/report/secrets.ts';
import { pathsOf } from '../../src/report/wording.ts';
import { folder } from '../support/cli.ts';
import { checkReportOf, cutShort, lastStep, recorded, recordedChange, reportOf } from '../support/recordings.ts';
import { asLegs } from '../support/reports.ts';

const UPGRADE = 'default/helm:default/upgrade';
const HELM_UPGRADE = 'helm upgrade "$RELEASE" "$CHART" --version=2.0.0 --namespace="$NAMESPACE"';
const adviceOf = (report) =>
  upgradeNotesOf(report)
    .topics.flatMap(({ causes }) => causes)
    .flatMap(({ advice }) => advice.flatMap(({ text, commands }) => [text, ...commands]));

/** The report with a copy of its first trial and that trial's hits, as `edit` leaves it. */
function withCopy(report, id, edit) {
  const [first] = report.trials;
  const copy = { ...structuredClone(first), id };
  edit(copy);
  for (const { hits } of report.findings)
    hits.push(...hits.filter(({ trial }) => trial === first.id).map((hit) => ({ ...hit, trial: id })));
  report.trials.push(copy);
  return { ...report, paths: pathsIn(report.trials) };
}

describe('the advice', () => {
  test('gives each manager what worked for it, and says where nothing did', async () => {
    const report = await reportOf(recorded('losses', UPGRADE, 'default/flux:CreateReplace/upgrade'));
    const at = adviceOf(report).findIndex((line) => line.startsWith('When'));
    expect(adviceOf(report).slice(at, at + 3)).toEqual([
      'When upgrading from 1.0.0 with Helm, run the following.',
      'kubectl annotate --overwrite crd drops.example.com hooks.example.com movers.example.com helm.sh/resource-policy=keep',
      HELM_UPGRADE,
    ]);
    expect(adviceOf(report)).toContainEqual(
      expect.stringMatching(/with Flux\. We found no way round it\. What did not help: annotating/),
    );
    for (const text of [toMarkdown(report), toHtml(report), toUpgradeNotes(report)])
      expect(text).toContain('kubectl annotate');
    expect(toUpgradeNotes(report).match(/kubectl annotate/g)).toHaveLength(1);
  });

  test('says a step once for all who need it, in the order that worked', async () => {
    const older = withCopy(await reportOf(recorded('unserved', UPGRADE)), 'older', ({ path }) => {
      path.from = '0.9.0';
    });
    const chained = withCopy(older, 'chain', (trial) => {
      Object.assign(trial, { scenario: 'upgrade-chain', path: null });
    });
    for (const hit of chained.findings.flatMap(({ hits }) => hits)) if (hit.trial === 'chain') hit.crd = 'other';
    const report = withCopy(chained, 'flux', ({ steps }) => {
      for (const step of steps) step.manager = 'flux';
      steps[1].remedies.find(({ worked }) => worked).forUsers[0] = '# Have Flux deploy 1.1.0.';
    });
    expect(adviceOf(report)).toEqual([
      expect.stringMatching(/^When upgrading from 1\.0\.0 or 0\.9\.0 with Helm or flux, run .* With flux, deploy/),
      expect.stringMatching(/^helm upgrade /),
      'helm show crds "$CHART" --version=1.1.0 | kubectl apply --server-side --force-conflicts --filename=-',
      expect.stringContaining('the commands under "Upgrading fails" take care of this too.'),
    ]);
  });

  test("gives Helm's flag as a command, and a controller's setting as a sentence", async () => {
    const advice = adviceOf(await reportOf(recorded('failures')));
    expect(advice).toContain(`${HELM_UPGRADE} --take-ownership`);
    expect(advice).toContainEqual(expect.stringMatching(/, have Crossplane deploy 2\.0\.0 with takeOwnership=true\.$/));
  });

  test('does not hide what a way past a failure still loses', async () => {
    const recording = recorded('failures', UPGRADE);
    const cure = lastStep(recording)
      .workarounds.flatMap(({ taken }) => taken)
      .find(({ status }) => status === 'done');
    cure.after.samples[0].lost = ['spec.size'];
    expect(adviceOf(await reportOf(recording))).toContainEqual(expect.stringMatching(/^# Back up your \w+ resources/));
  });

  test('names a change of values by what is set or removed', async () => {
    const report = await reportOf(recorded('losses', 'default/helm:default/upgrade-switch/crds-off'));
    expect(adviceOf(report)[0]).toMatch(/^When setting crds\.enabled=false as you upgrade from 1\.0\.0 with Helm,/);
    expect(adviceOf(report)).toContain(`${HELM_UPGRADE} --set=crds.enabled=false`);
    const [install, upgrade] = report.trials[0].steps;
    [install.mode, upgrade.mode] = [upgrade.mode, install.mode];
    expect(adviceOf(report)[0]).toMatch(/^When removing crds\.enabled=false from your values as you upgrade/);
  });

  test('says which values, settings or legs a trouble is limited to', async () => {
    const ids = ['throwaway/flux:Create/uninstall', 'throwaway/flux:CreateReplace/uninstall'];
    const recording = recorded('expect-other-mode', ...ids);
    const [harmed, spared] = [await reportOf(recording), { ...(await reportOf(recording)), findings: [] }];
    for (const finding of harmed.findings) finding.hits = finding.hits.filter(({ trial }) => trial.includes('Replace'));
    expect(adviceOf(asLegs({ 3: harmed, 4: spared }))).toEqual([
      expect.stringMatching(
        /uninstalling \(if you use crds\.keep=false; on helm-3\) with Flux \(install\.crds=CreateR/,
      ),
    ]);
  });

  test.each(['losses', 'failures', 'habits', 'history', 'data', 'schemas', 'ties', 'restless'])(
    "holds none of seatrial's terms, and no heading twice: %s",
    async (name) => {
      const report = await reportOf(recorded(name));
      const prose = toUpgradeNotes(report).replace(/```.*?```/gs, '');
      expect(prose).not.toMatch(/\b(trials?|modes?|policy(?!: keep)|samples?|helm:default|undefined)\b/i);
      const headings = prose.match(/^#.*/gm);
      expect(headings).toEqual([...new Set(headings)]);
      for (const { rule } of report.findings) expect(prose).not.toContain(rule);
    },
  );
});

describe('the paths', () => {
  test('come worst first, keep a loss that was accepted, and agree with the table', async () => {
    const report = await reportOf(recorded('history'), { accept: [{ rule: 'crd-deleted', reason: 'known' }] });
    const { paths, topics } = upgradeNotesOf(report);
    expect(paths).toEqual([
      expect.stringMatching(/^From 0\.2\.0: a plain upgrade is not safe for everyone/),
      'From 0.3.0: upgrade to 1.0.0 first.',
      'From 0.1.0: the upgrade could not be tested.',
      'From 1.0.0: you can upgrade directly.',
    ]);
    expect(topics[0].title).toBe('Upgrading deletes CRDs and their resources');
    for (const line of paths) {
      const [, from, route] = /^From (\S+): .(.*)$/.exec(line);
      expect(pathsOf(report).find(({ label }) => label === from).text).toContain(route);
    }
  });

  test('are not direct where the CRDs must be applied', async () => {
    const report = await reportOf(recorded('unserved', UPGRADE));
    report.findings = report.findings.filter(({ rule }) => rule === 'crd-stale');
    report.paths[0].direct = true;
    expect(upgradeNotesOf(report).paths).toEqual([
      'From 1.0.0: a plain upgrade is not enough for everyone. See "Upgrading leaves CRDs out of date".',
    ]);
  });

  test('are not direct for those who began at an older release, where only they are stuck', async () => {
    const report = await reportOf(recorded('failures', UPGRADE));
    Object.assign(report.trials[0], { scenario: 'upgrade-chain', path: null });
    report.paths[0].direct = true;
    expect(upgradeNotesOf(report).paths[0]).toContain('not safe for everyone');
    expect(adviceOf(report)[0]).toContain('if you first installed an older release');
  });

  test('stay known where one manager can install neither chart, and not where a trial has no answer', async () => {
    const judgedWith = async (reason) =>
      withCopy(await reportOf(recorded('habits', UPGRADE)), 'other', (trial) =>
        Object.assign(trial, { reason, path: { from: '1.0.0', ways: [], unknown: 'no install' } }),
      );
    const report = await judgedWith(null);
    expect(report.paths).toMatchObject([{ direct: true, judged: true }]);
    expect(pathsIn(report.trials.slice(1))).toMatchObject([{ direct: false, judged: false }]);
    expect((await judgedWith('out of time')).paths).toMatchObject([{ direct: false, judged: false }]);
  });

  test('name a release as it was published', async () => {
    const recording = recorded('losses');
    const { versions, variants } = recording.underTest;
    for (const chart of [...versions, ...Object.values(variants).map((variant) => variant.chart)])
      Object.assign(chart, { release: chart.release ?? chart.version, version: '0.0.7' });
    const notes = toUpgradeNotes(await reportOf(recording));
    expect(notes).toContain('rolling back to 1.0.0');
    expect(notes).not.toContain('0.0.7');
  });
});

describe('upgrade-notes.md', () => {
  test('is written even with nothing to tell, and never outlives its report', async () => {
    const [dir, report] = [folder(), await reportOf(recorded('habits', UPGRADE))];
    const file = join(dir, 'upgrade-notes.md');
    await writeReport(dir, report);
    expect(noticeOf(report)).toBeUndefined();
    expect(readFileSync(file, 'utf8')).toContain('- From 1.0.0: you can upgrade directly.');
    await forgetReport(dir);
    expect(existsSync(file)).toBe(false);
    await writeReport(dir, report);
    await writeReport(dir, await checkReportOf(recordedChange('bumps')));
    expect(existsSync(file)).toBe(false);
  });

  test('has a section for each chart that had to be tried', async () => {
    const recording = recorded('history', UPGRADE);
    cutShort(recording);
    const charts = [tried('a', await reportOf(recording)), unfinished('b', 'broke'), passedOver('c', 'unchanged', '')];
    const notes = toUpgradeNotes(buildChartsReport({ charts, base: null, problems: [], merged: false }));
    expect(notes.match(/^## .*/gm)).toEqual([expect.stringMatching(/^## Upgrading to \S+ 2\.0\.0$/), '## Upgrading b']);
    expect(notes).not.toContain('directly');
  });

  test('says that one shard is not the whole', async () => {
    const report = { ...(await reportOf(recorded('habits', UPGRADE))), shard: { index: 1, count: 2 } };
    expect(toUpgradeNotes(report)).toContain('Only some of the tests ran');
  });

  test('holds no secret', async () => {
    const report = await reportOf(recorded('losses', 'default/helm:default/upgrade-switch/crds-off'));
    report.modes.find(({ name }) => name === 'crds-off').values.dsn = 'hunter2hunter2';
    const secrets = new Secrets();
    secrets.known.add('hunter2hunter2');
    expect(toUpgradeNotes(report)).toContain('hunter2');
    expect(toUpgradeNotes(secrets.mask(report))).not.toContain('hunter2');
  });
});

test('a skip that nobody asked about is tried with keep, and then with the new CRDs too', async () => {
  const recording = recorded('losses', UPGRADE);
  const [{ underTest }, record] = [recording, lastStep(recording)];
  record.step.traits = { skips: true, unasked: true };
  const history = recording.trials[0].attempts.at(-1).steps.slice(0, -1);
  const situation = { history, variant: variantFor(underTest, record.step) };
  const [own] = workaroundsFor(underTest, await resolveSettings('chart', {}), record, situation);
  expect(own.map(({ steps: [{ first, last }] }) => [first, last])).toEqual([
    ['annotateKeep', undefined],
    ['annotateKeep', 'applyCrds'],
  ]);
});

describe('the wording', () => {
  const reasonsOf = (report) =>
    upgradeNotesOf(report).topics.flatMap(({ causes }) => causes.map(({ reason }) => reason));

  test.each([
    ['templated without keep.', 'Each affected CRD is templated without keep.'],
    ['with keep turned off, it goes.', 'With keep turned off, it goes.'],
    ['fields are removed.', 'Fields are removed.'],
  ])('makes a sentence of "%s"', async (explanation, sentence) => {
    const report = await reportOf(recorded('losses', UPGRADE));
    for (const finding of report.findings) {
      finding.cause = 'another';
      for (const hit of finding.hits) hit.explanation = explanation;
    }
    expect(reasonsOf(report)[0]).toContain(sentence);
  });

  test('marks what only an older release loses', async () => {
    const report = await reportOf(recorded('schemas', UPGRADE));
    const { hits } = report.findings.find(({ cause }) => cause === 'field-lost');
    hits.push({ ...hits[0], path: 'spec.old', skips: true, from: '0.1.0' });
    const items = upgradeNotesOf(report).topics.flatMap(({ causes }) => causes.flatMap((cause) => cause.items));
    expect(items.filter((item) => item.includes('only from'))).toEqual([
      'prunes.example.com: spec.old (only from 0.1.0)',
    ]);
  });

  test('does not limit to one upgrade what holds for all', async () => {
    const report = await reportOf(recorded('schemas', UPGRADE));
    const finding = report.findings.find(({ cause }) => cause === 'stricter-schema');
    const [hit] = finding.hits;
    finding.hits = [
      { ...hit, trial: undefined },
      { ...hit, trial: UPGRADE, operation: 'upgrade' },
    ];
    report.findings = [finding];
    expect(upgradeNotesOf(report).topics).toMatchObject([
      { title: 'This release changes the API', causes: [{ advice: [] }] },
    ]);
  });
});
