// The remedies of a finding's hits as one text, in which nothing is said twice.
import { byText, groupBy, uniqueBy } from '../../model/data.ts';
import type { Hit } from '../../model/finding.ts';
import { listOf } from '../../model/words.ts';
import { UNTRIED } from './tried.ts';

const SLOT = '\0';
const GUESSES = Object.values(UNTRIED);

/** Every file, with each folder named once. */
function listFiles(files: string[]): string {
  const folders = [...groupBy(files, (file) => file.slice(0, file.lastIndexOf('/') + 1))].flatMap(([folder, own]) =>
    folder && own.length > 2 ? `${folder}{${own.map((file) => file.slice(folder.length)).join(', ')}}` : own,
  );
  return listAll(folders);
}

const listAll = (names: string[]): string => listOf(names, Number.POSITIVE_INFINITY);

/** A sentence, as a pattern and the one name that may differ between hits. */
interface Sentence {
  text: string;
  words: string[];
  pattern: string;
  name: string;
  list: (names: string[]) => string;
}

function parse(text: string, { file, crd }: Hit): Sentence {
  const slots: [string | undefined, Sentence['list']][] = [
    [file, listFiles],
    [text.includes(`kubectl patch crd ${crd} `) ? crd : undefined, (names) => names.join(' ')],
    [/^Tell users of (\S+)/.exec(text)?.[1], listAll],
    [/^Tell (.+?) users to /.exec(text)?.[1], listAll],
  ];
  const [name = '', list = listAll] = slots.find(([own]) => own && text.includes(` ${own}`)) ?? [];
  const words = text.split(/[\s,]+|\.$/).filter(Boolean);
  return { text, words, name, list, pattern: name ? text.replace(` ${name}`, ` ${SLOT}`) : text };
}

/** Whether `long` opens as `short` does and says all of it, as one that adds a second flag does. */
function covers({ words: long }: Sentence, { words: short }: Sentence): boolean {
  if (long.length <= short.length || long[0] !== short[0] || long[1] !== short[1]) return false;
  return long.reduce((n, word) => n + Number(word === short[n]), 0) === short.length;
}

export function joinRemedies(hits: Hit[]): string {
  const guesses = ({ remedy }: Hit): boolean => GUESSES.some((guess) => remedy.includes(guess));
  const wasTried = hits.some((hit) => hit.tried && !guesses(hit));
  const remedies = uniqueBy(hits, ({ remedy }) => remedy)
    .sort((a, b) => byText(a.remedy, b.remedy))
    .map((hit) => hit.remedy.split(/(?<=\.) (?=[A-Z])/).map((text) => parse(text, hit)));
  const all = uniqueBy(remedies.flat(), ({ text }) => text);
  const isSaid = (own: Sentence): boolean =>
    !(wasTried && GUESSES.includes(own.text)) && !all.some((other) => covers(other, own));
  const said = groupBy(all.filter(isSaid), ({ pattern }) => pattern);

  // A sentence that several remedies end with stays behind all that leads up to it.
  const order: string[] = [];
  for (const sentences of remedies) {
    let at = order.length;
    for (const { pattern } of sentences.toReversed()) {
      if (order.includes(pattern)) at = order.indexOf(pattern);
      else order.splice(at, 0, pattern);
    }
  }
  return order
    .flatMap((pattern) => {
      const own = said.get(pattern);
      return own ? pattern.replace(SLOT, () => own[0].list(own.map(({ name }) => name))) : [];
    })
    .join(' ');
}
