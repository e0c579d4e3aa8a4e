import { chmodSync, cpSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { CLI, ROOT } from '../../scripts/seatrial.ts';
import { commit, ENV, folder, git } from '../../test/support/cli.ts';

const PAGE = readFileSync(join(ROOT, 'docs/tutorial.md'), 'utf8');
const BLOCKS = [...PAGE.matchAll(/^```(\w*)\n(.*?)^```/gms)].map(([, language, text]) => ({ language, text }));

/** Where lines break depends on the terminal. */
const words = (text) => text.trim().replace(/\s+/g, ' ');

function clone() {
  const dir = folder();
  for (const path of ['examples', '.gitignore']) cpSync(join(ROOT, path), join(dir, path), { recursive: true });
  return commit(dir, {});
}

function pathWithSeatrial() {
  const bin = folder({ seatrial: `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` });
  chmodSync(join(bin, 'seatrial'), 0o755);
  return `${bin}${delimiter}${process.env.PATH}`;
}

// Each line of an sh block is a command. It exits 0, unless a comment says otherwise. A text block is a part of what the
// last command printed.
test("the tutorial's commands print what it says, and leave the clone as it was", async () => {
  expect(new Set(BLOCKS.map(({ language }) => language))).toEqual(new Set(['sh', 'text']));
  const env = { ...ENV, PATH: pathWithSeatrial() };
  let cwd = clone();
  let printed = '';
  const quotes = [];
  for (const { language, text } of BLOCKS) {
    if (language === 'text') {
      quotes.push({ text, printed });
      continue;
    }
    for (const line of text.trim().split('\n')) {
      if (line.startsWith('cd ')) {
        cwd = join(cwd, line.slice('cd '.length));
        continue;
      }
      const { exitCode, stdout, all } = await execa('sh', ['-c', line], { cwd, env, reject: false, all: true });
      expect(exitCode, `${line}\n${all}`).toBe(Number(/# exits (\d)$/.exec(line)?.[1] ?? 0));
      printed = stdout;
    }
  }
  for (const quote of quotes) expect(words(quote.printed)).toContain(words(quote.text));
  expect(git(cwd, 'status', '--porcelain')).toBe('');
});
