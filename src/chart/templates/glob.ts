// The patterns of Helm's .Files.Glob, which are those of gobwas/glob with "/" as the separator (pkg/engine/files.go).
// Unlike in minimatch, "**" crosses folders wherever it stands, and a leading "." or "!" is nothing special.

/** A class holds one range or a list of characters, never both. */
const TOKEN = /\*\*|\[(!?)(?:(.)-(.)|(?!.-)((?:\\.|[^\\\]])+))\]|\\?./gsu;
const WILDCARDS = new Map([
  ['**', '.*'],
  ['*', '[^/]*'],
  ['?', '[^/]'],
]);

function verbatim(text: string): string {
  return text.replace(/\\?(.)/gsu, (_all, sign: string) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
}

/** Helm takes every file for a pattern that does not compile. */
export function fitsGlob(file: string, glob: string): boolean {
  let source = '';
  let depth = 0;
  for (const [token, negated, low = '', high = '', list] of glob.matchAll(TOKEN)) {
    if (token === '[' || token === '[!]' || low > high) return true;
    if (negated !== undefined) {
      source += `[${negated && '^'}${list ? verbatim(list) : `${verbatim(low)}-${verbatim(high)}`}]`;
    } else if (token === '{') {
      source += '(?:';
      depth++;
    } else if (token === '}' && depth > 0) {
      source += ')';
      depth--;
    } else source += token === ',' && depth > 0 ? '|' : (WILDCARDS.get(token) ?? verbatim(token));
  }
  return new RegExp(`^${source}${')'.repeat(depth)}$`, 'su').test(file);
}
