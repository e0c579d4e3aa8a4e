// The smallest changes to a file's text. Whatever they do not touch keeps its comments and layout.
import { dump } from 'js-yaml';
import { isCollection, type Node } from 'yaml';
import { isRecord, nest, type Values } from '../../model/data.ts';
import { type Entry, entriesCalled, entriesOf, itemsOf, type Outline, type Span, startOf } from './outline.ts';

export interface Splice extends Span {
  text: string;
}

/** New lines end as the file's own do. Of two splices that overlap, the later in the file is left out. */
export function spliced(original: string, splices: Splice[]): string {
  const eol = original.includes('\r\n') ? '\r\n' : '\n';
  let [result, done] = ['', 0];
  for (const { from, to, text } of splices.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    if (from < done) continue;
    result += original.slice(done, from);
    if (from === original.length && text.endsWith('\n') && /[^\n]$/.test(result)) result += eol;
    result += text.replace(/\r?\n/g, eol);
    done = to;
  }
  return result + original.slice(done);
}

export function indented(lines: string, column: number): string {
  return lines.replace(/^(?=.)/gm, ' '.repeat(column));
}

function asYaml(value: unknown): string {
  return dump(value, { noRefs: true, lineWidth: -1 });
}

export function insertion(at: number, text: string): Splice {
  return { from: at, to: at, text };
}

const isFlow = (node: Node | undefined): boolean => isCollection(node) && node.flow === true;
const sizeOf = (node: Node | undefined): number => entriesOf(node).length + itemsOf(node).length;

/** How far in the keys below an entry stand, also where only actions write them. */
function columnBelow(outline: Outline, { key, value }: Entry): number {
  if (value && !isFlow(value) && sizeOf(value) > 0) return outline.columnOf(entriesOf(value)[0]?.key ?? value);
  const keyColumn = outline.columnOf(key);
  const [actions = ''] = /^(?:[ \t]*\{\{.*\n)*/.exec(outline.text.slice(outline.lineEnd(startOf(key)))) ?? [];
  const written = Number(/indent (\d+)/.exec(actions)?.[1] ?? /^( *)\{\{(?!-)/m.exec(actions)?.[1]?.length);
  return written > keyColumn ? written : keyColumn + 2;
}

/** Takes the `{}` or `[]` from an entry, so that lines can follow it. */
function withoutEmptyValue(outline: Outline, { key, value }: Entry): Splice[] {
  if (!value || !isFlow(value)) return [];
  const [from, to] = [startOf(value), outline.endOf(value)];
  if (outline.lineStart(from) > startOf(key))
    return [{ from: outline.lineStart(from), to: outline.lineEnd(to), text: '' }];
  return [{ from: outline.text.lastIndexOf(':', from) + 1, to, text: '' }];
}

/** Puts lines first below an entry, where they depend on no action that the entry does not. */
export function addLines(outline: Outline, parent: Entry, lines: string): Splice[] {
  const text = indented(lines, columnBelow(outline, parent));
  return [insertion(outline.lineEnd(startOf(parent.key)), text), ...withoutEmptyValue(outline, parent)];
}

/** Whether what goes below an entry must be written in braces, as JSON is. */
export function takesBraces({ map, value }: Entry): boolean {
  return isFlow(value) && (sizeOf(value) > 0 || isFlow(map));
}

/** Adds keys to an entry's map, or items to its list. */
export function add(
  outline: Outline,
  parent: Entry,
  added: Values | unknown[],
  write: (text: string) => string = String,
): Splice[] {
  const { value } = parent;
  if (!value || !takesBraces(parent)) return addLines(outline, parent, write(asYaml(added)));
  const text = JSON.stringify(added).slice(1, -1);
  return [insertion(startOf(value) + 1, write(text) + (sizeOf(value) > 0 ? ', ' : ''))];
}

export function replace(
  outline: Outline,
  entry: Entry,
  value: unknown,
  write: (text: string) => string = String,
): Splice {
  const { map, key, value: old } = entry;
  if (typeof value === 'object' && !isFlow(map)) {
    const lines = asYaml({ [outline.written(key)]: value });
    return { ...outline.linesOf(entry), text: indented(write(lines), outline.columnOf(key)) };
  }
  const from = outline.text.indexOf(':', outline.endOf(key)) + 1;
  const text = isFlow(map) ? JSON.stringify(value) : asYaml(value).trim();
  return { from, to: Math.max(from, old ? outline.endOf(old) : from), text: ` ${write(text)}` };
}

/** Removes one of the keys or items between braces or brackets, with its comma. */
function withoutMember(members: Span[], index: number): Splice[] {
  const [before, member, after] = [members[index - 1], members[index], members[index + 1]];
  if (!member) return [];
  return [{ from: after ? member.from : (before?.to ?? member.from), to: after?.from ?? member.to, text: '' }];
}

export function remove(outline: Outline, entry: Entry): Splice[] {
  if (!isFlow(entry.map)) return [{ ...outline.linesOf(entry), text: '' }];
  const entries = entriesOf(entry.map);
  return withoutMember(
    entries.map(({ key, value }) => ({ from: startOf(key), to: outline.endOf(value ?? key) })),
    entries.findIndex(({ key }) => key === entry.key),
  );
}

/** Removes items from an entry's list, or the entry where none would be left. */
export function removeItems(outline: Outline, entry: Entry, goes: (item: Node) => boolean): Splice[] {
  const items = itemsOf(entry.value);
  if (!entry.value || !items.some(goes)) return [];
  if (items.every(goes)) return remove(outline, entry);
  if (isFlow(entry.value)) {
    const text = `[${items.flatMap((item) => (goes(item) ? [] : outline.written(item))).join(', ')}]`;
    return [{ from: startOf(entry.value), to: outline.endOf(entry.value), text }];
  }
  return items
    .filter(goes)
    .map((item) => ({ from: outline.lineStart(startOf(item)), to: outline.lineEnd(outline.endOf(item)), text: '' }));
}

/** Sets one value of a values.yaml, with whatever keys lead to it. */
export function setValue(outline: Outline, path: string[], value: unknown): Splice[] {
  let parent: Entry | undefined;
  for (const [depth, name] of path.entries()) {
    const [entry] = entriesCalled(parent ? parent.value : outline.documents[0], name);
    if (!entry) {
      const rest = nest(path.slice(depth), value);
      return parent ? add(outline, parent, rest) : [insertion(outline.text.length, `\n${asYaml(rest)}`)];
    }
    parent = entry;
  }
  if (!parent) return [];
  return isRecord(value) ? add(outline, parent, value) : [replace(outline, parent, value)];
}

/** For text that goes into a template, and must come out as it is. */
export function asText(isTemplate: boolean): (text: string) => string {
  return (text) => (isTemplate ? text.replaceAll('{{', '{{ "{{" }}') : text);
}
