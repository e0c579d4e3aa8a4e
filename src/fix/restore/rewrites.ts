// Ways to write an old value into a template, where taking a change back does not bring it.
import type { Node } from 'yaml';
import { canonical, nest, type Path } from '../../model/data.ts';
import type { Site } from '../sites.ts';
import { type Entry, entriesCalled, itemsOf, type Outline, startOf } from '../source/outline.ts';
import { add, asText, remove, replace, type Splice } from '../source/splices.ts';
import type { Distance } from './goal.ts';

type Wrong = Distance['wrong'][number];

/** Every item of a list is a candidate, since a template's conditions shift them. */
function entriesAt(node: Node | undefined, [key, ...rest]: Path): Entry[] {
  if (key === undefined) return [];
  if (typeof key === 'number') return itemsOf(node).flatMap((item) => entriesAt(item, rest));
  const entries = entriesCalled(node, key);
  return rest.length > 0 ? entries.flatMap(({ value }) => entriesAt(value, rest)) : entries;
}

/** The part in which two texts differ, as each has it. */
function difference(one: string, other: string): [string, string] {
  const most = Math.min(one.length, other.length);
  let [head, tail] = [0, 0];
  while (head < most && one[head] === other[head]) head++;
  while (head + tail < most && one.at(-1 - tail) === other.at(-1 - tail)) tail++;
  return [one.slice(head, one.length - tail), other.slice(head, other.length - tail)];
}

function ofEntry({ outline, isTemplate }: Site, entry: Entry, { value, has }: Wrong, texts: string[]): Splice[][] {
  if (value === undefined) return [remove(outline, entry)];
  if (!entry.value) return [];
  const [from, written] = [startOf(entry.value), outline.written(entry.value)];
  const whole = (text: string): Splice[] => [{ from, to: from + written.length, text }];
  const [is, was] = typeof has === 'string' && typeof value === 'string' ? difference(has, value) : ['', ''];
  const at = is && written.includes('{{') ? written.lastIndexOf(is) : -1;
  const patched = at < 0 ? [] : [whole(written.slice(0, at) + was + written.slice(at + is.length))];
  const version = /\$?\.Chart\.(App)?Version\b/g;
  // A literal would stop users from setting it.
  if (written.includes('.Values'))
    return [...(version.test(written) ? [whole(written.replace(version, canonical(value)))] : []), ...patched];
  return [...patched, [replace(outline, entry, value, asText(isTemplate))], ...texts.map(whole)];
}

/** Sets and removes keys in what an action below an entry writes, which leaves the others to follow the values. */
function ofActions(outline: Outline, parent: Entry, siblings: Wrong[]): Splice[][] {
  const from = startOf(parent.key);
  const end = outline.linesOf(parent).to;
  const [below = ''] = /^(?:[ \t]*\{\{.*\n?)*/.exec(outline.text.slice(end)) ?? [];
  const actions = outline.text.slice(from, end + below.length).matchAll(/(?<=\{\{-? *)\w[^{}\n]*?(?= *\| *n?indent)/g);
  const gone = siblings.filter(({ value }) => value === undefined).map(({ path }) => canonical(path.at(-1)));
  const set = siblings.flatMap(({ path, value }) => (value === undefined ? [] : [path.at(-1), value].map(canonical)));
  return [...actions].map(({ 0: pipeline, index }) => {
    const map = `${pipeline} | fromYaml`;
    const fewer = gone.length > 0 ? `omit (${map}) ${gone.join(' ')}` : map;
    const text = `${fewer}${set.length > 0 ? ` | merge (dict ${set.join(' ')})` : ''} | toYaml`;
    return [{ from: from + index, to: from + index + pipeline.length, text }];
  });
}

/** Edits to try for one wrong leaf among `all`. `texts` are templates that may give its value under any release name. */
export function rewritesOf(site: Site, leaf: Wrong, all: Wrong[], texts: string[]): Splice[][] {
  const { outline, object, isTemplate } = site;
  const { path, value, has } = leaf;
  const placeOf = (one: Wrong): string => canonical([one.object, one.path.slice(0, -1)]);
  const siblings = all.filter((one) => placeOf(one) === placeOf(leaf));
  const own = entriesAt(object, path).flatMap((entry) => ofEntry(site, entry, leaf, texts));
  if (has !== undefined)
    return [...own, ...entriesAt(object, path.slice(0, -1)).flatMap((parent) => ofActions(outline, parent, siblings))];

  const depth = path.findLastIndex((_key, index) => entriesAt(object, path.slice(0, index)).length > 0);
  const rest = path.slice(depth);
  if (depth < 0 || !rest.every((key) => typeof key === 'string')) return own;
  const added = entriesAt(object, path.slice(0, depth)).flatMap((parent) => [
    add(outline, parent, nest(rest, value), asText(isTemplate)),
    ...texts.map((text) =>
      add(outline, parent, nest(rest, 'VALUE'), (lines) => lines.replace(/"?VALUE"?/, () => text)),
    ),
  ]);
  return [...own, ...added];
}
