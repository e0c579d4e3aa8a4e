import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/seatrial.ts';

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const within = (dir) => readdirSync(join(ROOT, dir)).map((name) => `${dir}/${name}`);
export const blocks = (page) => [...read(page).matchAll(/^```yaml\n(.*?)^```/gms)].map(([, text]) => text);

export const PAGES = ['README.md', 'CONTRIBUTING.md', ...within('docs')];
export const WORKFLOWS = [
  ...within('.github/workflows').map(read),
  ...PAGES.flatMap(blocks).filter((text) => /^jobs:/m.test(text)),
  `on: push\njobs:\n  readme:\n    runs-on: ubuntu-latest\n    steps:\n${blocks('README.md')[0].replace(/^(?=.)/gm, '      ')}`,
];
