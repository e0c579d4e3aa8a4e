import * as core from '@actions/core';
import type { Result } from '../commands/command.ts';
import { messageOf } from '../model/errors.ts';
import { clip, forLog } from '../model/words.ts';
import { commentBody, markdownFor } from './comment-body.ts';
import { jobName, markerFor } from './comment-key.ts';
import type { CommentInputs } from './inputs.ts';

const TITLE = { title: 'seatrial' };

const skip = (why: string): void => core.notice(forLog(`No comment was posted: ${why}`), TITLE);

async function post({ token, key }: CommentInputs, markdown: string, signal: AbortSignal): Promise<void> {
  const { NotAllowed, pullRequest, putComment } = await import('./github.ts');
  const { GITHUB_EVENT_NAME, GITHUB_SERVER_URL, GITHUB_REPOSITORY, GITHUB_RUN_ID } = process.env;
  const pull = await pullRequest(token, signal);
  if (!pull) return skip(`this ${GITHUB_EVENT_NAME} event has no pull request.`);
  if (!token) return skip('github-token is empty.');
  const marker = markerFor(key);
  const runUrl = `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}`;
  const body = commentBody({ marker, job: jobName(key), commit: pull.head, runUrl }, markdown);
  try {
    core.info(forLog(`Commented on the pull request: ${await putComment(token, pull, { marker, body }, signal)}`));
  } catch (error) {
    if (!(error instanceof NotAllowed)) throw error;
    skip(
      `the token cannot write to the pull request. Give the job the permission "pull-requests: write"; a fork's token never has it. GitHub said: ${clip(error.message, 200)}`,
    );
  }
}

/** Never throws, and leaves the gate alone. Without a result, the command has failed. */
export async function comment(inputs: CommentInputs, result: Result | undefined, signal: AbortSignal): Promise<void> {
  if (result && !result.report && !result.summary)
    return skip('this command gives no report. Set comment on run, fix, check or merge.');
  await post(inputs, result?.summary ?? markdownFor(result?.report), signal).catch((error: unknown) =>
    core.warning(forLog(`Could not comment on the pull request: ${clip(messageOf(error), 300)}`), TITLE),
  );
}
