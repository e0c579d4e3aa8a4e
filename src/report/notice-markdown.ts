import { codeBlock, text, within } from './markdown-text.ts';
import type { Notice } from './notice.ts';

/** The notice as it goes into release notes. */
export function noticeMarkdown({ paths, groups, hint }: Notice, budget = Number.POSITIVE_INFINITY): string {
  const advice = groups.flatMap(({ managers, advice: entries }) =>
    entries.map(({ text: sentence, commands }, index) =>
      [index === 0 && `**With ${text(managers)}**`, text(sentence), commands.length > 0 && codeBlock('sh', commands)]
        .filter(Boolean)
        .join('\n\n'),
    ),
  );
  const parts = [paths.map((path) => `- ${text(path)}`).join('\n'), hint ?? '', ...advice];
  return within(budget, parts.filter(Boolean), '\n\n');
}
