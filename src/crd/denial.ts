// Reads which fields a webhook or an admission policy objects to. Its words follow no rule, so much here is a guess.

import { isRecord, type Path, uniqueBy, type Values, valueAt } from '../model/data.ts';
import type { Schema } from '../model/kube.ts';
import { childSchema, parseFieldPath } from './schema-path.ts';

/** One of the reasons that the server gives for refusing an object. */
export interface Cause {
  reason?: string;
  message?: string;
  field?: string;
}

export interface Denial {
  message: string;
  causes: Cause[];
}

const DENIED = /^.*?denied (?:the )?request:?/s;
const ASKS_FOR_MORE = /\b(required|missing|no|neither|empty|at least|must (be )?(set|specif|provid|have))/i;
/** Past this many fields, a word or a value says nothing about which is meant. */
const MOST_ALIKE = 3;

/** Whether it comes from a webhook or an admission policy, and not from the schema. */
export function isDenial({ message }: Pick<Denial, 'message'>): boolean {
  return DENIED.test(message);
}

const plain = (name: string | number): string => String(name).toLowerCase().replace(/[-_]/g, '');

/** A path as far as the schema knows it. Webhooks misspell names, and Go leaves out indexes and adds its types' names. */
function resolve(root: Schema, field: string): Path {
  const path: Path = [];
  let schema = root;
  const enter = (key: string | number): void => {
    path.push(key);
    schema = childSchema(schema, key) ?? {};
  };
  for (const key of parseFieldPath(field)) {
    const isIndex = /^\d+$/.test(String(key));
    if (schema.items) {
      enter(isIndex ? Number(key) : 0);
      if (isIndex) continue;
    }
    const name = Object.keys(schema.properties ?? {}).find((known) => plain(known) === plain(key));
    if (name !== undefined || schema.additionalProperties) enter(name ?? String(key));
    else if (!/^[A-Z]/.test(String(key))) break;
  }
  return path;
}

/** Every field that is there, and those that could be added beside them. */
function fieldsIn(schema: Schema | undefined, value: unknown, path: Path): Path[] {
  const own = isRecord(value) ? Object.keys({ ...schema?.properties, ...value }) : [];
  const keys: Path = Array.isArray(value) ? [...value.keys()] : own;
  return keys.flatMap((key) => [
    [...path, key],
    ...fieldsIn(childSchema(schema, key), valueAt(value, [key]), [...path, key]),
  ]);
}

/** Runs of up to four words, so that "hold time" and "hold-time" both find `holdTime`. The longest come first. */
function phrasesIn(text: string): string[] {
  const words = text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return words
    .flatMap((_word, start) => [4, 3, 2, 1].map((length) => words.slice(start, start + length).join('')))
    .filter((phrase) => phrase.length > 2)
    .sort((a, b) => b.length - a.length);
}

function guesses(text: string, root: Schema, content: Values): Path[] {
  const fields = fieldsIn(root, content, []).filter(([top, ...rest]) => top !== 'status' && rest.length > 0);
  const few = (paths: Path[]): Path[] => (paths.length > MOST_ALIKE ? [] : paths);
  const isThere = (path: Path): boolean => valueAt(content, path) !== undefined;
  const nameOf = (path: Path): string => String(path.at(-1));
  const phrases = [
    ...new Set(phrasesIn(text.replace(/"[^"]*"/g, (quoted) => (/sample|seatrial/.test(quoted) ? '' : quoted)))),
  ];
  const called = (among: Path[], spell: (name: string) => string): Path[] => {
    const names = among.map((path) => plain(spell(nameOf(path))));
    return phrases.flatMap((phrase) => few(among.filter((_path, index) => names[index] === phrase)));
  };
  const mentioned = (among: Path[]): Path[] => [
    ...called(among, (name) => name),
    ...called(among, (name) => name.replace(/^.*[a-z](?=[A-Z])/, '')),
  ];
  const present = fields.filter(isThere);
  const quoted = present.filter((path) => {
    const value = valueAt(content, path);
    return typeof value === 'string' && text.includes(`"${value}"`);
  });
  const absent = ASKS_FOR_MORE.test(text) ? mentioned(fields.filter((path) => !isThere(path))) : [];
  const [certain, others] = quoted.length === 1 ? [quoted, []] : [[], few(quoted)];
  return [...certain, ...absent, ...mentioned(present), ...others];
}

/** The fields that a denial gives by their paths, and those that it may mean, the likeliest first. */
export function leadsIn(
  { message, causes }: Denial,
  root: Schema,
  content: Values,
): { named: Path[]; guessed: Path[] } {
  const text = message.replace(DENIED, '');
  const located = (fields: string[]): Path[] =>
    uniqueBy(
      fields.map((field) => resolve(root, field)).filter((path) => path.length > 1 && path[0] !== 'metadata'),
      (path) => path.join('.'),
    );
  const named = located(causes.flatMap(({ field }) => field ?? []));
  // A message may name two fields that exclude each other, and one change is enough for both.
  const written = located(text.match(/\w+(?:\.[\w-]+|\[[^\]\s]+\])+/g) ?? []);
  const listed = located(
    [...text.matchAll(/([\w.[\]-]+): (?:Required value|Invalid value|Forbidden|Unsupported value)/g)].map(
      ([, field = '']) => field,
    ),
  );
  return { named: named.length > 0 ? named : listed, guessed: [...written, ...guesses(text, root, content)] };
}
