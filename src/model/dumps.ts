// The API server, Helm and kubectl quote whole objects in their errors, with every password that those hold.

const LEFT_OUT = '{…}';
const GO_TYPE = String.raw`&?(?:(?:\[\]\*?|map\[[\w.]+\])+[\w.]+(?: \{\})?|[a-z]\w*\.[a-zA-Z]\w*)`;

/** Where a dump begins. Each ends with its first bracket or quote. */
const OPENING = new RegExp(
  [
    // JSON, or a map that Go printed, in a string.
    String.raw`(?<!\\)"(?=\[?(?:\{\\+"|map\[))`,
    // A struct, a list or a map as Go's %#v and %+v print it.
    String.raw`(?<![^\s(:=])${GO_TYPE}\{(?=\s*(?:"|\w+:|[\w.]+\{|\.\.\. ))`,
    String.raw`(?<![^\s(:=])(?:\[(?=\{")|\{(?="[^"\n]*":))|(?<= value: )\[(?=")`,
  ].join('|'),
  'g',
);

/** Just past the bracket or quote that closes the one at `start`. A dump that was cut short ends with the text. */
function endOf(text: string, start: number): number {
  const tokens = /"(?:[^"\\\n]|\\.)*"|[{}[\]]/g;
  tokens.lastIndex = start;
  let depth = 0;
  for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
    if (text[start] === '"' && token.index > start) break;
    depth += Number('{['.includes(token[0])) - Number('}]'.includes(token[0]));
    if (depth === 0) return tokens.lastIndex;
  }
  return text.length;
}

/** Helm 4 also logs each error as `error="…"`, where every quote in it is escaped. */
function inLogFields(text: string): string {
  return text.replace(/(?<=\b(?:error|err|msg)=)"((?:[^"\\\n]|\\.)*)"/g, (all, escaped: string) => {
    const inner = escaped.replace(/\\(["\\nt])/g, (_escape, own: string) => ({ n: '\n', t: '\t' })[own] ?? own);
    const kept = withoutDumps(inner);
    return kept === inner ? all : JSON.stringify(kept);
  });
}

/** An error with the field and the reason, and without the object that it quotes. A single value stays. */
export function withoutDumps(error: string): string {
  const text = inLogFields(error);
  let [kept, from] = ['', 0];
  for (const { index, 0: opening } of text.matchAll(OPENING)) {
    if (index < from) continue;
    kept += text.slice(from, index) + LEFT_OUT;
    from = endOf(text, index + opening.length - 1);
  }
  return (
    (kept + text.slice(from))
      // Go's %v quotes nothing, so a bracket in a value cannot be told from the last one.
      .replace(/\[?\bmap\[[^\s:\]]+:.*\]/g, LEFT_OUT)
      // The difference between two specs, which follows the refusal to change a pod or a claim.
      .replace(/^@@ -\d.* @@(?:\n[ +-].*)*/gm, LEFT_OUT)
      // A Secret's data may have been generated during the install, where no render has seen it.
      .replace(/(\bSecret\b.*?\b(?:data|stringData)\S*: Invalid value: )"(?:[^"\\]|\\.)*"/g, `$1${LEFT_OUT}`)
  );
}
