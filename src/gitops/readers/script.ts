// A script is not read. This finds the lines that decide what it deploys, so that the rest may change freely.
import { posix } from 'node:path';
import { closure } from '../../model/data.ts';
import type { Deployment } from '../../model/declared.ts';
import { isYaml } from '../files.ts';
import { wordsPattern } from '../mentions.ts';
import { filesNamedDirectly } from '../named-files.ts';
import type { Repository } from '../repository.ts';
import { commandOf, runsTargetOf } from './task-runners.ts';
import type { Block } from './terraform.ts';

const SCRIPT_NAME = /(\.(ya?ml|sh|bash|mk|just)|(^|\/)(Makefile|Jenkinsfile|\.?[jJ]ustfile))$/;
const DEPLOYS = [
  /\b(helm|HELM\w*[)}]?"?) +(secrets +|-\S+ +([^-\s]\S* +)?)*(upgrade|install)\b/,
  /\bhelm +template\b.*\| *kubectl\b.* apply\b/,
  /\bkubectl\b.* apply\b.* (-[fk]|--filename)[ =]["']?https?:/,
];
const LOADS = /\b(source|include|import|dotenv|export|eval|GITHUB_ENV)\b|(^|[\s;&])\. /;
const SOURCED = /\.(sh|bash|mk|just)$|\.env(rc)?\b/;

function linesOf({ files }: Repository, file: string): string[] {
  const text = files.mentions(file, /\w/) ? files.text(file) : '';
  return text
    .replace(/\\\r?\n/g, ' ')
    .split('\n')
    .map((line) => line.replace(/(^|\s)#.*/, '').trim());
}

const deploys = (line: string): boolean => DEPLOYS.some((pattern) => pattern.test(line));

function isScript({ files, writtenIn }: Repository, file: string): boolean {
  return SCRIPT_NAME.test(file) ? !writtenIn.has(file) : !posix.extname(file) && files.mentions(file, /^#!/);
}

export function isDeployScript(repository: Repository, file: string): boolean {
  return (
    isScript(repository, file) &&
    repository.files.mentions(file, /helm|kubectl/i) &&
    linesOf(repository, file).some(deploys)
  );
}

function sourcedBy(repository: Repository, file: string): string[] {
  return linesOf(repository, file).flatMap((line) => {
    const loads = LOADS.test(line);
    if (!loads && !/\.(sh|bash|mk|just|env)/.test(line)) return [];
    return filesNamedDirectly(repository, file, line).filter((named) => loads || SOURCED.test(named));
  });
}

function callOf(script: string): RegExp {
  return new RegExp(`${posix.extname(script) ? '' : '/'}${wordsPattern([posix.basename(script)]).source}`);
}

function callersOf(repository: Repository, script: string): string[] {
  const { files } = repository;
  const call = callOf(script);
  return isYaml(script) ? [] : files.all.filter((one) => isScript(repository, one) && files.mentions(one, call));
}

/** The commands that deploy, the calls that lead to those, and what sets their variables, in any file that takes part. */
export function linesAboutCluster(repository: Repository, file: string): Block[] {
  const { files } = repository;
  const blocksIn = (one: string): Block[] => linesOf(repository, one).map((text) => ({ file: one, text }));
  const [call, callers] = [callOf(file), callersOf(repository, file)];
  const runners = [file, ...callers].filter(commandOf);
  const runs = runsTargetOf(files, runners, (text) => deploys(text.replace(/\\\r?\n/g, ' ')) || call.test(text));
  const mayRun = (one: string): boolean =>
    isScript(repository, one) && runners.some((runner) => files.mentions(one, commandOf(runner) ?? call));
  const starters = files.all.filter((one) => mayRun(one) && blocksIn(one).some(runs));
  // A task runner is started by a target's name, and any other wrapper by its own.
  const wrappers = closure([...callers, ...starters], (one) => (commandOf(one) ? [] : callersOf(repository, one)));
  const called = [file, ...wrappers.filter((one) => !commandOf(one) && !isYaml(one))].map((one) => ({
    one,
    by: callOf(one),
  }));
  const isCall = ({ file: own, text }: Block): boolean =>
    called.some(({ one, by }) => own !== one && by.test(text)) && !LOADS.test(text);
  const lines = closure([file, ...wrappers], (one) => sourcedBy(repository, one)).flatMap(blocksIn);
  const found = new Set(
    lines.filter((line) => (line.file === file && deploys(line.text)) || isCall(line) || runs(line)),
  );
  for (const line of found) {
    const variables = [...line.text.matchAll(/(?:\$[({]? *|\{\{ *(?:env|vars)?\.?)([a-z_]\w*)/gi)].map(
      ([, name = '']) => name,
    );
    const setting = new RegExp(
      `(?<!\\$)${wordsPattern(variables).source} *([?+]?=|:)|^for ${wordsPattern(variables).source}`,
    );
    // A shell function gets its arguments from those that call it.
    const start = lines
      .slice(0, lines.indexOf(line) + 1)
      .findLast(({ text }) => /^(function +)?[\w-]+ *\(\)|^\}$/.test(text));
    const name = start?.file === line.file && /\$\{?[\d@*]/.test(line.text) && /([\w-]+) *\(\)/.exec(start.text)?.[1];
    const use = wordsPattern(name ? [name] : []);
    for (const other of lines) if (setting.test(other.text) || use.test(other.text)) found.add(other);
  }
  return [...found];
}

/** Whether all that a script deploys is the chart in its own folder, under this name and in this namespace. */
export function onlyInstalls(
  repository: Repository,
  file: string,
  { name, namespace }: Deployment['release'],
): boolean {
  const lines = linesAboutCluster(repository, file).map(({ text }) =>
    text.replaceAll('"', '').replace(/^(\w+) *:?= */, '$1='),
  );
  const fill = (written: string, variable: string): string => {
    const [only, ...more] = lines.filter((line) => line.startsWith(`${variable}=`));
    return only && more.length === 0 ? only.slice(variable.length + 1) : written;
  };
  return lines
    .filter((line) => !/^\w+=[\w.-]+$/.test(line))
    .every((line) => {
      const command = line.replace(/\$[({]?(\w+)[)}]?/g, fill);
      const place = / (?:-n|--namespace)[ =](\S+)/;
      const flags = / (-i|--install|--create-namespace|--wait|--atomic|(-f|--values) [\w./-]+)(?!\S)/g;
      const rest = command.replace(place, '').replace(flags, '');
      return place.exec(command)?.[1] === namespace && rest === `helm upgrade ${name} .`;
    });
}
