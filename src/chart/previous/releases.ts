import { minimatch } from 'minimatch';
import semver, { type SemVer } from 'semver';
import { BadInput } from '../../model/errors.ts';
import type { Git } from '../../tools/git.ts';
import { agrees, type ChartTag, holding, type Tested, withOwnVersions } from './at-tags.ts';
import { chooseSeries, findSeries, isAnothers, type Series, whyChosen } from './series.ts';
import { highestFirst, listTags, preferStable, type Tag } from './tags.ts';

export interface Release extends ChartTag {
  /** Made after the chart under test was released. */
  backport: boolean;
}

export interface Releases {
  head: string;
  /** Highest first, prereleases included. None is above the line being worked on. */
  tags: Release[];
  /** The tag that released the commit under test. */
  headTag?: Tag;
  /** Which tags these are, as "the tags v* that hold the chart". */
  which: string;
}

/** Names the tags by hand. */
export type TagChoice = { glob: string } | { prefix: string };

/** On a release branch, the test of whether a version is not above its line. */
async function lineOfBranch(git: Git): Promise<(version: SemVer) => boolean> {
  // A pull request is checked out detached, and belongs to the line of the branch that it goes into.
  const branch =
    process.env.GITHUB_BASE_REF || (await git.text(['branch', '--show-current'])) || process.env.GITHUB_REF_NAME;
  const [, major, minor] =
    /^(?:(?:releases?|stable|maint\w*|support)[-_/][\w/-]*?)?v?(\d+)\.(\d+|x)(?:\.x|\.\d+)?(?:-\w+)?$/.exec(
      branch ?? '',
    ) ?? [];
  return (version) => !major || semver.satisfies(version, `<=${major}.${minor}`, { includePrerelease: true });
}

/** The chart's releases under the tags that the project used before it took up this series. */
async function before(tested: Tested, tags: Tag[], chosen: Series, all: Series[]): Promise<ChartTag[]> {
  if (!chosen.agreeing || isAnothers(chosen)) return [];
  const lowest = tags
    .filter(({ prefix }) => prefix === chosen.prefix)
    .sort(highestFirst)
    .at(-1);
  const prefixes = all.filter((series) => series.agreeing && !isAnothers(series)).map(({ prefix }) => prefix);
  const lower = tags.filter(
    ({ prefix, version }) => prefixes.includes(prefix) && lowest?.version.compare(version) === 1,
  );
  return (await withOwnVersions(tested.git, await holding(tested, lower))).filter(agrees);
}

async function select(
  tested: Tested,
  tags: Tag[],
  head: string,
  ancestors: Set<string>,
  choice?: TagChoice,
): Promise<{ group: Tag[]; former: ChartTag[]; which: string }> {
  if (choice && 'glob' in choice)
    return {
      group: tags.filter(({ name }) => minimatch(name, choice.glob)),
      former: [],
      which: `the tags ${choice.glob}`,
    };
  // On a tag, what came later is no evidence: the same commit must give the same answer next year.
  const until = tags.find(({ commit }) => commit === head)?.time ?? Infinity;
  const known = tags.filter((tag) => tag.time <= until || ancestors.has(tag.name));
  const all = await findSeries(tested, known, head);
  const chosen = choice ? all.find(({ prefix }) => prefix === choice.prefix) : chooseSeries(all);
  const group = tags.filter(({ prefix }) => prefix === (chosen ?? choice)?.prefix);
  if (!chosen) return { group, former: [], which: 'the tags' };
  const { name, text, prefix } = chosen.sample[0];
  return {
    group,
    former: await before(tested, tags, chosen, all),
    which: `the tags ${name.slice(0, name.indexOf(text, prefix.length)) || '[0-9]'}*, which ${whyChosen(chosen)}`,
  };
}

async function tagNames(git: Git, relation: '--merged' | '--contains', commit: string): Promise<Set<string>> {
  return new Set(await git.list(['for-each-ref', '--format=%(refname:lstrip=2)', relation, commit, 'refs/tags']));
}

/** The tags at which users can have got the chart before this commit. Nothing where there is no commit yet. */
export async function findReleases(tested: Tested, choice?: TagChoice): Promise<Releases | undefined> {
  const { git } = tested;
  const head = await git.commit(tested.commit ?? 'HEAD');
  if (!head) return undefined;
  const all = await listTags(git);
  if (choice && 'glob' in choice && !all.some(({ name }) => minimatch(name, choice.glob)))
    throw new BadInput(`tag:${choice.glob}: no tag with a version matches`);
  const descendants = await tagNames(git, '--contains', head);
  const tags = all.filter(({ name, commit }) => commit === head || !descendants.has(name));
  const here = tags.filter(({ commit }) => commit === head).sort(highestFirst);
  // A tag that was added late to an earlier commit is no backport.
  const ancestors = here.length > 0 ? await tagNames(git, '--merged', head) : new Set<string>();
  const { group, former, which } = await select(tested, tags, head, ancestors, choice);

  const inGroup = preferStable(here.filter((tag) => group.includes(tag))).at(0);
  const headTag = inGroup ?? (await withOwnVersions(git, await holding(tested, here, 1))).find(agrees);
  let inLine: (version: SemVer) => boolean = () => true;
  if (headTag) {
    // Under another tag, the group's tag of this version is this same release, and no earlier one.
    const mayBeOwn = inGroup !== undefined || (await git.differs(head, tested.commit, tested.paths));
    inLine = (version) => semver.compareBuild(version, headTag.version) < (mayBeOwn ? 1 : 0);
  } else if (!tested.commit) inLine = await lineOfBranch(git);

  const held = await holding(tested, group.filter(({ version }) => inLine(version)).sort(highestFirst));
  const releases = [...held, ...former.filter(({ version }) => inLine(version))].map((tag) => ({
    ...tag,
    backport: headTag !== undefined && tag.time > headTag.time && !ancestors.has(tag.name),
  }));
  return { head, tags: releases.sort(highestFirst), headTag, which };
}
