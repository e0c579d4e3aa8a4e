import { type CommandName, camelCase, type Given, OPTIONS, type Option } from '../config/options.ts';
import { BadInput } from '../model/errors.ts';

/** These choose what a command prints, and the library prints nothing. */
const FOR_PRINTING = ['format', 'verbose'];

/** Whether the library's function of that name has this option. Only `run` can return several charts. */
export function takes(command: CommandName, { name, commands }: Option): boolean {
  return commands.includes(command) && !FOR_PRINTING.includes(name) && (command === 'run' || name !== 'changed-since');
}

/** A program's options, as a command line would have given them. */
export function asGiven(command: CommandName, options: Record<string, unknown>): Given {
  const known = OPTIONS.filter((option) => takes(command, option)).map(({ name }) => camelCase(name));
  const entries = Object.entries(options).filter(([, value]) => value !== undefined);
  const [unknown] = entries.find(([name]) => !known.includes(name)) ?? [];
  if (unknown)
    throw new BadInput(
      `${command}: unknown option "${unknown}". The options are ${command === 'check' ? 'paths' : 'chart'}, signal, log, ${known.join(', ')}`,
    );
  return Object.fromEntries(
    entries.map(([name, value]) => [name, typeof value === 'number' ? String(value) : value]),
  ) as Given;
}
