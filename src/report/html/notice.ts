import { type Markup, markup } from '../markup.ts';
import { NOTICE_TITLE, type Notice } from '../notice.ts';
import { noticeMarkdown } from '../notice-markdown.ts';
import { aside, copyable, copyButton, list } from './parts.ts';

export function noticeSection(notice: Notice): Markup {
  const groups = notice.groups.map(({ managers, advice }) => {
    const parts = advice.map(
      ({ text, commands }) => markup`<p>${text}</p>${commands.length > 0 && copyable(commands.join('\n'))}`,
    );
    return markup`<h3>With ${managers}</h3>${parts}`;
  });
  const hasCommands = notice.groups.some(({ advice }) => advice.some(({ commands }) => commands.length > 0));
  return markup`<section id="notice"><h2>${NOTICE_TITLE} ${copyButton('Copy as Markdown', noticeMarkdown(notice))}</h2>
${list(notice.paths)}${aside(notice.hint)}${aside(hasCommands && "These commands are for your users' own clusters, and act on the current kubeconfig.")}${groups}</section>`;
}
