// Go's template syntax, as far as is needed to see which values decide what. Helm has already rendered the chart, so
// nothing here rejects a template: what is not understood is passed over.

export type Term =
  | { type: 'literal'; value: unknown }
  | { type: 'function'; name: string }
  /** `.a.b`, `$x.a` or `(PIPELINE).a`. */
  | { type: 'field'; of: string | Pipeline; keys: string[] };
export type Pipeline = Term[][];

export interface Action {
  pipeline: Pipeline;
  variables: string[];
  declares: boolean;
}

export interface Block extends Action {
  type: 'if' | 'with' | 'range';
  body: Node[];
  otherwise: Node[];
}

export type Node = { type: 'text'; text: string } | (Action & { type: 'action' }) | Block;

export const ACTION = /\{\{(-\s)?\s*(\/\*[\s\S]*?\*\/|(?:"(?:\\.|[^"\\\n])*"|`[^`]*`|[^"`])*?)\s*(\s-)?\}\}/g;
const TOKEN = /"(?:\\.|[^"\\])*"|`[^`]*`|:=|[(|,=]|\)(?:\.\w+)*|[^\s()|,=:"`]+/g;
const WORDS = new Map<string, unknown>([
  ['true', true],
  ['false', false],
  ['nil', null],
]);

function termOf(token: string): Term {
  if (/^["`]/.test(token)) return { type: 'literal', value: token.slice(1, -1) };
  if (WORDS.has(token)) return { type: 'literal', value: WORDS.get(token) };
  if (/^-?\d/.test(token)) return { type: 'literal', value: Number(token) };
  if (!/^[.$]/.test(token)) return { type: 'function', name: token };
  const [of, ...keys] = token.split('.');
  return { type: 'field', of: of || '.', keys: keys.filter(Boolean) };
}

/** Takes tokens up to the closing parenthesis, and leaves that. */
function pipelineOf(tokens: string[]): Pipeline {
  const pipeline: Pipeline = [[]];
  while (tokens[0] !== undefined && !tokens[0].startsWith(')')) {
    const token = tokens.shift() ?? '';
    if (token === '|') pipeline.push([]);
    else if (token !== '(') pipeline.at(-1)?.push(termOf(token));
    else
      pipeline.at(-1)?.push({ type: 'field', of: pipelineOf(tokens), keys: tokens.shift()?.split('.').slice(1) ?? [] });
  }
  return pipeline;
}

function actionOf(tokens: string[]): Action {
  const sign = tokens.findIndex((token) => token === ':=' || token === '=');
  return {
    variables: tokens.slice(0, Math.max(sign, 0)).filter((token) => token !== ','),
    declares: tokens[sign] === ':=',
    pipeline: pipelineOf(tokens.slice(sign + 1)),
  };
}

export interface Template {
  nodes: Node[];
  defines: Map<string, Node[]>;
}

export function parseTemplate(source: string): Template {
  const template: Template = { nodes: [], defines: new Map() };
  const open: { into: Node[]; block?: Block }[] = [];
  let [end, trimmed] = [0, false];
  const add = (node: Node): unknown => (open.at(-1)?.into ?? template.nodes).push(node);
  const addText = (upTo: number, trimEnd: boolean): void => {
    const text = trimmed ? source.slice(end, upTo).trimStart() : source.slice(end, upTo);
    if (text) add({ type: 'text', text: trimEnd ? text.trimEnd() : text });
  };
  const begin = ([type, ...tokens]: string[]): { into: Node[]; block: Block } => {
    const block: Block = { type: type as Block['type'], ...actionOf(tokens), body: [], otherwise: [] };
    add(block);
    return { into: block.body, block };
  };
  for (const { 0: whole, 1: before, 2: inner = '', 3: after, index } of source.matchAll(ACTION)) {
    addText(index, before !== undefined);
    [end, trimmed] = [index + whole.length, after !== undefined];
    if (inner.startsWith('/*')) continue;
    const tokens: string[] = inner.match(TOKEN) ?? [];
    const [word = '', name = ''] = tokens;
    const top = open.at(-1);
    if (word === 'end') open.pop();
    else if (/^(if|with|range)$/.test(word)) open.push(begin(tokens));
    else if (word === 'else' && top?.block) {
      top.into = top.block.otherwise;
      // `else if` nests, and shares its `end`.
      if (name) Object.assign(top, begin(tokens.slice(1)));
    } else if (word === 'define' || word === 'block') {
      if (word === 'block') add({ type: 'action', ...actionOf(['include', ...tokens.slice(1)]) });
      const into: Node[] = [];
      template.defines.set(name.slice(1, -1), into);
      open.push({ into });
    } else add({ type: 'action', ...actionOf(tokens) });
  }
  addText(source.length, false);
  return template;
}
