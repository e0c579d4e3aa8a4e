// The bundle holds these as text, and reads no file: see scripts/bundle.ts.
import { readFileSync } from 'node:fs';

export const SCRIPT = readFileSync(new URL('browser/script.js', import.meta.url), 'utf8');
export const STYLE = readFileSync(new URL('browser/style.css', import.meta.url), 'utf8');
