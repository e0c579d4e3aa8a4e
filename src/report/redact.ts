import { type ChartUnderTest, renderedObjects } from '../model/chart.ts';
import { isRecord, leaves, unique } from '../model/data.ts';
import type { Settings } from '../model/settings.ts';

const MASK = '***';
/** Masking anything shorter would garble more than it hides. */
const SHORTEST = 5;
/** The fields that hold what programs and people wrote. Names and ids are left whole, since reports are joined by them. */
const FREE_TEXT = new Set([
  'command',
  'byHand',
  'forUsers',
  'diff',
  'output',
  'error',
  'reason',
  'detail',
  'details',
  'message',
  'explanation',
  'remedy',
  'summary',
  'problem',
  'problems',
  'remarks',
  'values',
  'rerun',
]);

export function setSecrets({ values, fromValues, chart, from, history, prerequisites }: Settings): string[] {
  const assigned = [...values.sets, ...fromValues.sets]
    .flatMap((set) => set.split(/(?<!\\),/))
    .map((pair) => pair.slice(pair.indexOf('=') + 1).replace(/^\{|\}$|\\(?=.)/g, ''));
  const sources = [chart, from, ...(history.kind === 'list' ? history.sources : []), ...prerequisites];
  const passwords = sources.flatMap((source) => /:\/\/[^/:]*:([^/]*)@/.exec(source)?.[1] ?? []);
  return [...assigned, ...passwords];
}

export function renderedSecrets(underTest: ChartUnderTest): string[] {
  const objects = [
    ...renderedObjects(underTest),
    ...underTest.samples,
    ...underTest.prerequisites.flatMap((prerequisite) => ('objects' in prerequisite ? prerequisite.objects : [])),
  ];
  const texts = (value: unknown): string[] => leaves(value).map(([, leaf]) => String(leaf));
  const own = new Set([
    underTest.versions[0].name,
    underTest.release.name,
    underTest.release.namespace,
    ...underTest.modes.map(({ name }) => name),
  ]);
  return objects
    .filter(({ kind }) => kind === 'Secret')
    .flatMap(({ data, stringData }) => [
      ...texts(stringData),
      ...texts(data).flatMap((text) => [text, Buffer.from(text, 'base64').toString()]),
    ])
    .filter((text) => !own.has(text));
}

/** Masks secrets, as they are, in base64, in JSON and inside a shell's quotes. */
export function masker(secrets: string[]): (text: string) => string {
  const plain = secrets.filter((secret) => secret.length >= SHORTEST && secret !== 'false');
  const spellings = unique(
    plain
      .flatMap((secret) => [secret, Buffer.from(secret).toString('base64'), JSON.stringify(secret).slice(1, -1)])
      .flatMap((text) => [text, text.replaceAll("'", `'\\''`)]),
  );
  spellings.sort((a, b) => b.length - a.length);
  return (text) => {
    const masked = spellings.reduce((result, secret) => result.replaceAll(secret, MASK), text);
    // An error about a Secret can quote data that was generated during the install, which no render has seen.
    return masked.replace(
      /(\bSecret\b[^\n]*?(?:Invalid value:|patch|"(?:data|stringData)\\*":) ?)["{[][^\n]*/g,
      `$1${MASK}`,
    );
  };
}

export function maskerFor(settings: Settings, underTest: ChartUnderTest): (text: string) => string {
  return masker([...setSecrets(settings), ...renderedSecrets(underTest)]);
}

/** `more` names further fields of free text. */
export function redact<T>(value: T, mask: (text: string) => string, more: string[] = []): T {
  const isFree = (key: string): boolean => FREE_TEXT.has(key) || more.includes(key);
  const walk = (own: unknown, free: boolean): unknown => {
    if (typeof own === 'string') return free ? mask(own) : own;
    if (Array.isArray(own)) return own.map((item: unknown) => walk(item, free));
    if (!isRecord(own)) return own;
    return Object.fromEntries(Object.entries(own).map(([key, inner]) => [key, walk(inner, free || isFree(key))]));
  };
  return walk(value, false) as T;
}
