// Replays a repository's last commits. What `check` picks must be what it would pick with both sides built whole.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { resolveSettings } from '../src/config/settings.ts';
import { Kustomize } from '../src/gitops/kustomize/build.ts';
import { openSides, repositoryOf } from '../src/gitops/sides.ts';
import { readChanges } from '../src/library/check/read.ts';
import { Manifests } from '../src/tools/manifest.ts';
import { Programs } from '../src/tools/programs.ts';
import { Workspace } from '../src/tools/workspace.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: 'string', default: '30' } },
});
const [given] = positionals;
if (!given) throw new Error('usage: npm run replay -- REPOSITORY [--commits N]');

const host = { log: { info: () => undefined, warn: console.warn }, signal: new AbortController().signal };
await using shared = await Workspace.open(host);
const programs = new Programs(shared);
const helm = await programs.get('helm', '4');
// Consecutive commits have nearly all their builds in common.
const tools = {
  kustomize: new Kustomize(shared, programs),
  renders: new Map(),
  secrets: new Set<string>(),
  charts: () => Promise.resolve({ workspace: shared, helm, manifests: new Manifests() }),
};

const dir = join(await shared.folder('replay'), 'clone');
await execa('git', ['clone', '--shared', given, dir]);
const git = async (...args: string[]): Promise<string> => (await execa('git', args, { cwd: dir })).stdout;
await git('remote', 'set-url', 'origin', (await execa('git', ['remote', 'get-url', 'origin'], { cwd: given })).stdout);

async function picked(whole: boolean): Promise<{ changes: string[]; unused: string[] }> {
  await using workspace = await Workspace.open(host);
  const sides = await openSides(workspace, await repositoryOf(workspace, [dir]), {
    paths: [dir],
    base: 'HEAD~',
    reportDir: 'none',
  });
  const { releases, files } = await readChanges(
    { workspace, programs, settings: await resolveSettings(dir, {}) },
    sides,
    { ...tools, whole },
  );
  const changes = releases
    .filter(({ change }) => change.status !== 'unchanged')
    .map(
      ({ name, change: { status, differences, unresolved } }) =>
        `${name} ${status} (${unresolved ? `NOT CHECKED: ${unresolved}` : differences.toSorted().join(', ')})`,
    );
  return { changes, unused: files.flatMap(({ file, outcome }) => (outcome === 'unused' ? file : [])) };
}

let apart = 0;
for (const commit of (await git('rev-list', '--first-parent', `--max-count=${values.commits}`, 'HEAD')).split('\n')) {
  await git('checkout', '--force', commit);
  const [quick, whole] = [await picked(false), await picked(true)];
  console.log(
    `${commit.slice(0, 10)} ${quick.changes.join('; ') || 'no change'}${quick.unused.length > 0 ? `; unused: ${quick.unused.join(' ')}` : ''}`,
  );
  if (quick.changes.join() === whole.changes.join()) continue;
  apart++;
  console.log(`  DIFFERS from the whole: ${whole.changes.join('; ')}`);
}
process.exitCode = Number(apart > 0);
