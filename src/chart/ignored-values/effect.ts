// What a change of values does to a chart's objects, apart from what would have changed anyway.
import type { Chart, Rendered } from '../../model/chart.ts';
import { canonical, groupBy, isRecord, memo, mergeValues, nest, unique, type Values } from '../../model/data.ts';
import { annotation, HOOK } from '../../model/kube.ts';
import { orNothing, type Renderer } from '../render.ts';
import type { ChartTools } from '../tools.ts';
import type { Reads } from './reads.ts';
import { PROBE } from './settings.ts';

/** One word of a field. Text is taken apart, so that a random word in a file does not hide the rest of it. */
interface Word {
  of: Rendered;
  /** The same in any version of the chart: `Deployment.spec.template.spec.containers[app].image`. */
  field: string;
  text: string;
}

/** By file, kind and position, since a name may be random. */
type Objects = Map<string, Rendered>;

export interface Effect {
  added: Word[];
  removed: Word[];
}

export const isNone = ({ added, removed }: Effect): boolean => added.length + removed.length === 0;

const CHECKSUM = /\.(annotations|labels)\..* [\da-f]{32,}$/;
const WORDS = new WeakMap<object, Map<string, Omit<Word, 'of'>>>();

function wordsOf({ object }: Rendered): Map<string, Omit<Word, 'of'>> {
  return memo(WORDS, object, () => {
    const words = new Map<string, Omit<Word, 'of'>>();
    const walk = (value: unknown, place: string, field: string): void => {
      if (Array.isArray(value))
        for (const [at, item] of value.entries())
          walk(
            item,
            `${place}[${at}]`,
            `${field}[${field.endsWith('.env') && isRecord(item) ? String(item.name) : ''}]`,
          );
      else if (isRecord(value))
        for (const [name, inner] of Object.entries(value)) walk(inner, `${place}.${name}`, `${field}.${name}`);
      else if (!CHECKSUM.test(`${field} ${String(value)}`)) {
        const whole = field.startsWith('Secret.data.')
          ? Buffer.from(String(value), 'base64').toString()
          : String(value);
        // A generated certificate is one word, since some of its lines change only now and then.
        const joined = whole.replace(/-----BEGIN.*?-----END/gs, (pem) => pem.replace(/\s/g, ''));
        for (const [at, text] of joined.split(/[\s,]+/).entries()) words.set(`${place} ${at}`, { field, text });
      }
    };
    walk(object, '', object.kind);
    return words;
  });
}

/** The words of `objects` that `others` does not have in the same place, by that place. */
function beyond(objects: Objects, others: Objects): Map<string, Word> {
  const found = new Map<string, Word>();
  for (const [id, of] of objects) {
    const other = others.get(id);
    if (other?.digest === of.digest) continue;
    for (const [place, word] of wordsOf(of))
      if (!other || wordsOf(other).get(place)?.text !== word.text) found.set(id + place, { ...word, of });
  }
  return found;
}

const fieldAt = (place: string): string => place.replace(/ \d+$/, '');

const MOST_RENDERS = 100;
/** A chart that generates certificates takes seconds to render. */
const MOST_SECONDS = 60;

/** What both versions may spend together. No further key is begun once it is spent. */
export class Budget {
  renders = 0;
  private readonly start = performance.now();

  isSpent(): boolean {
    return this.renders >= MOST_RENDERS || performance.now() - this.start > MOST_SECONDS * 1000;
  }
}

/** One version of a chart, to be rendered with many values. */
export class Prober {
  private readonly renders = new Map<string, Promise<Objects | undefined>>();
  private readonly tellsTime: boolean;
  private readonly isRandom: boolean;

