#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { Context } from '../commands/command.ts';
import { COMMANDS } from '../commands/commands.ts';
import { interruption } from '../commands/interruption.ts';
import { barProgress, logProgress } from '../commands/progress.ts';
import { type CommandName, type Given, OPTIONS } from '../config/options.ts';
import { reportDirIn } from '../config/settings.ts';
import { forgetFix } from '../fix/files.ts';
import { explainError } from '../library/failure.ts';
import { defused } from '../model/words.ts';
import { forgetReport } from '../report/files.ts';
import { forgetMerged } from '../report/stored.ts';

const { stderr, env } = process;
const progress =
  stderr.isTTY && env.TERM !== 'dumb' && !env.CI
    ? barProgress(stderr)
    : logProgress((text) => stderr.write(text), env.GITHUB_ACTIONS === 'true');
const say = (line: string): void => progress.say(line);

const context: Context = {
  signal: interruption(),
  progress,
  log: { info: say, warn: (line) => say(`warning: ${line}`) },
  screen: {
    width: Math.min(process.stdout.columns || 80, 110),
    colour: process.stdout.isTTY && process.stdout.hasColors(),
  },
  present({ text, json, exitStatus, reportDir }) {
    if (reportDir) say('');
    process.stdout.write(`${json ? text : defused(text)}\n`);
    process.exitCode = exitStatus;
    return Promise.resolve();
  },
};

/** The last value wins, so that a wrapper's flags can be overridden, but someone may have meant both. */
function lastOf(name: string): (value: string, earlier: string | undefined) => string {
  let warned = false;
  return (value, earlier) => {
    if (earlier !== undefined && earlier !== value && !warned) {
      context.log.warn(`--${name} takes one value, and was given several. Only the last is used.`);
      warned = true;
    }
    return value;
  };
}

const program = new Command('seatrial')
  .description(manifest.description)
  .version(manifest.version)
  .addHelpText('after', '\nExit status: 0 the gate passed, 1 it failed, 2 bad input, 3 seatrial could not tell.')
  // A flag that is misspelled may have been given a password.
  .configureOutput({ outputError: (text, write) => write(text.replace(/(?<=unknown option '[^=']*)=.*(?=')/s, '')) })
  .exitOverride();

for (const { name, operands, help, perform } of COMMANDS) {
  const command = program.command(`${name} ${operands}`.trim()).description(help);
  for (const option of OPTIONS.filter(({ commands }) => commands.includes(name as CommandName))) {
    const flag = new Option(
      `--${option.name}${option.value ? ` <${option.value}>` : ''}`,
      option.help + (option.repeatable ? ' Repeatable.' : ''),
    );
    if (option.value && !option.repeatable) flag.argParser(lastOf(option.name));
    command.addOption(
      option.repeatable ? flag.argParser((value, earlier: string[] | undefined) => [...(earlier ?? []), value]) : flag,
    );
  }
  command.action(() => perform(command.args, command.opts<Given>(), context));
}

// Until a command says otherwise: a process that just runs out of things to wait for has not passed.
process.exitCode = 3;
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    // A run or a merge that its flags kept from starting leaves no earlier report behind either.
    const refused = program.commands.find((command) => error.exitCode !== 0 && command.name() === program.args[0]);
    const reportDir = reportDirIn(refused?.opts<Given>() ?? {});
    if (refused?.name() === 'run' || refused?.name() === 'check') await forgetReport(reportDir);
    if (refused?.name() === 'fix') await forgetFix(reportDir);
    if (refused?.name() === 'merge') await forgetMerged(refused.args, reportDir);
  } else {
    const { exitStatus, message } = explainError(error, context.signal);
    say(`error: ${message}`);
    process.exitCode = exitStatus;
  }
}
