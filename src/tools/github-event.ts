// The commits that the event of a GitHub workflow names.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { type Path, valueAt } from '../model/data.ts';
import { BadInput, messageOf } from '../model/errors.ts';

export type GitHubEvent =
  /** `base` is absent for a new branch or tag. */
  | { kind: 'push'; head?: string; base?: string; defaultBranch?: string }
  | { kind: 'merge-group'; head?: string; base?: string }
  /** A comment names neither commit, and a run for a fork names no base. `checkout` is the `ref` that gets the head. */
  | { kind: 'pull-request'; head?: string; base?: string; number?: number; checkout: string };

/** What a push gives for a branch that did not exist. */
export const isZeroSha = (text: string): boolean => /^0{40,}$/.test(text);
export const isSha = (text: string): boolean => /^([\da-f]{40}|[\da-f]{64})$/.test(text) && !isZeroSha(text);

async function readPayload(file: string): Promise<unknown> {
  try {
    return JSON.parse(await readFile(file, 'utf8'));
  } catch (error) {
    throw new BadInput(`GITHUB_EVENT_PATH: ${file} cannot be read: ${messageOf(error)}`);
  }
}

/** Nothing outside a workflow, or for an event that is about no change, such as `schedule`. */
export async function readEvent(): Promise<GitHubEvent | undefined> {
  const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: file } = process.env;
  if (!file || !existsSync(file)) return undefined;
  const payload = await readPayload(file);
  const text = (...path: Path): string | undefined => {
    const value = valueAt(payload, path);
    return typeof value === 'string' ? value : undefined;
  };
  const sha = (...path: Path): string | undefined => [text(...path) ?? ''].find(isSha);

  if (name === 'push')
    return {
      kind: 'push',
      head: sha('after'),
      base: sha('before'),
      defaultBranch: text('repository', 'default_branch'),
    };
  if (name === 'merge_group')
    return { kind: 'merge-group', head: sha('merge_group', 'head_sha'), base: sha('merge_group', 'base_sha') };
  if (name === 'workflow_run') {
    // The run of a push lists pull requests too, even those of other repositories.
    const isPull = text('workflow_run', 'event')?.startsWith('pull_request');
    return {
      kind: 'pull-request',
      head: sha('workflow_run', 'head_sha'),
      base: isPull ? sha('workflow_run', 'pull_requests', 0, 'base', 'sha') : undefined,
      checkout: `\${{ github.event.workflow_run.head_sha }}`,
    };
  }
  if (valueAt(payload, ['pull_request']))
    return {
      kind: 'pull-request',
      head: sha('pull_request', 'head', 'sha'),
      base: sha('pull_request', 'base', 'sha'),
      checkout: `\${{ github.event.pull_request.head.sha }}`,
    };
  if (valueAt(payload, ['issue', 'pull_request']))
    return {
      kind: 'pull-request',
      number: Number(valueAt(payload, ['issue', 'number'])),
      checkout: `refs/pull/\${{ github.event.issue.number }}/merge`,
    };
  return undefined;
}
