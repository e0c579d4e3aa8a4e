// The commit that a workflow's checkout is to be compared with, given the workflow's event.
import { BadInput } from '../model/errors.ts';
import type { Git } from './git.ts';
import { type GitHubEvent, isSha, readEvent } from './github-event.ts';

export interface Base {
  commit: string;
  /** Fit to print. */
  label: string;
}

type PullRequest = Extract<GitHubEvent, { kind: 'pull-request' }>;

const baseAt = (name: string, commit: string): Base => ({ commit, label: `${name} at ${commit.slice(0, 7)}` });
const baseBranchName = (): string => process.env.GITHUB_BASE_REF || 'the base branch';

/** The event, unless this is some other repository that the job has checked out or made. */
async function eventOf(git: Git): Promise<GitHubEvent | undefined> {
  const event = await readEvent();
  if (!event) return undefined;
  const { GITHUB_SHA = '', GITHUB_REPOSITORY } = process.env;
  const known = await git.ids([GITHUB_SHA, event.head ?? '', event.base ?? ''].filter(isSha).map((sha) => `${sha}^{}`));
  const isOwn = (url: string): boolean =>
    url
      .toLowerCase()
      .replace(/\.git$/, '')
      .replaceAll(':', '/')
      .endsWith(`/${GITHUB_REPOSITORY?.toLowerCase()}`);
  return known.some(Boolean) || (await git.remotes()).some(isOwn) ? event : undefined;
}

/** Read from the commit itself, since in a shallow clone git says that it has none. */
async function parentsOfHead(git: Git): Promise<string[]> {
  const [header = ''] = (await git.text(['cat-file', 'commit', 'HEAD'])).split('\n\n');
  return header.match(/(?<=^parent )\w+/gm) ?? [];
}

/** By default a `pull_request` workflow checks out one commit: the pull request, merged into its base. */
async function isDefaultMerge(git: Git): Promise<boolean> {
  const { GITHUB_REF = '', GITHUB_SHA } = process.env;
  return /^refs\/pull\/\d+\/merge$/.test(GITHUB_REF) && (await git.commit('HEAD')) === GITHUB_SHA;
}

/** Whether HEAD is this commit, or descends from it. */
async function holds(git: Git, sha: string): Promise<boolean> {
  const commit = (await git.commit(sha)) ?? sha;
  if ([await git.commit('HEAD'), ...(await parentsOfHead(git))].includes(commit)) return true;
  await git.fetchHistory();
  return (await git.ask(['merge-base', '--is-ancestor', commit, 'HEAD'])) !== undefined;
}

/** The head of the pull request, once it is known to be in the checkout. Nothing where it cannot be told. */
async function checkedOutHead(git: Git, { head: named, number, checkout }: PullRequest): Promise<string | undefined> {
  const head = named ?? (number ? await git.remoteCommit(`refs/pull/${number}/head`) : undefined);
  if (head ? await holds(git, head) : (await git.commit('HEAD')) !== process.env.GITHUB_SHA) return head;
  throw new BadInput(
    `the checkout does not hold the change that this ${process.env.GITHUB_EVENT_NAME} event is about, so nothing of it would be tried. ` +
      `Run on pull_request, or read docs/limits.md#pull-requests-from-forks and give actions/checkout "ref: ${checkout}"`,
  );
}

/** Under `pull_request_target`, `workflow_run` and `issue_comment`, actions/checkout leaves the base branch. */
export async function assertPullRequestCheckedOut(git: Git): Promise<void> {
  const event = await eventOf(git);
  if (event?.kind === 'pull-request' && !(await isDefaultMerge(git))) await checkedOutHead(git, event);
}

function outOfReach(what: string): BadInput {
  return new BadInput(
    `${what} is not in the checkout, and could not be fetched from origin. Check out with "fetch-depth: 0", or name a ref to compare with: "changed-since" for run and plan, "base" for check`,
  );
}

async function fetched(git: Git, name: string, sha: string): Promise<Base> {
  const commit = await git.fetchCommit(sha);
  if (!commit) throw outOfReach(baseAt(name, sha).label);
  return baseAt(name, commit);
}

/** Where HEAD left the history of this commit. */
async function forkPoint(git: Git, name: string, sha: string | undefined): Promise<Base> {
  await git.fetchHistory();
  const commit = sha && (await git.fetchCommit(sha)) && (await git.search(['merge-base', sha, 'HEAD']));
  if (!commit) throw outOfReach(`the commit where this branch left ${name}`);
  return baseAt(name, commit);
}

async function pullRequestBase(git: Git, event: PullRequest): Promise<Base | undefined> {
  const head = await checkedOutHead(git, event);
  const [first, second] = await parentsOfHead(git);
  if (first && second && second === head) return fetched(git, baseBranchName(), first);
  return event.base ? forkPoint(git, baseBranchName(), event.base) : undefined;
}

/**
 * The base, fetched if the checkout lacks it. Nothing outside a workflow, and `unnamed` where the event is about a
 * change and does not say from what.
 */
export async function eventBase(git: Git): Promise<Base | 'unnamed' | undefined> {
  const [parent] = (await isDefaultMerge(git)) ? await parentsOfHead(git) : [];
  if (parent) return fetched(git, baseBranchName(), parent);
  const event = await eventOf(git);
  if (!event) return undefined;
  if (event.kind === 'pull-request') return (await pullRequestBase(git, event)) ?? 'unnamed';
  if (!event.head || !(await holds(git, event.head))) return 'unnamed';
  // After a force push too, what the branch held before is what a cluster that follows it has.
  if (event.base) return fetched(git, event.kind === 'push' ? 'the previous push' : 'the merge queue', event.base);
  if (event.kind !== 'push' || !event.defaultBranch) return 'unnamed';
  const branch = event.defaultBranch;
  const tip = (await git.commit(`refs/remotes/origin/${branch}`)) ?? (await git.remoteCommit(`refs/heads/${branch}`));
  return forkPoint(git, branch, tip);
}
