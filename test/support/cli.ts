import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa, execaSync } from 'execa';
import { dump } from 'js-yaml';
import { afterAll } from 'vitest';
import { CLI } from '../../scripts/seatrial.ts';

const made = [];
export function removeFolders() {
  for (const dir of made.splice(0)) rmSync(dir, { recursive: true, force: true });
}
afterAll(removeFolders);

/** A new folder with these files. An object is written as YAML. */
export function folder(files = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'seatrial-test-')));
  made.push(dir);
  return write(dir, files);
}

export function write(dir, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), typeof content === 'string' || Buffer.isBuffer(content) ? content : dump(content));
  }
  return dir;
}

/** No test may reach a real download site, or take its bearings from the workflow that runs the tests. */
export const ENV = {
  SEATRIAL_DOWNLOAD_MIRROR: 'http://127.0.0.1:9',
  SEATRIAL_DOWNLOAD_RETRY_SECONDS: '0',
  GITHUB_BASE_REF: '',
  GITHUB_REF_NAME: '',
  GITHUB_WORKSPACE: '',
};

export function start(args, options = {}) {
  return execa(process.execPath, [CLI, ...args], {
    reject: false,
    all: true,
    ...options,
    env: { ...ENV, ...options.env },
  });
}

/** Runs a command that prints JSON. */
export async function ask(args, options) {
  const result = await start([...args, '--format=json'], options);
  if (result.exitCode > 1) throw new Error(result.all);
  return JSON.parse(result.stdout);
}

export function reportIn(dir) {
  const file = join(dir, 'report.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

/** Runs trials, on a local control plane unless the arguments name another cluster. */
export async function run(args, options) {
  const dir = folder();
  const { exitCode, stdout, stderr, all } = await start(
    ['run', '--cluster=local', '--jobs=1', `--report-dir=${dir}`, ...args],
    options,
  );
  const report = reportIn(dir);
  const trial = (id) => report.trials.find((entry) => entry.id === id);
  const rules = (...severities) =>
    report.findings.filter(({ severity }) => severities.includes(severity)).map(({ rule }) => rule);
  return { exitCode, stdout, stderr, all, dir, report, trial, rules };
}

export function git(cwd, ...args) {
  const identity = [
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
    '-c',
    'tag.gpgsign=false',
  ];
  return execaSync('git', [...identity, ...args], { cwd }).stdout;
}

export function commit(cwd, files, ...tags) {
  write(cwd, files);
  if (!existsSync(join(cwd, '.git'))) git(cwd, 'init', '-q', '-b', 'main');
  git(cwd, 'add', '-A');
  git(cwd, 'commit', '-q', '--allow-empty', '-m', 'change');
  for (const tag of tags) git(cwd, 'tag', tag);
  return cwd;
}
