import { isMap, isScalar, type Node } from 'yaml';
import { KEEP } from '../../model/kube.ts';
import type { Site } from '../sites.ts';
import { type Entry, entriesCalled, entriesOf, entryAt, type Outline, scalarOf, startOf } from './outline.ts';
import { add, addLines, indented, insertion, replace, type Splice, takesBraces } from './splices.ts';

const LINE = `${KEEP}: keep\n`;

const behind = (condition: string | undefined, lines: string): string =>
  condition ? `{{- if ${condition} }}\n${lines}{{- end }}\n` : lines;

/** `annotations: {{ toYaml … }}` has no room for a key, so the action moves to a line of its own. */
function belowInlineAction(outline: Outline, { key, value }: Entry, lines: string): Splice[] {
  const action = /^\{\{-? *(?:toYaml (\S+)|(\S+) \| toYaml) \| nindent (\d+) *-?\}\}$/;
  const [, argument, piped, column] = action.exec(value ? outline.written(value) : '') ?? [];
  if (!value || !column) return [];
  const text = `${lines}{{- with ${argument ?? piped} }}\n{{- toYaml . | nindent ${column} }}\n{{- end }}`;
  return [{ from: outline.endOf(key) + 1, to: outline.endOf(value), text: `\n${indented(text, Number(column))}` }];
}

/** Annotations that are rendered only when a value has some: the key moves out of that block, and keep with it. */
function aboveBlock(outline: Outline, annotations: Entry, block: number, lines: string): Splice[] {
  const keyLine = outline.linesOf({ ...annotations, value: undefined });
  const [below] = addLines(outline, annotations, lines);
  if (!below || !outline.isEmpty({ from: block, to: keyLine.from })) return [];
  const heading = outline.text.slice(keyLine.from, keyLine.to);
  return [insertion(outline.lineStart(block), heading + below.text), { ...keyLine, text: '' }];
}

/** Writes keep on an object. With a `condition`, only while that holds, and not at all where no `if` can stand. */
export function addKeep(
  { outline, object, isTemplate }: Pick<Site, 'outline' | 'object' | 'isTemplate'>,
  condition?: string,
): Splice[] {
  const guarded = (lines: string): string => behind(condition, lines);
  const unguarded = (splices: Splice[]): Splice[] => (condition ? [] : splices);
  const metadata = entryAt(object, ['metadata']);
  if (!metadata || (condition && !isTemplate)) return [];
  const blocksAround = ({ key }: Entry): number[] =>
    outline.blocksOpenedIn({ from: startOf(metadata.key), to: startOf(key) });
  const all = entriesCalled(metadata.value, 'annotations');

  if (all.length === 0) {
    if (takesBraces(metadata)) return unguarded(add(outline, metadata, { annotations: { [KEEP]: 'keep' } }));
    const lines = guarded(`annotations:\n  ${LINE}`);
    const name = entriesOf(metadata.value).find((entry) => scalarOf(entry.key) === 'name');
    if (!name || blocksAround(name).length > 0) return addLines(outline, metadata, lines);
    return [insertion(outline.linesOf(name).to, indented(lines, outline.columnOf(name.key)))];
  }
  return all.flatMap((annotations) => {
    const policy = entryAt(annotations.value, [KEEP]);
    if (policy) return scalarOf(policy.value) === 'keep' ? [] : unguarded([replace(outline, policy, 'keep')]);
    if (takesBraces(annotations)) return unguarded(add(outline, annotations, { [KEEP]: 'keep' }));
    if (isScalar(annotations.value) && annotations.value.value !== null)
      return belowInlineAction(outline, annotations, guarded(LINE));
    const [block] = blocksAround(annotations);
    if (block !== undefined && all.length === 1) return aboveBlock(outline, annotations, block, guarded(LINE));
    return addLines(outline, annotations, guarded(LINE));
  });
}

/** The same for a document, if it is a List, which seldom has metadata. */
export function addKeepToList(outline: Outline, list: Node, condition?: string): Splice[] {
  const kind = entryAt(list, ['kind']);
  if (!isMap(list) || !kind || !String(scalarOf(kind.value)).endsWith('List')) return [];
  if (entryAt(list, ['metadata'])) return addKeep({ outline, object: list, isTemplate: true }, condition);
  const lines = behind(condition, `metadata:\n  annotations:\n    ${LINE}`);
  return [insertion(outline.linesOf(kind).to, indented(lines, outline.columnOf(kind.key)))];
}
