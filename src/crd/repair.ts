import { isRecord, type Path, unique, type Values, valueAt } from '../model/data.ts';
import type { Schema } from '../model/kube.ts';
import { type Cause, type Denial, isDenial, leadsIn } from './denial.ts';
import { sampleValue } from './sample.ts';
import { fitsText, STOCK_TEXTS } from './sample-text.ts';
import { childSchema, parseFieldPath, schemaAt } from './schema-path.ts';

export function causePath({ field = '', message = '' }: Cause): Path {
  // Errors from oneOf, anyOf and not name their field only in the message.
  return parseFieldPath(/"([^" ]+)" must (?:not )?validate/.exec(message)?.[1] ?? field);
}

/** How often one wording of a denial is answered with a guess, before it is taken to be about something else. */
const MOST_GUESSES = 3;

/** Changes a generated sample, one refusal at a time, giving up as little of it as it can. */
export class Repair {
  private readonly tries = new Map<string, number>();
  /** The first thing that a webhook or an admission policy said against it. */
  denial?: string;

  constructor(
    private readonly root: Schema,
    readonly content: Values,
  ) {}

  /** Says whether anything was changed. */
  mend(refusal: Denial): boolean {
    if (!isDenial(refusal)) return this.mendInvalid(refusal.causes);
    this.denial ??= refusal.message;
    const { named, guessed } = leadsIn(refusal, this.root, this.content);
    if (named.filter((path) => this.mendDenied(path)).length > 0) return true;
    return this.attempt(`guess ${refusal.message}`) < MOST_GUESSES && guessed.some((path) => this.mendDenied(path));
  }

  /** A webhook's rules are not in the schema: it may want an optional field, or another value in one. */
  private mendDenied(path: Path): boolean {
    if (valueAt(this.content, path) === undefined) return this.fillWithParents(path);
    const isWanted = this.isNeeded(path) || this.tries.has(`fill ${path.join('.')}`);
    if (isWanted && this.vary(path, STOCK_TEXTS)) return true;
    // A resource with no spec might be taken, and would show nothing.
    const optional = path.findLastIndex((_key, depth) => !this.isNeeded(path.slice(0, depth + 1)));
    return optional >= (path[0] === 'spec' ? 1 : 0) && this.drop(path);
  }

  private fillWithParents(path: Path): boolean {
    const missing = path
      .map((_key, depth) => path.slice(0, depth + 1))
      .filter((part) => valueAt(this.content, part) === undefined);
    // A parent brings its required fields, of which the next may be one.
    return missing.every((part) => valueAt(this.content, part) !== undefined || this.fill(part));
  }

  private mendInvalid(causes: Cause[]): boolean {
    const mended = new Set<string>();
    for (const cause of causes) {
      if (cause.message?.includes('some validation rules were not checked')) continue;
      const path = causePath(cause);
      // One change to a field may answer several of its causes.
      if (!mended.has(path.join('.')) && this.mendOne(path, cause)) mended.add(path.join('.'));
    }
    return mended.size > 0;
  }

  private attempt(key: string): number {
    const tries = this.tries.get(key) ?? 0;
    this.tries.set(key, tries + 1);
    return tries;
  }

  private mendOne(path: Path, cause: Cause): boolean {
    const value = valueAt(this.content, path);
    if (value === undefined) {
      const parent = path.slice(0, -1);
      return valueAt(this.content, parent) !== undefined && (this.fill(path) || this.drop(parent));
    }
    if (isRecord(value) && this.satisfyRule(path, value, cause)) return true;
    return (this.isNeeded(path) && this.vary(path)) || this.drop(path);
  }

  private set(path: Path, value: unknown): boolean {
    const parent = valueAt(this.content, path.slice(0, -1));
    return typeof parent === 'object' && parent !== null && Reflect.set(parent, path.at(-1) ?? '', value);
  }

  /** Adds a field that is not there, once. */
  private fill(path: Path): boolean {
    const schema = schemaAt(this.root, path);
    if (!schema || this.attempt(`fill ${path.join('.')}`) > 0) return false;
    return this.set(path, sampleValue(schema, schema.type === 'array' ? 'full' : 'minimal'));
  }

  /** `further` texts are for a webhook, which refuses any that its operator cannot decode. */
  private vary(path: Path, further: string[] = []): boolean {
    const schema = schemaAt(this.root, path);
    const usual =
      schema?.enum ?? { string: STOCK_TEXTS, boolean: [true, false], integer: [1, 0, 2, 100] }[schema?.type ?? ''];
    const more = schema?.type === 'string' ? further.filter((text) => fitsText(schema, text)) : [];
    const choices = usual && unique([...usual, ...more]);
    const next = choices?.[this.attempt(`vary ${path.join('.')}`) + 1];
    return next !== undefined && this.set(path, next);
  }

  private isNeeded(path: Path): boolean {
    const key = path.at(-1) ?? '';
    return typeof key === 'number' || Boolean(schemaAt(this.root, path.slice(0, -1))?.required?.includes(key));
  }

  /** Removes the field, or the nearest field above it that may be left out. */
  private drop(path: Path): boolean {
    if (path.length === 0) return false;
    if (this.isNeeded(path)) return this.drop(path.slice(0, -1));
    const parent = valueAt(this.content, path.slice(0, -1));
    return isRecord(parent) && Reflect.deleteProperty(parent, path.at(-1) ?? '');
  }

  /** A CEL error names the object, not the field: the rule's text says which fields it is about. */
  private satisfyRule(path: Path, object: Values, { message = '' }: Cause): boolean {
    const schema = schemaAt(this.root, path);
    const rules = schema?.['x-kubernetes-validations'] ?? [];
    const named = rules.filter((rule) => message.includes((rule.message ?? rule.rule).trim()));
    const text = (named.length > 0 ? named : rules).map(({ rule }) => rule).join(' ');
    const chains = [...text.matchAll(/\bself((?:\.\??\w+)+)/g)].map(([, chain = '']) => this.resolve(schema, chain));
    const fields = chains.filter((chain) => chain.length > 0).map((chain) => [...path, ...chain]);
    const size = (field: Path): number => JSON.stringify(valueAt(object, field.slice(path.length)))?.length ?? 0;
    const present = fields.filter((field) => size(field) > 0).sort((a, b) => b.length - a.length || size(a) - size(b));
    const optional = present.find((field) => !this.isNeeded(field) && !this.tries.has(`fill ${field.join('.')}`));
    if (optional) return this.drop(optional);
    return fields.some((field) => size(field) === 0 && this.fill(field)) || present.some((field) => this.vary(field));
  }

  /** The part of `.a.b.size` that names fields. CEL escapes reserved words as `__name__`. */
  private resolve(schema: Schema | undefined, chain: string): Path {
    const path: Path = [];
    let current = schema;
    for (const word of chain.split(/\.\??/).slice(1)) {
      const name = word.replaceAll('__dash__', '-').replace(/^__(\w+)__$/, '$1');
      current = current?.properties && childSchema(current, name);
      if (!current) break;
      path.push(name);
    }
    return path;
  }
}
