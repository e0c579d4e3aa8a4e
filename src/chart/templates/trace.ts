// Follows a template with its values left open, to learn under which of them it prints what.
import { isRecord, memo, type Values } from '../../model/data.ts';
import {
  ALWAYS,
  and,
  type Case,
  choice,
  computed,
  derived,
  dictionary,
  type Expression,
  either,
  field,
  hasKey,
  type Key,
  literal,
  MOST_WAYS,
  not,
  OPAQUE,
  or,
  PLAIN_FUNCTIONS,
  textOf,
  truthOf,
  UNKNOWN,
  valueExpression,
} from './expressions.ts';
import type { Block, Node, Pipeline, Term } from './parse.ts';

const MOST_STEPS = 20_000;
const DEEPEST_HELPER = 8;
const MOST_ITERATIONS = 100;

/** What one template file may do, in the order of its text. */
export interface Trace {
  texts: { guard: Expression; text: string; inHelper: boolean }[];
  /** `pattern` is a file's name or a glob, and absent where it is computed. `after` counts the texts before it. */
  files: { guard: Expression; pattern?: string; after: number }[];
  /** What each action prints, with the end of the text before it. */
  prints: { guard: Expression; value: Expression; before: string }[];
  /** One for each way through a condition. */
  branches: Expression[];
  /** When it calls `fail`. */
  refusals: Expression[];
  printed: Set<Key>;
  /** Each mention of values, whatever is then done with them. `guessed`: the name is computed, and may be any of these. */
  named: { guard: Expression; keys: Key[]; guessed: boolean }[];
  /** The strings that each value is compared with. */
  compared: Map<Key, Set<string>>;
  /** It was too long to follow to its end. */
  cutShort: boolean;
}

interface Scope {
  dot: Expression;
  guard: Expression;
  variables: Map<string, { value: Expression }>;
  output: Case[];
  depth: number;
}

/** A copy, so that `.Files` can be told from every other unknown. */
const FILES = { ...OPAQUE };
const NO_VALUES: Values = {};

function constantOf(expression: Expression | undefined): string | undefined {
  const value = expression?.reads.length === 0 ? expression.get(NO_VALUES) : undefined;
  return typeof value === 'string' ? value : undefined;
}

function concatenation(output: Case[]): Expression {
  const parts = output.map(([, part]) => part);
  return derived(output.flat(), parts, (values) => {
    const reached = output.filter(([guard]) => truthOf(guard.get(values)) !== false);
    const unknown = reached.flat().some((part) => part.get(values) === UNKNOWN);
    return unknown ? UNKNOWN : reached.map(([, part]) => textOf(part.get(values))).join('');
  });
}

class Tracer {
  readonly trace: Trace = {
    texts: [],
    files: [],
    prints: [],
    branches: [],
    refusals: [],
    printed: new Set(),
    named: [],
    compared: new Map(),
    cutShort: false,
  };
  private steps = 0;
  private lastText = '';
  /** `.Values`. */
  private root?: Expression;

  constructor(
    private readonly helpers: Map<string, Node[]>,
    private readonly values: Values,
  ) {}

  private compare(args: Expression[]): void {
    const texts = args.flatMap((arg) => arg.items ?? arg).flatMap((arg) => constantOf(arg) ?? []);
    for (const key of args.flatMap(({ sources }) => sources))
      for (const text of texts) memo(this.trace.compared, key, () => new Set<string>()).add(text);
  }

  private branch({ guard }: Scope, condition: Expression): [Expression, Expression] {
    const ways: [Expression, Expression] = [and(guard, condition), and(guard, not(condition))];
    if (condition.reads.length > 0) this.trace.branches.push(...ways);
    return ways;
  }

  private entriesOf(of: Expression): [key: Expression, value: Expression][] | undefined {
    if (of.items) return of.items.map((item, index) => [literal(index), item]);
    const now = of.get(this.values);
    if (!isRecord(now)) return undefined;
    const keys = Object.keys(now);
    return of.ways && of.ways * keys.length > MOST_WAYS ? undefined : keys.map((key) => [literal(key), field(of, key)]);
  }

