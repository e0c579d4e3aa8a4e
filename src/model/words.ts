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

/** A command line that a POSIX shell reads back as these arguments. */
export function commandLine(words: string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ');
}

/** An argument with the values of a `--set` taken out, since they are often secrets. Booleans stay. */
export function hideSetValues(argument: string): string {
  const [, flag, assignments = ''] = /^(--set[\w-]*=)(.*)$/s.exec(argument) ?? [];
  return flag ? flag + assignments.replace(/=(?!(?:true|false)(?:,|$))(?:\{[^}]*\}|\\.|[^,])*/gs, '=***') : argument;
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

export function withoutCredentials(text: string): string {
  return text.replace(/(\b[a-z]+:\/\/)[^/\s]*@/g, '$1');
}

/** Marks a line of a remedy as one to copy, which no format may wrap. */
export const toPaste = (line: string): string => `\t${line}`;

export function linesOfRemedy(remedy: string): { text: string; paste: boolean }[] {
  return remedy.split('\n').map((line) => ({ text: line.trim(), paste: line.startsWith('\t') }));
}
