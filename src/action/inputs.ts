import * as core from '@actions/core';
import { expand, isPattern } from '../chart/patterns.ts';
import { COMMANDS, type CommandEntry } from '../commands/commands.ts';
import { camelCase, type Given, OPTIONS } from '../config/options.ts';
import { BadInput } from '../model/errors.ts';

/** The input that holds a command's operands, where that is not `chart`. */
const OPERANDS: Record<string, string> = { merge: 'reports', check: 'path' };

/**
 * A line as a shell would pass it on. `run` and `plan` get their patterns as written, to know that a list is wanted. But
 * a pattern of archives is how a workflow names one whose version it does not know.
 */
function operandsIn(line: string, command: string): string[] {
  const isKept = ['run', 'plan'].includes(command) && !line.endsWith('.tgz');
  const paths = isPattern(line) && !isKept ? expand(line) : [];
  return paths.length > 0 ? paths : [line];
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
    operands: lines(OPERANDS[command.name] ?? 'chart').flatMap((line) => operandsIn(line, command.name)),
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
