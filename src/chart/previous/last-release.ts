import { uniqueBy } from '../../model/data.ts';
import { BadInput } from '../../model/errors.ts';
import type { Git } from '../../tools/git.ts';
import { findAt } from '../load/location.ts';
import { fingerprints, type Tested } from './at-tags.ts';
import { findReleases, type Releases } from './releases.ts';
import { isStable } from './tags.ts';

/** A ref that may be the last release, and why. */
export interface Candidate {
  ref: string;
  /** Where the chart is there. */
  path?: string;
  /** As 2025-01-31, in UTC. */
  date: string;
  reason: string;
}

export const dayOf = (seconds: number): string => new Date(seconds * 1000).toISOString().slice(0, 10);

export async function baseBranch(git: Git): Promise<string | undefined> {
  const named = [process.env.GITHUB_BASE_REF, process.env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME].flatMap(
    (name) => name || [],
  );
  const candidates = [
    ...named.flatMap((name) => [`origin/${name}`, name]),
    'origin/HEAD',
    'origin/main',
    'origin/master',
    'main',
    'master',
  ];
  for (const ref of candidates) if (await git.commit(ref)) return ref;
  return undefined;
}

export async function assertWhole(git: Git, sought: string, setting: string): Promise<void> {
  if (await git.isShallow()) {
    throw new BadInput(
      `${git.root} is a shallow clone, so ${sought} cannot be found. Check out with "fetch-depth: 0", or set "${setting}"`,
    );
  }
}

export async function releasesOf(tested: Tested, glob?: string): Promise<Releases | undefined> {
  await assertWhole(tested.git, 'the last release', 'from');
  return findReleases(tested, glob === undefined ? undefined : { glob });
}

/** The tags at which the chart's sources differ from those under test, last release first. */
export async function* earlierTags(
  tested: Tested,
  { head, tags, headTag, which }: Releases,
): AsyncGenerator<Candidate> {
  const { git, paths } = tested;
  const then = tags.filter(({ backport }) => !backport);
  const hasStable = then.some((tag) => isStable(tag) && tag.commit !== head);
  const usable = hasStable ? then.filter(isStable) : then;
  const prints = await fingerprints(
    git,
    usable.map(({ commit }) => commit),
    paths,
  );
  for (const [index, tag] of uniqueBy(usable.entries(), ([at, { tree }]) => `${tree} ${prints[at]}`)) {
    if (!(await git.differs(tag.commit, tested.commit, paths))) continue;
    const above = usable.slice(0, index).some(({ commit, name }) => commit !== head || name !== headTag?.name);
    const reason = [
      `the last ${isStable(tag) ? 'release' : 'prerelease'}`,
      ...(headTag && tag.commit !== head ? [`made before ${headTag.name}`] : []),
      ...(above ? ['with a different chart'] : []),
      `among ${which}`,
    ];
    yield { ref: tag.name, path: tag.path, date: dayOf(tag.time), reason: reason.join(' ') };
  }
}

/** The base branch, where this branch left it, if the chart's sources differ there. */
export async function forkPoint(tested: Tested, head: string): Promise<Candidate | undefined> {
  const { git, paths } = tested;
  const base = await baseBranch(git);
  const fork = base && (await git.search(['merge-base', base, head]));
  if (!base || !fork || (await findAt(git, fork, tested)) === undefined) return undefined;
  if (!(await git.differs(fork, tested.commit, paths))) return undefined;
  return {
    // What the base branch has gained since is not an earlier version of this chart.
    ref: (await git.differs(fork, base, paths)) ? fork : base,
    date: dayOf(Number.parseInt(await git.text(['rev-list', '--max-count=1', '--timestamp', fork]), 10)),
    reason: `where this branch left ${base}, as no release tag holds a different chart`,
  };
}
