import { clip, printable } from '../model/words.ts';

/** Text that stays text: no markup, link, mention or table cell comes of it. */
export function text(raw: string): string {
  return clip(printable(raw), 1500)
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]|~#$!]|^[-+=]|(?<=^\d+)[.)]/g, '\\$&')
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/@|:(?=\/\/)|(?<=www)\./gi, '$&&#8203;');
}

function fenceFor(content: string, shortest: number): string {
  return '`'.repeat(Math.max(shortest, ...(content.match(/`+/g) ?? []).map((run) => run.length + 1)));
}

export function code(raw: string): string {
  const line = clip(printable(raw), 1500).replace(/\s+/g, ' ');
  const fence = fenceFor(line, 1);
  return `${fence} ${line} ${fence}`;
}

export function codeBlock(language: string, lines: string[]): string {
  const content = printable(lines.join('\n'));
  const fence = fenceFor(content, 3);
  return `${fence}${language}\n${content}\n${fence}`;
}

/** As many of the parts as fit, and a line for the rest. */
export function within(budget: number, parts: string[], separator: string): string {
  let used = 0;
  const shown = parts.filter((part) => (used += part.length + separator.length) <= budget);
  return (
    shown.join(separator) +
    (shown.length < parts.length ? `\n\n${parts.length - shown.length} more are in report.html.` : '')
  );
}
