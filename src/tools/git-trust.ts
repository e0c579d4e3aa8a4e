import { randomUUID } from 'node:crypto';
import { realpath, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Scope } from './process.ts';

/** The repository that git refused because another user owns it, if that is what it said. */
export function distrustedIn(stderr: string): string | undefined {
  return /(?:dubious ownership in repository at |unsafe repository \()'(.*)'/.exec(stderr)?.[1];
}

/** In a job with `container:`, the runner's user owns the checkout, and the container's user runs the steps. */
export async function isRunnersCheckout(root: string): Promise<boolean> {
  const { GITHUB_ACTIONS, GITHUB_WORKSPACE } = process.env;
  if (GITHUB_ACTIONS !== 'true' || !GITHUB_WORKSPACE) return false;
  const workspace = await realpath(GITHUB_WORKSPACE).catch(() => undefined);
  return workspace !== undefined && `${root}/`.startsWith(`${workspace}/`);
}

/**
 * An environment in which git has the user's settings, and trusts this one repository too. Before 2.38 it takes
 * safe.directory from no flag or variable, so the setting goes in a file that stands in for the user's.
 */
export async function trusting(scope: Scope, root: string): Promise<Record<string, string>> {
  const { GIT_CONFIG_GLOBAL, XDG_CONFIG_HOME } = process.env;
  const userConfigs = GIT_CONFIG_GLOBAL
    ? [GIT_CONFIG_GLOBAL]
    : [join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'git/config'), join(homedir(), '.gitconfig')];
  const quoted = (path: string): string => `"${resolve(path).replace(/["\\]/g, '\\$&')}"`;
  const lines = [
    '[include]',
    ...userConfigs.map((path) => `path = ${quoted(path)}`),
    '[safe]',
    `directory = ${quoted(root)}`,
  ];
  const file = join(scope.dir, `gitconfig-${randomUUID()}`);
  await writeFile(file, `${lines.join('\n')}\n`);
  return { GIT_CONFIG_GLOBAL: file };
}