  constructor(
    private readonly tools: ChartTools & { renderer: Renderer; budget: Budget },
    private readonly chart: Chart,
    readonly reads: Reads,
    /** What it is given when nothing is probed. */
    readonly values: Values,
    private readonly flags: string[] = [],
  ) {
    this.tellsTime = /\{\{[^}]*\b(now|ago)\b/.test(reads.text);
    this.isRandom = /\b(rand[A-Z]|uuidv4|gen[A-Z]|htpasswd|bcrypt|shuffle|encryptAES|keys |values )/.test(reads.text);
  }

  private async renderAnew(values: Values, flags: string[] = []): Promise<Objects | undefined> {
    const { workspace, renderer, budget } = this.tools;
    budget.renders++;
    const args = [`--values=${await workspace.file('values.json', JSON.stringify(values))}`, ...this.flags, ...flags];
    const render = await renderer.again(this.chart, { args, merged: values }).catch(orNothing);
    const lasting = render?.objects.filter(({ object }) => !/^test[\w-]*$/.test(annotation(object, HOOK) ?? ''));
    if (!lasting) return undefined;
    const groups = [...groupBy(lasting, ({ file, object }) => `${file} ${object.kind}`)];
    return new Map(groups.flatMap(([id, group]) => group.map((one, at) => [`${id} ${at}`, one] as const)));
  }

  /** Undefined where the chart refuses the values. */
  render(values: Values, turn = 1): Promise<Objects | undefined> {
    return memo(this.renders, canonical([values, turn]), () => this.renderAnew(values));
  }

  /** The fields that a key which no chart knows changes: a dump of all values, or a checksum of them. */
  private async dumps(values: Values, steady: Objects[]): Promise<Set<string>> {
    if (!/\.Values(\.AsMap)?(?![.\w])/.test(this.reads.text)) return new Set();
    const marked = mergeValues(values, ...this.reads.roots.map((root) => nest([...root, PROBE], PROBE)));
    const objects =
      (await this.render(marked)) ??
      (await memo(this.renders, canonical([marked, 'lax']), () =>
        this.renderAnew(marked, ['--skip-schema-validation']),
      ));
    const [first, second] = steady;
    if (!objects || !first || !second) return new Set();
    const unsteady = beyond(first, second);
    return new Set([...beyond(objects, first).keys()].filter((place) => !unsteady.has(place)).map(fieldAt));
  }

  /** Undefined where the chart refuses either set of values. */
  async effectOf(from: Values, to: Values): Promise<Effect | undefined> {
    const before = await this.render(from);
    const after = before && (await (this.tellsTime ? this.renderAnew(to) : this.render(to)));
    if (!before || !after) return undefined;
    const [added, removed] = [beyond(after, before), beyond(before, after)];
    if (added.size + removed.size === 0) return { added: [], removed: [] };

    // `after` was rendered between these two, so a clock that they agree on showed it the same time.
    const again = this.tellsTime ? this.renderAnew(from) : this.isRandom ? this.render(from, 2) : before;
    const beforeAgain = (await again) ?? before;
    const unsteady = new Set([...beyond(before, beforeAgain).keys(), ...beyond(beforeAgain, before).keys()]);
    const dumps = await this.dumps(from, [before, beforeAgain]);
    const places = unique([...added.keys(), ...removed.keys()]).filter((place) => !dumps.has(fieldAt(place)));
    let counted = places.filter((place) => !unsteady.has(place));
    if (counted.length === 0 && places.length > 0) {
      // A value may take the place of something random, as a password does.
      const [moving, apart] = [beyond(after, (await this.renderAnew(to)) ?? after), beyond(after, beforeAgain)];
      counted = places.filter((place) => apart.has(place) && !moving.has(place));
    }
    const among = (words: Map<string, Word>): Word[] => counted.flatMap((place) => words.get(place) ?? []);
    return { added: among(added), removed: among(removed) };
  }
}

/** The part of one effect that another has too, from 0 to 1. */
export function likeness(old: Effect, now: Effect): number {
  const spell = (words: Word[]): Set<string> => new Set(words.map(({ field, text }) => `${field} ${text}`));
  // Words that only move along, as in a list that gains an item, are no part of it.
  const net = (words: Word[], others: Word[]): string[] => {
    const stay = spell(others);
    return [...spell(words)].filter((word) => !stay.has(word));
  };
  const gained = net(old.added, old.removed);
  const [wanted, given] =
    gained.length > 0
      ? [gained, net(now.added, now.removed)]
      : [net(old.removed, old.added), net(now.removed, now.added)];
  const offered = new Set(given);
  return wanted.filter((word) => offered.has(word)).length / Math.max(1, wanted.length);
}