  private index(of: Expression, keys: Expression[]): Expression {
    return keys.reduce((inner, key) => {
      const name = constantOf(key);
      if (name !== undefined) return field(inner, name);
      const entries = this.entriesOf(inner) ?? [];
      return choice([...entries.map(([, value]): Case => [OPAQUE, value]), [ALWAYS, computed([inner], () => UNKNOWN)]]);
    }, of);
  }

  private include(scope: Scope, name: string, dot: Expression): Expression {
    const nodes = this.helpers.get(name);
    if (!nodes || scope.depth >= DEEPEST_HELPER) return OPAQUE;
    return concatenation(this.run(nodes, dot, scope.guard, scope.depth + 1));
  }

  private call(scope: Scope, name: string, args: Expression[]): Expression {
    const [first = OPAQUE, second = OPAQUE, third = OPAQUE] = args;
    switch (name) {
      case 'and':
        return and(...args);
      case 'or':
      case 'coalesce':
        return or(...args);
      case 'not':
      case 'empty':
        return not(first);
      case 'default':
        return either(second, second, first);
      case 'ternary':
        this.branch(scope, third);
        return either(third, first, second);
      case 'index':
      case 'get':
        return this.index(first, args.slice(1));
      case 'dig': {
        const found = this.index(args.at(-1) ?? OPAQUE, args.slice(0, -2));
        return either(
          computed([found], (value) => value !== undefined),
          found,
          args.at(-2) ?? OPAQUE,
        );
      }
      case 'hasKey':
        return constantOf(second) === undefined ? OPAQUE : hasKey(first, constantOf(second) ?? '');
      case 'dict':
        return dictionary(args.flatMap((key, at) => (at % 2 ? [] : [[constantOf(key) ?? '', args[at + 1] ?? OPAQUE]])));
      case 'list':
      case 'tuple':
        return { ...computed(args, (...items) => items), items: args };
      case 'set': {
        const key = constantOf(second) ?? '';
        first.fields?.set(key, either(scope.guard, third, field(first, key)));
        return first;
      }
      case 'include':
      case 'template':
        return this.include(scope, constantOf(first) ?? '', second);
      case 'fail':
        this.trace.refusals.push(scope.guard);
        return literal('');
      case 'required':
        return second;
      case 'tpl':
      case 'deepCopy':
        return first;
      case 'merge':
      case 'mergeOverwrite':
        return args.find(({ reads }) => reads.length > 0) ?? first;
      default:
        if (/^(eq|ne|has|contains|hasPrefix)$/.test(name)) this.compare(args);
        return computed(
          args,
          PLAIN_FUNCTIONS.get(name) ?? ((): unknown => UNKNOWN),
          /^(eq|ne|has|kindIs)$/.test(name) ? [] : args,
        );
    }
  }

  private command(scope: Scope, head: Term, args: Expression[]): Expression {
    if (head.type === 'literal') return literal(head.value);
    if (head.type === 'function') return this.call(scope, head.name, args);
    let value =
      typeof head.of === 'string' ? (scope.variables.get(head.of)?.value ?? scope.dot) : this.pipe(scope, head.of);
    for (const key of head.keys) {
      if (value === FILES && args.length > 0)
        this.trace.files.push({ guard: scope.guard, pattern: constantOf(args[0]), after: this.trace.texts.length });
      // The values of a subchart hold the top chart's globals.
      const isGlobal = key === 'global' && value.path !== undefined && value === this.root;
      if (key !== 'AsMap') value = isGlobal ? valueExpression(['global']) : field(value, key);
    }
    return value;
  }

