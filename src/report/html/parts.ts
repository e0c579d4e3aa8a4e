import { printable } from '../../model/words.ts';
import { type Markup, markup } from '../markup.ts';
import type { Fact } from '../wording.ts';

export const list = (items: (string | Markup)[]): Markup | false =>
  items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;

export const folded = (title: string, body: Markup | false): Markup | false =>
  body && markup`<details><summary>${title}</summary>${body}</details>`;

/** A list whose first items show, and whose others unfold. */
export function longList(items: (string | Markup)[], most: number): Markup | false {
  if (items.length <= most + 1) return list(items);
  return markup`${list(items.slice(0, most))}${folded(`${items.length - most} more`, list(items.slice(most)))}`;
}

export const aside = (text: string | false | undefined): Markup | false =>
  Boolean(text) && markup`<p class="quiet">${text}</p>`;

export const copyButton = (label: string, text: string): Markup =>
  markup`<button type="button" data-copy="${text}">${label}</button>`;

export const copyable = (command: string): Markup =>
  markup`<div class="copyable"><pre>${command}</pre>${copyButton('Copy', command)}</div>`;

export const term = (label: string, body: Parameters<typeof markup>[1]): Markup =>
  markup`<dt>${label}</dt><dd>${body}</dd>`;

export const facts = (entries: Fact[]): Markup =>
  markup`<dl>${entries.map(({ label, text, code }) => term(label, code ? markup`<code>${text}</code>` : text))}</dl>`;

/** A trial's element has its id, so a link outlives a change of the plan. */
export function hrefOf(key: string): string {
  return `#${encodeURIComponent(printable(key)).replace(/%(2F|3A|40)/g, decodeURIComponent)}`;
}
