// Failures that only an old release shows: from folders, and from a repository's tags with no flag.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { chart, crd, job } from '../test/support/charts.ts';
import { folder } from '../test/support/cli.ts';
import { brief } from '../test/support/recordings.ts';
import { repository } from '../test/support/repository.ts';
import { argumentsOf, MISSES } from './miss.ts';
import { run } from './shared-planes.ts';

const UPGRADES = ['upgrade', 'upgrade-reuse', 'upgrade-chain', 'upgrade-skip'].map((name) => `--scenario=${name}`);

function filesIn(dir) {
  const entries = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [join('chart', relative(dir, path)), readFileSync(path, 'utf8')]));
}

/** The case's releases as tagged commits, and the chart under test on top. */
function tagged(name) {
  const releases = ['v1', 'from', 'to'].map((side) => join(MISSES, name, side)).filter(existsSync);
  const commits = releases.map(filesIn).map((files, index, all) => {
    const gone = Object.keys(all[index - 1] ?? {}).map((path) => [path, null]);
    const [, version] = /^version: (.*)$/m.exec(files['chart/Chart.yaml']);
    return [{ ...Object.fromEntries(gone), ...files }, index < all.length - 1 ? `v${version}` : []];
  });
  return [join(repository(commits), 'chart')];
}

async function judged(args) {
  const { report, all } = await run([...args, '--manager=helm', ...UPGRADES]);
  expect(report.trials.filter(({ reason }) => reason)).toEqual([]);
  return {
    findings: report.findings.filter(({ severity }) => severity !== 'note').map(brief),
    paths: report.paths.map(({ from, direct, via }) => `${from}: ${direct ? 'directly' : via.join() || 'no way'}`),
    all: all.replace(/\s+/g, ' '),
  };
}

const STORED = 'error operation-failed stored-version widgets';
const SKIPPED = 'crd-deleted moved-to-crds-dir widgets';

describe.concurrent('with history as a list of folders', () => {
  test.each([
    ['stored-version-chain', [STORED], ['1.0.0: directly', '0.9.0: no way']],
    ['keep-release-skipped', [`error ${SKIPPED}`], ['1.0.0: directly', '0.9.0: 1.0.0']],
    ['control-chain', [], ['1.0.0: directly', '0.9.0: directly']],
  ])('%s', async (name, findings, paths) => {
    expect(await judged([...argumentsOf(name), `--history=${join(MISSES, name, 'v1')}`])).toMatchObject({
      findings,
      paths,
    });
  });
});

describe.concurrent('in a repository with tags', () => {
  test.each([
    ['stored-version-chain', [STORED], '0.9.0'],
    ['keep-release-skipped', [`error ${SKIPPED}`], 'Tell users of 0.9.0 to upgrade to 1.0.0 first.'],
    ['control-chain', [], 'Upgrade paths'],
    [
      'toggle-renamed',
      ['error crd-deleted no-longer-rendered-by-old-value widgets', 'warning operation-failed failure-*-on-reuse'],
      'crds.enabled=true',
    ],
    ['reuse-values-nil', ['warning operation-failed failure-*-on-reuse'], '--reset-then-reuse-values (worked)'],
    [
      'manifest-version-unserved',
      ['error operation-failed manifest-version-unserved widgets', 'warning crd-stale in-crds-dir widgets'],
      'Keep the old version',
    ],
  ])('%s', async (name, findings, words) => {
    expect(await judged(tagged(name))).toMatchObject({ findings, all: expect.stringContaining(words) });
  });
});

test('a refused upgrade has no answer while a hook that might have migrated the CRD has not run', async () => {
  const rules = [{ apiGroups: ['*'], resources: ['*'], verbs: ['*'] }];
  const [dir] = tagged('stored-version-chain');
  writeFileSync(join(dir, 'templates/migrate.yaml'), job('migrate', 'pre-upgrade', { rules }));
  const { exitCode, report, all } = await run([
    dir,
    '--manager=helm',
    '--scenario=upgrade',
    '--scenario=upgrade-chain',
  ]);
  expect(exitCode, all).toBe(3);
  expect(report.trials.at(-1).reason).toMatch(/Job migrate may first migrate what is stored, which takes pods/);
});

describe.concurrent('a kind that the chart uses, and whose CRD only an old release shipped', () => {
  const widget = {
    'templates/widget.yaml': { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'own' } },
  };
  const STAND_IN = 'note stand-in-crd kind-not-provided';

  test.each([
    ['templates', ['error crd-deleted no-longer-rendered widgets', 'error release-lost broken-release', STAND_IN]],
    ['crds', [STAND_IN]],
  ])('has no stand-in in the way of that release, with the CRD in %s/', async (place, findings) => {
    const dir = folder({
      ...chart('old', { [`${place}/crd.yaml`]: crd() }, { version: '1.0.0' }),
      ...chart('from', widget, { version: '1.1.0' }),
      ...chart('to', widget, { version: '1.2.0' }),
    });
    const releases = [join(dir, 'to'), `--from=${join(dir, 'from')}`, `--history=${join(dir, 'old')}`];
    const scenarios = ['upgrade', 'upgrade-skip', 'uninstall'].map((name) => `--scenario=${name}`);
    const { report } = await run([...releases, '--manager=helm', ...scenarios]);
    expect(report.trials.filter(({ reason }) => reason)).toEqual([]);
    expect(report.findings.map(brief)).toEqual(findings);
  });
});
