import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as core from '@actions/core';
import { minimatch } from 'minimatch';
import { isAddress } from '../chart/load/source.ts';
import { COMMANDS, type CommandEntry } from '../commands/commands.ts';
import { camelCase, type Given, OPTIONS } from '../config/options.ts';
import { BadInput } from '../model/errors.ts';

/** The input that holds a command's operands, where that is not `chart`. */
const OPERANDS: Record<string, string> = { merge: 'reports', check: 'path' };

/** No shell stands between a workflow and its inputs, so `charts/*` is expanded here. */
function expand(pattern: string): string[] {
  if (!pattern.includes('*') || isAddress(pattern)) return [pattern];
  const matches = expand(dirname(pattern)).flatMap((dir) => {
    const names = statSync(dir, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(dir).sort() : [];
    return names.filter((name) => minimatch(name, basename(pattern))).map((name) => join(dir, name));
  });
  return matches.length > 0 ? matches : [pattern];
}

export function readInputs(): { command: CommandEntry; operands: string[]; given: Given } {
  const name = core.getInput('command') || 'run';
  const command = COMMANDS.find((entry) => entry.name === name.toLowerCase());
  if (!command)
    throw new BadInput(`command: expected one of ${COMMANDS.map((entry) => entry.name).join(', ')}; found "${name}"`);
  const lines = (input: string): string[] => core.getMultilineInput(input).filter(Boolean);
  const given = OPTIONS.map(
    ({ name: input, repeatable }) => [camelCase(input), repeatable ? lines(input) : core.getInput(input)] as const,
  );
  return {
    command,
    operands: lines(OPERANDS[command.name] ?? 'chart').flatMap(expand),
    given: Object.fromEntries(given),
  };
}

export interface CommentInputs {
  token: string;
  /** Tells the legs of a matrix apart. */
  key: string;
}

/** Undefined unless a comment is wanted. */
export function readCommentInputs(): CommentInputs | undefined {
  const [wanted, token] = [core.getInput('comment'), core.getInput('github-token')];
  // Every job gets the token by default, and `prepare` and Helm's plugins would inherit it.
  delete process.env['INPUT_GITHUB-TOKEN'];
  if (!/^(true|false|)$/i.test(wanted)) throw new BadInput(`comment: expected true or false; found "${wanted}"`);
  return wanted.toLowerCase() === 'true' ? { token, key: core.getInput('comment-key') } : undefined;
}
