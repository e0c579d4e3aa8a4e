import RandExp from 'randexp';
import type { Schema } from '../model/kube.ts';

const BY_FORMAT: Record<string, string> = {
  'date-time': '2030-01-01T00:00:00Z',
  datetime: '2030-01-01T00:00:00Z',
  date: '2030-01-01',
  duration: '1h',
  byte: 'c2FtcGxl',
  uri: 'https://sample.invalid/sample',
  email: 'sample@sample.invalid',
  hostname: 'sample.invalid',
  ipv4: '192.0.2.1',
  ipv6: '2001:db8::1',
  cidr: '192.0.2.0/24',
  mac: '02:00:00:00:00:01',
  uuid: '00000000-0000-4000-8000-000000000001',
  uuid4: '00000000-0000-4000-8000-000000000001',
};

/** Hosts and addresses are reserved ones, since a running operator may act on a sample. */
export const STOCK_TEXTS = [
  'sample',
  '1h',
  '1',
  'https://sample.invalid',
  '1.0.0',
  'v1.0.0',
  '192.0.2.1',
  '192.0.2.0/24',
  'sample.invalid',
  '/sample',
  'sample/sample',
  'Sample',
  '1Gi',
  '0 0 1 1 *',
];

const POSIX: Record<string, string> = {
  alpha: 'a-zA-Z',
  alnum: 'a-zA-Z0-9',
  digit: '0-9',
  lower: 'a-z',
  upper: 'A-Z',
  space: '\\s',
  word: '\\w',
  xdigit: '0-9a-fA-F',
};

/** A CRD's pattern is Go's, which JavaScript reads after a few respellings. */
function toRegExp(pattern: string): RegExp | undefined {
  const source = pattern
    .replace(/\(\?[imsU]+\)/g, '')
    .replace(/\(\?(P<\w+>|[imsU]+:)/g, '(?:')
    .replace(/\[:(\w+):\]/g, (whole, name: string) => POSIX[name] ?? whole)
    .replace(/\\p\{L\w?\}/g, '\\w')
    .replaceAll('\\A', '^')
    .replaceAll('\\z', '$');
  try {
    return new RegExp(source, /\(\?i[):]/.test(pattern) ? 'i' : '');
  } catch {
    return undefined;
  }
}

function* candidates(schema: Schema, pattern: RegExp | undefined, serial: number): Generator<string> {
  const formatted = BY_FORMAT[schema.format ?? ''];
  if (formatted) yield formatted;
  if (typeof schema.default === 'string' && schema.default) yield schema.default;
  if (serial > 0) yield `sample${serial}`;
  yield* STOCK_TEXTS;
  yield 's'.repeat(Math.min(schema.maxLength ?? 1, 1)).padEnd(schema.minLength ?? 0, 's');
  if (!pattern) return;
  const generator = new RandExp(pattern);
  for (const reach of [0, 1, 3, 8]) {
    generator.max = reach;
    generator.randInt = (low, high) => Math.min(high, low + reach);
    yield generator.gen();
  }
}

export function fitsText(
  { pattern, minLength = 0, maxLength = Number.POSITIVE_INFINITY }: Schema,
  text: string,
): boolean {
  return text.length >= minLength && text.length <= maxLength && (!pattern || (toRegExp(pattern)?.test(text) ?? true));
}

/** A string that fits the schema as far as can be told here. The server has the last word. */
export function sampleText(schema: Schema, serial: number): string {
  const pattern = schema.pattern ? toRegExp(schema.pattern) : undefined;
  for (const text of candidates(schema, pattern, serial)) if (fitsText(schema, text)) return text;
  return 'sample';
}
