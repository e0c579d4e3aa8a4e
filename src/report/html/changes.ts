import { WORDS } from '../glossary.ts';
import { titleOf } from '../harm.ts';
import { type Markup, markup } from '../markup.ts';
import type { ResourceChange } from '../schema.ts';
import { aside, folded } from './parts.ts';

const SHOWN = 3;
const SIGNS: Record<string, string> = { '-': 'removed', '+': 'added', '!': 'refused' };

function figure(change: ResourceChange): Markup {
  const lines = change.diff.map((line) => markup`<span class="${SIGNS[line.charAt(0)] ?? 'same'}">${line}</span>`);
  const diff = lines.length > 0 && markup`<pre class="diff">${lines}</pre>`;
  return markup`<figure><figcaption>${titleOf(change)}</figcaption>${diff}</figure>`;
}

/** Resources before and after a step. */
export function changeFigures(changes: ResourceChange[]): Markup {
  const rest = changes.slice(SHOWN);
  return markup`${changes.slice(0, SHOWN).map(figure)}${folded(`${rest.length} more`, rest.length > 0 && markup`${rest.map(figure)}`)}
${aside(changes.some(({ sample }) => sample) && WORDS.sample)}`;
}
