import type { Outline, ReportCase } from '../cases.ts';
import { GLYPHS } from '../grid.ts';
import { type Markup, markup } from '../markup.ts';
import { hrefOf, longList } from './parts.ts';

export const sectionIdOf = ({ name }: NonNullable<ReportCase['heading']>): string => `release:${name}`;

/** The top of the page of `check`: what would be destroyed, and which release is safe. */
export function answersSection({ closing, losses, cases }: Outline): Markup | false {
  if (!closing) return false;
  const rows = cases.map(
    ({ heading, verdict, answer }) =>
      heading &&
      answer &&
      markup`<dt><a href="${hrefOf(sectionIdOf(heading))}">${heading.name}</a></dt><dd><span class="mark ${verdict}">${GLYPHS[verdict]} ${answer.word}</span>: ${answer.why}.</dd>\n`,
  );
  return markup`<div id="losses"${losses.length > 0 && markup` class="fail"`}><p><b>${closing}</b></p>${longList(losses, 12)}</div>
<dl id="answers">${rows}</dl>`;
}
