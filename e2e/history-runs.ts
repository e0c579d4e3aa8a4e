// Runs of a miss that has old releases.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect } from 'vitest';
import { brief } from '../test/support/recordings.ts';
import { repository } from '../test/support/repository.ts';
import { MISSES } from './miss.ts';
import { run } from './shared-planes.ts';

const UPGRADES = ['upgrade', 'upgrade-reuse', 'upgrade-chain', 'upgrade-skip'].map((name) => `--scenario=${name}`);

function filesIn(dir) {
  const entries = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [join('chart', relative(dir, path)), readFileSync(path, 'utf8')]));
}

/** The case's releases as tagged commits, and the chart under test on top. */
export function tagged(name) {
  const releases = ['v1', 'from', 'to'].map((side) => join(MISSES, name, side)).filter(existsSync);
  const commits = releases.map(filesIn).map((files, index, all) => {
    const gone = Object.keys(all[index - 1] ?? {}).map((path) => [path, null]);
    const [, version] = /^version: (.*)$/m.exec(files['chart/Chart.yaml']);
    return [{ ...Object.fromEntries(gone), ...files }, index < all.length - 1 ? `v${version}` : []];
  });
  return [join(repository(commits), 'chart')];
}

export async function judged(args) {
  const { report, all } = await run([...args, '--manager=helm', ...UPGRADES]);
  expect(report.trials.filter(({ reason }) => reason)).toEqual([]);
  return {
    findings: report.findings.filter(({ severity }) => severity !== 'note').map(brief),
    paths: report.paths.map(({ from, direct, via }) => `${from}: ${direct ? 'directly' : via.join() || 'no way'}`),
    all: all.replace(/\s+/g, ' '),
  };
}

export const STORED = 'error operation-failed stored-version widgets';
export const SKIPPED = 'crd-deleted moved-to-crds-dir widgets';
