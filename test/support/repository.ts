import { posix } from 'node:path';
import { execaSync } from 'execa';
import { dump } from 'js-yaml';
import { folder, git } from './cli.ts';

/**
 * A repository made in one go, with main checked out. Each commit is [files, tags, {branch, date}]; a file that is null
 * is removed. Commits are a day apart unless dated, and a new branch leaves from main.
 */
export function repository(commits) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const tips = {};
  let time = Date.parse('2015-01-01') / 1000;
  const stream = commits.flatMap(([files, tags = [], { branch = 'main', date } = {}], index) => {
    time = date ? Date.parse(date) / 1000 : time + 86_400;
    const parent = tips[branch] ?? tips.main;
    tips[branch] = `:${index + 1}`;
    return [
      `commit refs/heads/${branch}\nmark ${tips[branch]}\ncommitter test <test@example.com> ${time} +0000\n${data('change')}`,
      parent ? `from ${parent}\n` : '',
      ...Object.entries(files).map(([path, content]) =>
        content === null
          ? `D ${path}\n`
          : `M 100644 inline ${posix.normalize(path)}\n${data(typeof content === 'string' ? content : dump(content))}`,
      ),
      ...[tags].flat().map((tag) => `reset refs/tags/${String(tag)}\nfrom ${tips[branch]}\n`),
    ];
  });
  const dir = folder();
  git(dir, 'init', '-q', '-b', 'main');
  execaSync('git', ['fast-import', '--quiet'], { cwd: dir, input: stream.join('') });
  git(dir, 'reset', '-q', '--hard');
  return dir;
}