  private pipe(scope: Scope, pipeline: Pipeline): Expression {
    let piped: Expression[] = [];
    for (const [head, ...terms] of pipeline) {
      const args = terms.map((term) => this.command(scope, term, []));
      piped = [head ? this.command(scope, head, [...args, ...piped]) : OPAQUE];
      for (const { path, cases, sources } of [...args, ...piped])
        if (path ?? cases)
          this.trace.named.push({ guard: scope.guard, keys: sources, guessed: cases?.[0]?.[0] === OPAQUE });
    }
    return piped[0] ?? OPAQUE;
  }

  private block(scope: Scope, { type, pipeline, variables, body, otherwise }: Block): void {
    const value = this.pipe(scope, pipeline);
    const enter = (nodes: Node[], guard: Expression, dot: Expression, bound: Expression[]): void => {
      const declared = variables.map(
        (name, at) => [name, { value: bound.at(at - variables.length) ?? OPAQUE }] as const,
      );
      this.walk(nodes, { ...scope, guard, dot, variables: new Map([...scope.variables, ...declared]) });
    };
    if (type !== 'range') {
      const [yes, no] = this.branch(scope, value);
      enter(body, yes, type === 'with' ? value : scope.dot, [value]);
      enter(otherwise, no, scope.dot, [value]);
      return;
    }
    for (const key of value.items ? [] : value.sources) this.trace.printed.add(key);
    const entries = this.entriesOf(value)?.slice(0, MOST_ITERATIONS);
    const guard = value.path ? and(scope.guard, value) : scope.guard;
    for (const [key, item] of entries ?? [[OPAQUE, OPAQUE]]) enter(body, guard, item, [key, item]);
  }

  private walk(nodes: Node[], scope: Scope): void {
    for (const node of nodes) {
      this.trace.cutShort ||= ++this.steps > MOST_STEPS;
      if (this.trace.cutShort) return;
      if (node.type === 'text') {
        this.trace.texts.push({ guard: scope.guard, text: node.text, inHelper: scope.depth > 0 });
        this.lastText = (this.lastText + node.text).slice(-200);
        scope.output.push([scope.guard, literal(node.text)]);
      } else if (node.type === 'action') {
        const namesPolicy = /resource-policy["']?:\s*["']?$/.test(this.trace.texts.at(-1)?.text.slice(-40) ?? '');
        const before = this.lastText;
        const value = this.pipe(scope, node.pipeline);
        const [name] = node.variables;
        const assigned = name === undefined || node.declares ? undefined : scope.variables.get(name);
        if (namesPolicy) this.compare([value, literal('keep')]);
        if (assigned) assigned.value = either(scope.guard, value, assigned.value);
        else if (name) scope.variables.set(name, { value });
        else scope.output.push([scope.guard, value]);
        if (!name && value.reads.length > 0) this.trace.prints.push({ guard: scope.guard, value, before });
      } else this.block(scope, node);
    }
  }

  private run(nodes: Node[], dot: Expression, guard: Expression, depth: number): Case[] {
    const output: Case[] = [];
    this.walk(nodes, { dot, guard, depth, output, variables: new Map([['$', { value: dot }]]) });
    return output;
  }

  follow(nodes: Node[], prefix: string[], guard: Expression): Trace {
    this.root = valueExpression(prefix);
    const others = ['Release', 'Chart', 'Capabilities', 'Template', 'Subcharts'].map((name): [string, Expression] => [
      name,
      OPAQUE,
    ]);
    const output = this.run(nodes, dictionary([['Values', this.root], ['Files', FILES], ...others]), guard, 0);
    for (const key of output.flatMap(([, part]) => part.sources)) this.trace.printed.add(key);
    return this.trace;
  }
}

/** `prefix` leads to the chart's own part of `values`, and `guard` says when the chart is on at all. */
export function traceTemplate(
  nodes: Node[],
  chart: { prefix: string[]; guard: Expression },
  helpers: Map<string, Node[]>,
  values: Values,
): Trace {
  return new Tracer(helpers, values).follow(nodes, chart.prefix, chart.guard);
}
