// The one module that talks to GitHub. It is loaded only to comment.
import { context, getOctokit } from '@actions/github';
import { defaults } from '@actions/github/lib/utils';
import { listAt, textAt, valueAt } from '../model/data.ts';
import { messageOf } from '../model/errors.ts';
import { retry } from '../tools/retry.ts';

const TRIES = 3;
const SECONDS_A_TRY = 60;
const LONGEST_WAIT_SECONDS = 60;

export interface PullRequest {
  number: number;
  /** The commit that this run is about, where the event names it. */
  head?: string;
}

/** The token may not write. That is how GitHub treats a fork, and so no fault. */
export class NotAllowed extends Error {}

function clientFor(token: string, signal: AbortSignal): ReturnType<typeof getOctokit> {
  // These settings replace the toolkit's own, which hold the way through a proxy.
  return getOctokit(token, { request: { ...defaults.request, signal } });
}

/** The event lists no pull request from a fork (actions/runner#3444), and may list those into other repositories. */
async function pullRequestOfRun(run: unknown, token: string, signal: AbortSignal): Promise<unknown> {
  const listed = listAt(run, ['pull_requests']).find(
    (pull) => valueAt(pull, ['base', 'repo', 'id']) === valueAt(run, ['repository', 'id']),
  );
  if (listed || !token || !textAt(run, ['event']).startsWith('pull_request')) return listed;
  const head = `${textAt(run, ['head_repository', 'owner', 'login'])}:${textAt(run, ['head_branch'])}`;
  const ask = async (): Promise<unknown> => {
    const { rest } = clientFor(token, AbortSignal.any([signal, AbortSignal.timeout(SECONDS_A_TRY * 1000)]));
    const { data } = await rest.pulls.list({ ...context.repo, head });
    return data.find((pull) => pull.head.sha === textAt(run, ['head_sha']));
  };
  return retry(ask, pauseAfter, signal);
}

export async function pullRequest(token: string, signal: AbortSignal): Promise<PullRequest | undefined> {
  const { pull_request: pull, issue, workflow_run: run } = context.payload;
  const found: unknown = pull ?? (issue?.pull_request ? issue : await pullRequestOfRun(run, token, signal));
  const [number, head] = [valueAt(found, ['number']), valueAt(found, ['head', 'sha'])];
  return typeof number === 'number' ? { number, head: typeof head === 'string' ? head : undefined } : undefined;
}

const statusOf = (error: unknown): number => Number(valueAt(error, ['status']));

/** How long a rate limit lasts. GitHub answers one with 403 or 429, and asks for a minute where it names no time. */
function limitedFor(error: unknown): number | undefined {
  const header = (name: string): number => Number(valueAt(error, ['response', 'headers', name]));
  if (statusOf(error) !== 403 && statusOf(error) !== 429) return undefined;
  if (header('retry-after') >= 0) return header('retry-after');
  if (header('x-ratelimit-remaining') === 0) return Math.max(1, header('x-ratelimit-reset') - Date.now() / 1000);
  return statusOf(error) === 429 || /rate limit/i.test(messageOf(error)) ? 60 : undefined;
}

function isRefusal(error: unknown): boolean {
  // A repository that the token cannot see is "not found".
  return [403, 404].includes(statusOf(error)) && limitedFor(error) === undefined;
}

function pauseAfter(error: Error, failures: number): number | undefined {
  const wait = limitedFor(error) ?? (statusOf(error) >= 500 ? failures : Number.POSITIVE_INFINITY);
  return failures < TRIES && wait <= LONGEST_WAIT_SECONDS ? wait : undefined;
}

export interface Comment {
  /** Its first line, by which a later run finds it. */
  marker: string;
  body: string;
}

async function write(token: string, { number }: PullRequest, comment: Comment, signal: AbortSignal): Promise<string> {
  const { rest, paginate } = clientFor(token, signal);
  const { repo } = context;
  const all = await paginate(rest.issues.listComments, { ...repo, issue_number: number, per_page: 100 });
  const marked = all.filter(({ body }) => body?.startsWith(comment.marker));
  // A token that may write can edit anyone's comment, and anyone can paste the marker. An app's token has no user.
  const login =
    marked.length > 0 &&
    (await rest.users.getAuthenticated().then(
      ({ data }) => data.login,
      (error: unknown) => (isRefusal(error) ? undefined : Promise.reject(error)),
    ));
  const earlier = marked.find(({ user }) => (login ? user?.login === login : user?.type === 'Bot'));
  const { body } = comment;
  const edited =
    earlier &&
    (await rest.issues
      .updateComment({ ...repo, comment_id: earlier.id, body })
      .catch((error: unknown) => (statusOf(error) === 404 ? undefined : Promise.reject(error))));
  return (edited ?? (await rest.issues.createComment({ ...repo, issue_number: number, body }))).data.html_url;
}

/** Edits the comment that has this marker, or adds it, and gives its address. */
export async function putComment(
  token: string,
  pull: PullRequest,
  comment: Comment,
  signal: AbortSignal,
): Promise<string> {
  // Each try lists the comments anew, since a write that was answered with an error may have gone through.
  const attempt = (): Promise<string> =>
    write(token, pull, comment, AbortSignal.any([signal, AbortSignal.timeout(SECONDS_A_TRY * 1000)]));
  return retry(attempt, pauseAfter, signal).catch((error: unknown) => {
    if (isRefusal(error)) throw new NotAllowed(messageOf(error));
    if (statusOf(error) === 401) throw new Error('GitHub does not accept github-token. It may have expired');
    const limit = limitedFor(error);
    if (limit === undefined) throw error;
    throw new Error(`the token is over GitHub's rate limit for ${Math.ceil(limit / 60)} min more`);
  });
}
