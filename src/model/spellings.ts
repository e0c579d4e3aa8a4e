// Finds a text however programs have escaped it on its way: each character may be spelled in any way, to any depth.
import { MASK } from './secrets.ts';

/** Longer texts are sought in pieces, since a regular expression has a limit. */
const PIECE = 200;
/** This much of a secret, before the `…` of a message that was cut, gives away too much. */
const BEGINNING = 5;

const CONTROLS: Record<string, string> = { '\b': 'b', '\f': 'f', '\n': 'n', '\r': 'r', '\t': 't', '\v': 'v' };
const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };

const hex = (code: number): string =>
  code.toString(16).replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);

/** As it is, and as JSON, Go, YAML, a URL, HTML and a shell write it. An escape's own `&` or `%` may be escaped again. */
function spellingsOf(character: string): string[] {
  const code = character.codePointAt(0) ?? 0;
  const units = character.split('').map((unit) => String.raw`\\+u0*${hex(unit.charCodeAt(0))}`);
  const bytes = [...Buffer.from(character)].map((byte) => String.raw`(?:%(?:25)*|\\+x)0?${hex(byte)}`);
  const entities = [`#0*${code}`, `#x0*${hex(code)}`, ENTITIES[character] ?? []].flat();
  return [
    units.join(''),
    bytes.join(''),
    String.raw`\\+[Ux]0*${hex(code)}`,
    String.raw`(?:&|\\+u0026)(?:amp;)*(?:${entities.join('|')});`,
    ...(CONTROLS[character] ? [String.raw`\\+${CONTROLS[character]}`] : []),
    ...(character === "'" ? [String.raw`'\\+''|'\\*"'\\*"'|''`] : []),
    ...(character === ' ' ? [String.raw`\+`] : []),
    // The backslashes before a backslash are matched by repeating it.
    String.raw`${character === '\\' ? '' : String.raw`\\{0,15}`}\u{${code.toString(16)}}`,
  ];
}

function patternOf(text: string): string {
  return text.replace(/\s+|\\+|[^a-zA-Z\d]/gu, (run) => {
    // Messages are wrapped, indented and joined into one line.
    if (/\s/.test(run)) return `(?:${[...new Set(` \n${run}`)].flatMap(spellingsOf).join('|')})+`;
    return run.startsWith('\\') ? `(?:${spellingsOf('\\').join('|')})+` : `(?:${spellingsOf(run).join('|')})`;
  });
}

/** The texts that a run of characters may stand for in base64, wherever in it that begins. */
function decodings(run: string): string[] {
  const all = [0, 1, 2, 3].map((start) => Buffer.from(run.slice(start), 'base64').toString());
  return all.filter((text) => /[^\p{Cc}\ufffd]{5}/u.test(text));
}

/** Few texts hold the letters and digits that no escaping changes, so few need the expression. */
function replacer(sought: string, ending = ''): (text: string) => string {
  const [anchor = ''] = (sought.match(/[a-zA-Z\d]+/g) ?? []).sort((a, b) => b.length - a.length);
  let pattern: RegExp | undefined;
  return (text) =>
    text.includes(anchor) ? text.replace((pattern ??= new RegExp(patternOf(sought) + ending, 'gu')), MASK) : text;
}

export function maskerOf(secrets: string[]): (text: string) => string {
  const pieces = secrets
    .flatMap((secret) => {
      const all = Array.from(secret);
      // The last piece takes the rest, so that none is short enough to be met by chance.
      const count = Math.max(1, Math.floor(all.length / PIECE));
      return Array.from({ length: count }, (_piece, n) =>
        all.slice(n * PIECE, n + 1 < count ? (n + 1) * PIECE : undefined).join(''),
      );
    })
    .sort((a, b) => b.length - a.length);
  const whole = pieces.map((piece) => replacer(piece));
  const cut = pieces.map((piece) => {
    const rest = /\s/.test(piece) ? `[^…]{0,${piece.length * 6}}` : String.raw`[^\s…]*`;
    return replacer(Array.from(piece).slice(0, BEGINNING).join(''), String.raw`${rest}(?=…(?!\}))`);
  });
  const asWritten = (text: string): string =>
    (text.includes('…') ? [...whole, ...cut] : whole).reduce((masked, replace) => replace(masked), text);
  const holdsOne = (text: string): boolean => asWritten(text) !== text;
  return (text) =>
    asWritten(text).replace(/[a-zA-Z\d+/]{7,}=*(?=(…?))/g, (run, end: string) =>
      decodings(run).some((plain) => holdsOne(plain + end)) ? MASK : run,
    );
}

/**
 * The same, but leaves these names whole. A chart's sample password may be a word such as "reports", and `***` in the name
 * of one of its CRDs or files would only hide which is meant.
 */
export function maskerSparing(names: string[], secrets: string[]): (text: string) => string {
  const spared = names.filter((name) => !secrets.includes(name) && secrets.some((secret) => name.includes(secret)));
  if (spared.length === 0) return maskerOf(secrets);
  const words = secrets.filter((secret) => spared.some((name) => name.includes(secret)));
  const [maskWords, maskOthers] = [maskerOf(words), maskerOf(secrets.filter((secret) => !words.includes(secret)))];
  const anyName = new RegExp(
    `(${spared
      .toSorted((a, b) => b.length - a.length)
      .map(patternOf)
      .join('|')})`,
    'u',
  );
  return (text) =>
    maskOthers(text)
      .split(anyName)
      .map((part, index) => (index % 2 ? part : maskWords(part)))
      .join('');
}
