// The bundle holds these as text, and reads no file: see scripts/bundle.ts.
import { readFileSync } from 'node:fs';
import { Marked } from 'marked';

export const SCRIPT = readFileSync(new URL('browser/script.js', import.meta.url), 'utf8');
export const STYLE = readFileSync(new URL('browser/style.css', import.meta.url), 'utf8');

const rulesPage = readFileSync(new URL('../../../docs/rules.md', import.meta.url), 'utf8');
const markdown = new Marked();

/** Each rule's section of docs/rules.md: its opening as Markdown, and the whole as HTML. */
export const RULE_DOCS: Record<string, { opening: string; html: string }> = Object.fromEntries(
  rulesPage.split(/^(?=#{2,3} )/m).flatMap((section) => {
    const [, rule, body = ''] = /^### (\S+)\n(.*)/s.exec(section) ?? [];
    // Its links are to files that a report does not have beside it.
    const text = body.replace(/\[([^\]]+)\]\([^)]+\)/g, '$1').trim();
    const [opening = ''] = text.split('\n\n');
    const html = markdown.parse(text, { async: false });
    return rule ? [[rule, { opening: opening.replaceAll('\n', ' '), html }]] : [];
  }),
);
