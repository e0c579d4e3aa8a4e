// Which values a chart's templates name, and under what conditions. It only says what is worth rendering.
import { isRecord, leaves, memo, unique, type Values, valueAt } from '../../model/data.ts';
import { gather, type Part } from '../modes/template-analysis.ts';
import { ALWAYS, type Expression, type Key, keyOf, pathOf } from '../templates/expressions.ts';
import { parseTemplate } from '../templates/parse.ts';
import { type Trace, traceTemplate } from '../templates/trace.ts';

/** These leave nothing in a cluster. */
const NO_OBJECTS = /\/(_[^/]*|NOTES\.txt)$/;
const TEST_HOOK = /helm\.sh\/hook["']?: *["']?test[\w-]*["']? *$/m;

export const startsWith = (path: string[], outer: string[]): boolean => outer.every((name, at) => path[at] === name);

/** From the top down, without the path itself. */
export const ancestorsOf = (path: string[]): string[][] => path.slice(1).map((_name, at) => path.slice(0, at + 1));

/** The paths that a user can set. A list is one value. */
export function keysIn(values: Values, above: string[] = []): string[][] {
  return Object.entries(values).flatMap(([name, value]) =>
    isRecord(value) && Object.keys(value).length > 0 ? keysIn(value, [...above, name]) : [[...above, name]],
  );
}

const templatesOf = ({ texts }: Part): [string, string][] =>
  [...texts].filter(([file]) => file.startsWith('templates/'));

export class Reads {
  /** For each value that is named, the conditions under which it is. */
  readonly guards = new Map<Key, Set<Expression>>();
  readonly branches: Expression[] = [];
  /** The strings that each value is compared with. */
  readonly compared = new Map<Key, Set<string>>();
  /** Where the values of the chart, and of each subchart, begin. */
  readonly roots: string[][];
  /** All of the templates. */
  readonly text: string;
  /** The values on which a call of `fail` depends. */
  readonly checked = new Set<Key>();
  private readonly printed = new Set<Key>();
  private readonly spelledOut = new Set<Key>();
  private readonly parents = new Set<Key>();

  private constructor(
    private readonly parts: Part[],
    /** With those of the subcharts. */
    readonly defaults: Values,
  ) {
    this.roots = parts.map(({ prefix }) => prefix);
    this.text = parts.flatMap((part) => templatesOf(part).map(([, text]) => text)).join('\n');
  }

  /** Equal for two versions that differ only in plain text and numbers among their defaults, such as an image's tag. */
  shape(): string {
    const defaults = leaves(this.defaults).map(([path, value]) => {
      const isPlain = typeof value === 'number' || (typeof value === 'string' && !value.includes('{{'));
      return [path, isPlain ? Boolean(value) : value];
    });
    const files = this.parts.map(({ prefix, guard, texts }) => [
      prefix,
      guard.reads,
      [...texts].filter(([file]) => !/^(Chart|values)\.yaml$/.test(file)),
    ]);
    return JSON.stringify([defaults, files]);
  }

  /** Until this is called, no value is known to be named. */
  trace(): void {
    const templates = this.parts.flatMap((part) =>
      templatesOf(part).map(([file, text]) => ({ part, file, text, ...parseTemplate(text) })),
    );
    const helpers = new Map(templates.toReversed().flatMap(({ defines }) => [...defines]));
    let cutShort = false;
    for (const { part, file, text, nodes } of templates) {
      if (NO_OBJECTS.test(file) || (TEST_HOOK.test(text) && text.match(/^kind:/gm)?.length === 1)) continue;
      const trace = traceTemplate(nodes, part, helpers, this.defaults);
      this.absorb(trace);
      // Helpers that are too long to follow once would be so for every template.
      if (trace.cutShort) helpers.clear();
      cutShort ||= trace.cutShort;
    }
    for (const { guard, prefix, texts } of this.parts) {
      for (const key of guard.reads) this.add(key, ALWAYS);
      this.branches.push(guard);
      // What was not traced, and what `tpl` may be given: a default, or a file beside the templates.
      const others = [...texts].filter(([file]) =>
        file.startsWith('templates/') ? cutShort : !file.startsWith('ci/'),
      );
      const actions = others.flatMap(([, text]) => text.replace(/^\s*#.*/gm, '').match(/\{\{[^}]*/g) ?? []);
      for (const [, path = ''] of actions.join().matchAll(/\.Values\.(\w+(?:\.\w+)*)/g))
        this.add(keyOf([...(path.startsWith('global.') ? [] : prefix), ...path.split('.')]), guard);
    }
    // Whatever prints all of a chart's values is a checksum or a dump, and no free-form map.
    for (const root of this.roots) this.printed.delete(keyOf(root));
  }

  private absorb({ named, branches, printed, compared, refusals }: Trace): void {
    for (const { keys, guard, guessed } of named) for (const key of keys) this.add(key, guard, guessed);
    for (const branch of branches) this.branches.push(branch);
    for (const { reads } of refusals) for (const key of reads) this.checked.add(key);
    for (const key of printed) this.printed.add(key);
    for (const [key, texts] of compared) for (const text of texts) memo(this.compared, key, () => new Set()).add(text);
  }

  static async of(dir: string): Promise<Reads> {
    const parts: Part[] = [];
    const defaults = await gather(dir, { folder: '', prefix: [], guard: ALWAYS }, parts, new Map());
    return new Reads(parts, defaults);
  }

  private add(key: Key, guard: Expression, guessed = false): void {
    if (!guessed) this.spelledOut.add(key);
    if (!this.guards.has(key)) for (const parent of ancestorsOf(pathOf(key))) this.parents.add(keyOf(parent));
    memo(this.guards, key, () => new Set()).add(guard);
  }

  /** Whether a template names the key, or one inside it. */
  names(path: string[]): boolean {
    return this.guards.has(keyOf(path)) || this.isParent(path);
  }

  isParent(path: string[]): boolean {
    return this.parents.has(keyOf(path));
  }

  /** The nearest map around the key that is printed as a whole. */
  mapAround(path: string[]): string[] | undefined {
    return ancestorsOf(path).findLast((outer) => {
      const fallback = valueAt(this.defaults, outer);
      return this.printed.has(keyOf(outer)) && (!fallback || isRecord(fallback));
    });
  }

  mayRead(path: string[]): boolean {
    return this.names(path) || this.mapAround(path) !== undefined;
  }

  /** Every value that is named or has a default. A free-form map is one value. */
  keys(): string[][] {
    const named = [...this.spelledOut].map(pathOf).filter((path) => path.length > 0 && !this.isParent(path));
    const defaults = keysIn(this.defaults).map((path) => {
      const map = this.names(path) ? undefined : this.mapAround(path);
      return map && !this.isParent(map) ? map : path;
    });
    // Globals are set at the top.
    const isCopy = (path: string[]): boolean =>
      this.roots.slice(1).some((root) => startsWith(path, [...root, 'global']));
    return unique([...defaults.filter((path) => !this.isParent(path) && !isCopy(path)), ...named].map(keyOf)).map(
      pathOf,
    );
  }

  /** How often the templates hold a word. That still tells something where they are too clever to follow. */
  mentions(word: string): number {
    return this.text.split(word).length - 1;
  }
}
