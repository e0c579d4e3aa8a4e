import { ADDRESSES, PARAMETERS, readAddress } from './address.ts';
import { isImage, MASK, namesSecret } from './secrets.ts';

export function count(n: number, noun: string): string {
  return `${n} ${noun}${n === 1 ? '' : 's'}`;
}

/** "a, b and c", or "a, b, c and 4 more". */
export function listOf(items: string[], most = 3): string {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;
}

/** The end of a text, from the start of a line or else of a word, since half a secret would not be masked. */
export function tail(text: string, length: number): string {
  return text.length > length ? `…${text.slice(-length).replace(/^.*(?=\n\s*\S)|^\S*/, '')}` : text;
}

/** A command line that a POSIX shell reads back as these arguments. */
export function commandLine(words: string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ');
}

/** An argument with the values of a `--set` taken out, since they are often secrets. Booleans and images stay. */
export function hideSetValues(argument: string): string {
  const [, flag, assignments = ''] = /^(--set[\w-]*=)(.*)$/s.exec(argument) ?? [];
  // What follows a comma that was not escaped is the rest of the value, unless it is another assignment.
  const hidden = assignments.replace(
    /([^=]*)=((?:\{[^}]*\}|\\.|[^,]|,(?![\w.[\]\\/-]+=))*)/gs,
    (all, key: string, value: string) => (/^(true|false)$/.test(value) || isImage(key, value) ? all : `${key}=${MASK}`),
  );
  return flag ? flag + hidden : argument;
}

/** Text with no control character that a terminal would obey, or that XML forbids. */
export function printable(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, '\ufffd')
    .toWellFormed();
}

/** Text that no CI runner takes for a command: `::` counts at the start of a line, and `##[` anywhere. */
export function defused(text: string): string {
  return text
    .replace(/\r/g, '\n')
    .replace(/^([\s\u0085]*):(?=:)/gm, '$1: ')
    .replace(/##(?=(vso)?\[)/g, '# #');
}

export function forLog(text: string): string {
  return defused(printable(text));
}

/** A text whose addresses have no user, no password, and no token in their query. */
export function withoutCredentials(text: string): string {
  const shown = (address: string): string => {
    const { scheme, rest } = readAddress(address);
    return scheme + rest.replace(PARAMETERS, (all, name: string) => (namesSecret(name) ? `${name}=${MASK}` : all));
  };
  // Go takes what comes before the slash in a password for a port.
  return text.replace(ADDRESSES, shown).replace(/(?<=invalid port ":)[^"]*(?=" after host)/g, MASK);
}

/** Marks a line of a remedy as one to copy, which no format may wrap. */
export const toPaste = (line: string): string => `\t${line}`;

export function linesOfRemedy(remedy: string): { text: string; paste: boolean }[] {
  return remedy.split('\n').map((line) => ({ text: line.trim(), paste: line.startsWith('\t') }));
}

export const LOG_FOLLOWS = '. Its log ends:';

/** What became of a container, with its last lines if it has any. */
export function withLog(text: string, log: string | undefined): string {
  return log ? `${text}${LOG_FOLLOWS}\n${log}` : text;
}
