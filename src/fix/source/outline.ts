// Where things stand in a file of YAML that may also be a template.
import { isMap, isNode, isScalar, isSeq, type Node, type Pair, parseAllDocuments, type YAMLMap } from 'yaml';
import { ACTION } from '../../chart/templates/parse.ts';
import type { Path } from '../../model/data.ts';

/** A key with its value, and the map that holds them. */
export interface Entry {
  map: YAMLMap;
  key: Node;
  value: Node | undefined;
}

export interface Span {
  from: number;
  to: number;
}

const BLANK = '\0';

/** The text with each action hidden, and every offset as it was. A line of actions alone becomes an empty one. */
function withoutActions(text: string): string {
  return text
    .replace(ACTION, (action) => action.replace(/[^\r\n]/g, BLANK))
    .split('\n')
    .map((line) => line.replaceAll(BLANK, line.replaceAll(BLANK, '').trim() ? 'x' : ' '))
    .join('\n');
}

export function startOf(node: Node): number {
  return node.range?.[0] ?? 0;
}

export function entriesOf(node: Node | undefined): Entry[] {
  const entryOf = (map: YAMLMap, { key, value }: Pair): Entry[] =>
    isNode(key) ? [{ map, key, value: isNode(value) ? value : undefined }] : [];
  return isMap(node) ? node.items.flatMap((pair) => entryOf(node, pair)) : [];
}

export function itemsOf(node: Node | undefined): Node[] {
  return isSeq(node) ? node.items.filter(isNode) : [];
}

export function scalarOf(node: Node | undefined): unknown {
  return isScalar(node) ? node.value : undefined;
}

/** A template may hold a key once in each branch. */
export function entriesCalled(node: Node | undefined, name: string | number): Entry[] {
  return entriesOf(node).filter(({ key }) => String(scalarOf(key)) === String(name));
}

export function entryAt(node: Node | undefined, [name = '', ...rest]: Path): Entry | undefined {
  const [entry] = entriesCalled(node, name);
  return rest.length > 0 ? entryAt(entry?.value, rest) : entry;
}

/** A node and every map below it, but for those in a schema, which only describe objects. */
export function mapsIn(node: Node | undefined): YAMLMap[] {
  const values = entriesOf(node).flatMap(({ key, value }) => (scalarOf(key) === 'openAPIV3Schema' ? [] : [value]));
  return [...(isMap(node) ? [node] : []), ...[...values, ...itemsOf(node)].flatMap(mapsIn)];
}

export class Outline {
  readonly documents: Node[];
  private readonly masked: string;

  constructor(readonly text: string) {
    this.masked = withoutActions(text);
    // What does not parse is passed over: every edit is checked by rendering it.
    const parsed = [...parseAllDocuments(this.masked, { uniqueKeys: false, strict: false })];
    this.documents = parsed.flatMap(({ contents }) => contents ?? []);
  }

  /** The objects of a kind, also those in a List. */
  objects(kind: string): YAMLMap[] {
    return this.documents
      .flatMap(mapsIn)
      .filter((map) => scalarOf(entryAt(map, ['kind'])?.value) === kind && entryAt(map, ['metadata']));
  }

  /** Absent where a template makes it. */
  nameOf(object: YAMLMap): string | undefined {
    const name = entryAt(object, ['metadata', 'name'])?.value;
    return name && !this.written(name).includes('{{') ? String(scalarOf(name)) : undefined;
  }

  written(node: Node): string {
    return this.text.slice(startOf(node), this.endOf(node));
  }

  /** Where a node's own text ends. The parser's range also takes in the empty lines after it, which may be actions. */
  endOf(node: Node): number {
    const last = entriesOf(node).at(-1);
    const inner = 'flow' in node && node.flow ? undefined : (last?.value ?? last?.key ?? itemsOf(node).at(-1));
    return inner ? this.endOf(inner) : this.masked.slice(0, node.range?.[1]).trimEnd().length;
  }

  lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf('\n', offset - 1) + 1;
  }

  /** Where the next line begins. */
  lineEnd(offset: number): number {
    return this.text.indexOf('\n', offset) + 1 || this.text.length;
  }

  columnOf(node: Node): number {
    const before = this.text.slice(this.lineStart(startOf(node)), startOf(node));
    return before.replace('\ufeff', '').length;
  }

  /** The lines that an entry takes. */
  linesOf({ key, value }: Entry): Span {
    const end = Math.max(this.endOf(key), value ? this.endOf(value) : 0);
    return { from: this.lineStart(startOf(key)), to: this.lineEnd(end) };
  }

  /** The lines between the separators around an object, with the actions among them. */
  documentOf(object: Node): Span {
    const separators = [...this.masked.matchAll(/^---.*\n?/gm)];
    const before = separators.findLast(({ index }) => index < startOf(object));
    return {
      from: before ? before.index + before[0].length : 0,
      to: separators.find(({ index }) => index > startOf(object))?.index ?? this.text.length,
    };
  }

  /** Where each `if`, `with` and `range` begins that opens within a span and is still open at its end. */
  blocksOpenedIn({ from, to }: Span): number[] {
    const open: number[] = [];
    for (const { 2: inner = '', index } of this.text.slice(from, to).matchAll(ACTION)) {
      if (/^(if|with|range)\b/.test(inner)) open.push(from + index);
      if (/^end\b/.test(inner)) open.pop();
    }
    return open;
  }

  /** Whether a span holds nothing but actions and comments. */
  isEmpty({ from, to }: Span): boolean {
    return this.masked.slice(from, to).replace(/#.*/g, '').trim() === '';
  }
}
