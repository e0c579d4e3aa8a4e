import { createHash } from 'node:crypto';
import { Markup, markup } from '../markup.ts';
import { SCRIPT, STYLE } from './assets.ts';

/** One page that needs nothing else, and that may load or run nothing but its own script. */
export function page(title: string, body: Markup): string {
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(SCRIPT).digest('base64')}'`;
  return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}</title><style>${new Markup(STYLE)}</style>
${body}
<script type="module">${new Markup(SCRIPT)}</script></html>\n`.source;
}
