import { type Markup, markup } from '../markup.ts';
import { type Advice, commandsIn, NOTICE_TITLE, type Notice } from '../notice.ts';
import { noticeMarkdown } from '../notice-markdown.ts';
import { aside, copyable, copyButton, list } from './parts.ts';

export function noticeSection(notice: Notice): Markup {
  const way = ({ text, commands }: Advice): Markup =>
    markup`<p>${text}</p>${commands.length > 0 && copyable(commands.join('\n'))}`;
  const topics = notice.topics.map(({ title, causes }) => {
    const parts = causes.map(({ reason, items, advice }) => markup`<p>${reason}</p>${list(items)}${advice.map(way)}`);
    return markup`<h3>${title}</h3>${parts}`;
  });
  const hasCommands = commandsIn(notice.topics).length > 0;
  return markup`<section id="notice"><h2>${NOTICE_TITLE} ${copyButton('Copy as Markdown', noticeMarkdown(notice))}</h2>
${list(notice.paths)}${aside(hasCommands && "These commands are for your users' own clusters, and act on the current kubeconfig.")}${topics}${aside(notice.closing)}</section>`;
}
