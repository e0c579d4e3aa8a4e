// make, just and task are called with the name of a target, and not of their file.
import { posix } from 'node:path';
import { util } from 'zod';
import { closure } from '../../model/data.ts';
import type { Files } from '../files.ts';
import { folderOf } from '../kustomize/kustomization.ts';
import { wordsPattern } from '../mentions.ts';
import type { Block } from './terraform.ts';

const RUNNERS: [path: RegExp, command: RegExp][] = [
  [/(^|\/)Makefile$|\.mk$/, /(?<![\w./-])(g?make|\$[({]MAKE[)}])(?=\s|["']|$)(.*)/],
  [/(^|\/)\.?[jJ]ustfile$|\.just$/, /(?<![\w./-])(just)(?=\s|["']|$)(.*)/],
  [/(^|\/)[tT]askfile[^/]*\.ya?ml$/, /(?<![\w./])(task)(?=\s|["']|$)(.*)/],
];

export const commandOf = (file: string): RegExp | undefined => RUNNERS.find(([path]) => path.test(file))?.[1];

interface Target {
  /** Matches a mention of it. In make, % stands for any text. */
  name: RegExp;
  text: string;
}

function targetsIn(files: Files, file: string): Target[] {
  const whole = files.text(file).replace(/(^|\s)#.*/g, '$1');
  const indent = /^tasks:\s*\n( +)/m.exec(whole)?.[1] ?? '';
  return whole.split(new RegExp(`^(?=${indent}(?!if|else|endif)\\S)`, 'm')).flatMap((text) => {
    const name = /^\s*(?:define +|alias +|@)?["']?([\w%][\w%./-]*(:[\w-]+(?=\S*:))*)/.exec(text)?.[1];
    return name
      ? { name: new RegExp(`(?<![\\w-])${util.escapeRegex(name).replace('%', '\\S+')}(?![\\w-])`), text }
      : [];
  });
}

/** Whether a call may run in the folder of this file. An included file runs wherever it is included. */
function mayRunIn(files: Files, file: string, call: Block): boolean {
  const name = posix.basename(folderOf(file));
  const given = /(?:^|\s)(?:-C|-d|--dir(?:ectory)?|cd)[ =]+["']?([^\s"';]+)/.exec(call.text)?.[1];
  if (/\.(mk|just)$/.test(file) || /\$|\{\{|\.\/?$/.test(given ?? '')) return true;
  if (given) return posix.basename(given) === name;
  const mayLeadThere = new RegExp(`(\\bcd|directory:|dir:) +\\S*\\$|${wordsPattern([name]).source}`);
  return !name || folderOf(call.file) === folderOf(file) || files.mentions(call.file, mayLeadThere);
}

/** Tells the lines that may run a target of these files for which `deploys` holds, or a target that leads to one. */
export function runsTargetOf(
  files: Files,
  runners: string[],
  deploys: (text: string) => boolean,
): (line: Block) => boolean {
  const all = runners.flatMap((file) => targetsIn(files, file));
  const deploying = closure(
    all.filter(({ text }) => deploys(text)),
    ({ name }) => all.filter(({ text }) => name.test(text)),
  );
  const first = all.find(({ text }) => /^[^=\n]*:(?!=)/.test(text));
  const isDefault = deploying.some((one) => one === first || /^\s*default:/.test(one.text));
  const hasGoal = runners.some((file) => files.mentions(file, /^\.DEFAULT_GOAL/m));
  return (line) =>
    runners.some((file) => {
      const rest = /^(- +)?(name|desc):/.test(line.text) ? undefined : commandOf(file)?.exec(line.text)?.[2];
      if (rest === undefined || !mayRunIn(files, file, line)) return false;
      const goals = rest.replace(/\S+=(\$\{\{.*?\}\}|"[^"]*"|\S)*|\s-[Cdfjt] +\S+|\s-\S+/g, '');
      if (deploying.some(({ name }) => name.test(goals))) return true;
      if (/^["'\s]*($|[;&|>])/.test(goals)) return isDefault || hasGoal;
      return /^["'\s]*\S*(\$|\{\{)/.test(goals);
    });
}
