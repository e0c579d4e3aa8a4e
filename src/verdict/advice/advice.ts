// A remedy is a list of pieces, so that those of many hits can be joined with nothing said twice.

import { byText, canonical, groupBy, uniqueBy } from '../../model/data.ts';
import { listOf } from '../../model/words.ts';

export interface Advice {
  text: string;
  /** What follows `text`: a name, and the rest. Pieces that differ only in that name become one that lists the names. */
  slot?: { name: string; list: 'files' | 'names' | 'words'; after: string };
  /** It is what usually helps, and is left out of a finding in which something was tried. */
  guess?: boolean;
  /** What it asks of whom. It is left out beside a piece that asks all that and more. */
  asks?: string[];
}

export type Remedy = string | Advice | Remedy[];

export interface Advised {
  remedy: string;
  /** Absent where the remedy is one plain piece. */
  advice?: Advice[];
}

export function naming(text: string, name: string, after: string, list: 'files' | 'names' | 'words' = 'files'): Advice {
  return { text, slot: { name, list, after } };
}

const spell = ({ text, slot }: Advice): string => (slot ? text + slot.name + slot.after : text);

function piecesOf(remedy: Remedy): Advice[] {
  return Array.isArray(remedy) ? remedy.flatMap(piecesOf) : [typeof remedy === 'string' ? { text: remedy } : remedy];
}

export function advising(remedy: Remedy): Advised {
  const advice = piecesOf(remedy);
  return { remedy: advice.map(spell).join(' '), advice: typeof remedy === 'string' ? undefined : advice };
}

export function adviceIn({ remedy, advice }: Advised): Advice[] {
  return advice ?? [{ text: remedy }];
}

const MOST_FILES = 6;

const listAll = (names: string[]): string => listOf(names, Number.POSITIVE_INFINITY);

/** Each folder is named once. Where it has many of the files, the finding lists them apart from its remedy. */
function listFiles(files: string[]): string {
  const byFolder = groupBy(files, (file) => file.slice(0, file.lastIndexOf('/') + 1));
  return listAll(
    [...byFolder].flatMap(([folder, some]) => {
      if (!folder || some.length <= 2) return some;
      if (some.length > MOST_FILES) return `${some.length} files under ${folder}`;
      return `${folder}{${some.map((file) => file.slice(folder.length)).join(', ')}}`;
    }),
  );
}

const LISTS = { files: listFiles, names: listAll, words: (names: string[]): string => names.join(' ') };

const patternOf = ({ text, slot }: Advice): string => canonical([text, slot?.after]);

export function joinRemedies(hits: (Advised & { tried?: unknown })[]): string {
  const wasTried = hits.some((hit) => hit.tried && !adviceIn(hit).some(({ guess }) => guess));
  const remedies = uniqueBy(hits, ({ remedy }) => remedy)
    .sort((a, b) => byText(a.remedy, b.remedy))
    .map(adviceIn);
  const all = uniqueBy(remedies.flat(), spell);
  const isCovered = ({ asks }: Advice): boolean =>
    all.some(({ asks: more = [] }) => asks && more.length > asks.length && asks.every((one) => more.includes(one)));
  const said = groupBy(
    all.filter((piece) => !(wasTried && piece.guess) && !isCovered(piece)),
    patternOf,
  );

  // A piece that several remedies end with stays behind all that leads up to it.
  const order: string[] = [];
  for (const pieces of remedies) {
    let at = order.length;
    for (const pattern of pieces.map(patternOf).toReversed()) {
      if (order.includes(pattern)) at = order.indexOf(pattern);
      else order.splice(at, 0, pattern);
    }
  }
  return order
    .flatMap((pattern) => {
      const [first, ...alike] = said.get(pattern) ?? [];
      if (!first?.slot) return first?.text ?? [];
      const names = [first, ...alike].flatMap(({ slot }) => slot?.name ?? []);
      return first.text + LISTS[first.slot.list](names) + first.slot.after;
    })
    .join(' ')
    .replaceAll('\n ', '\n')
    .trimEnd();
}
