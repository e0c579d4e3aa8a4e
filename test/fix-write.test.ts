// fix --write changes every file or none, whatever stops it.
import fs from 'node:fs';
import { join, relative } from 'node:path';
import { buildSync } from 'esbuild';
import { execa } from 'execa';
import { dump } from 'js-yaml';
import { afterEach, expect, test, vi } from 'vitest';
import { resolveSettings } from '../src/config/settings.ts';
import { Draft } from '../src/fix/draft.ts';
import { fixChart } from '../src/library/fix.ts';
import * as running from '../src/library/run.ts';
import * as files from '../src/report/files.ts';
import { toFindings } from '../src/verdict/findings.ts';
import { chart, crd, WIDGETS } from './support/charts.ts';
import { folder, write } from './support/cli.ts';
import { quietHost } from './support/programs.ts';

afterEach(() => vi.restoreAllMocks());

const BEFORE = { 'crds/a.yaml': 'work\n', 'my "values" $HOME.yaml': 'old\n', 'z/b.yaml': 'old b\n' };
const EDITS = {
  'crds/a.yaml': null,
  'my "values" $HOME.yaml': 'new\n',
  'templates/new/a.yaml': 'work, moved\n',
  'z/b.yaml': 'new b\n',
};
const AFTER = Object.fromEntries(Object.entries(EDITS).filter(([, text]) => text !== null));
const CALLS = ['mkdirSync', 'writeFileSync', 'chmodSync', 'linkSync', 'renameSync'];

/** Every file, hidden ones too, and every folder. */
function contentsOf(dir) {
  const paths = fs.readdirSync(dir, { recursive: true }).map((path) => join(dir, path));
  return Object.fromEntries(
    paths.map((path) => [relative(dir, path), fs.statSync(path).isFile() ? fs.readFileSync(path, 'utf8') : null]),
  );
}

const draftIn = (dir) =>
  Object.entries(EDITS).reduce((draft, [path, text]) => draft.with(join(dir, path), text), new Draft());

test('every edit is made, and nothing else is left', async () => {
  const dir = folder(BEFORE);
  await draftIn(dir).write();
  expect(contentsOf(dir)).toEqual(contentsOf(folder(AFTER)));
});

test.each([0o755, 0o600, 0o444, 0o666])('a file keeps its mode, %d', async (mode) => {
  const dir = folder(BEFORE);
  fs.chmodSync(join(dir, 'z/b.yaml'), mode);
  await draftIn(dir).write();
  expect(fs.statSync(join(dir, 'z/b.yaml')).mode & 0o777).toBe(mode);
});

/** Runs `act` in place of the call that is the nth to change the disk. */
function atCall(nth, act) {
  let calls = 0;
  for (const name of CALLS) {
    const real = fs[name];
    vi.spyOn(fs, name).mockImplementation((...args) => (++calls === nth ? act(name, real, args) : real(...args)));
  }
}

test('a full disk or a read-only folder, at any call, changes nothing', async () => {
  const untouched = contentsOf(folder(BEFORE));
  let nth = 0;
  for (let failure = true; failure; ) {
    const dir = folder(BEFORE);
    atCall(++nth, (name, real, [path]) => {
      if (name === 'writeFileSync') real(path, 'ha');
      throw new Error(`ENOSPC: no space left on device, write '${path}'`);
    });
    failure = await draftIn(dir)
      .write()
      .catch((error) => error);
    vi.restoreAllMocks();
    if (!failure) break;
    expect(failure.message).toMatch(
      /^could not \w+ \/.*\.yaml: ENOSPC: no space left on device\. No file was changed\.$/,
    );
    expect(contentsOf(dir)).toEqual(untouched);
  }
  expect(nth).toBeGreaterThan(10);
});

test.each([
  ['saved', (dir) => write(dir, { 'z/b.yaml': 'saved\n' })],
  ['saved, though the patch removes it', (dir) => write(dir, { 'crds/a.yaml': 'more work\n' })],
  ['deleted', (dir) => fs.rmSync(join(dir, 'z/b.yaml'))],
  ['made, and is not text', (dir) => write(dir, { 'templates/new/a.yaml': Buffer.from([0xff]) })],
  [
    'turned into a symlink',
    (dir) => {
      fs.renameSync(join(dir, 'z/b.yaml'), join(dir, 'z/c.yaml'));
      fs.symlinkSync('c.yaml', join(dir, 'z/b.yaml'));
    },
  ],
])('no file is edited if one was %s during the trials', async (_title, change) => {
  const dir = folder(BEFORE);
  const draft = draftIn(dir);
  change(dir);
  const changed = contentsOf(dir);
  await expect(draft.write()).rejects.toThrow(/changed while the trials ran.*No file was changed/);
  expect(contentsOf(dir)).toEqual(changed);
});

test('a file that is saved while the others are written stays as it was saved', async () => {
  const dir = folder(BEFORE);
  const rename = fs.renameSync;
  vi.spyOn(fs, 'renameSync').mockImplementationOnce((from, to) => {
    rename(from, to);
    write(dir, { swap: 'saved\n' });
    rename(join(dir, 'swap'), join(dir, 'z/b.yaml'));
  });
  await expect(draftIn(dir).write()).rejects.toThrow('changed while the trials ran');
  expect(contentsOf(dir)).toEqual(contentsOf(folder({ ...BEFORE, 'z/b.yaml': 'saved\n' })));
});

const KILLED = `
import fs from 'node:fs';
import { writeAllOrNone } from '../src/fix/write.ts';
const [nth, changes] = process.argv.slice(2).map((text) => JSON.parse(text));
let calls = 0;
for (const name of ${JSON.stringify(CALLS)}) {
  const real = fs[name];
  fs[name] = (...args) => {
    real(...args);
    if (++calls === nth) process.kill(-process.pid, 'SIGKILL');
  };
}
await writeAllOrNone(changes);
`;

test('a kill of the whole process group, after any call, changes nothing', async () => {
  const script = join(folder(), 'killed.mjs');
  buildSync({
    stdin: { contents: KILLED, resolveDir: import.meta.dirname },
    banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
    bundle: true,
    platform: 'node',
    format: 'esm',
    outfile: script,
  });
  const untouched = contentsOf(folder(BEFORE));
  const killAt = async (nth) => {
    const dir = folder(BEFORE);
    const changes = Object.entries(EDITS).map(([path, after]) => ({
      path: join(dir, path),
      before: BEFORE[path] ?? null,
      after,
    }));
    const args = [script, String(nth), JSON.stringify(changes)];
    const { signal } = await execa(process.execPath, args, { detached: true, reject: false });
    return { nth, dir, signal };
  };
  let last = await killAt(1);
  while (last.signal) {
    const { dir, nth } = last;
    await vi.waitFor(() => expect(contentsOf(dir)).toEqual(untouched), { timeout: 20_000 });
    last = await killAt(nth + 1);
  }
  expect(last.nth).toBeGreaterThan(10);
  expect(contentsOf(last.dir)).toEqual(contentsOf(folder(AFTER)));
});

/** Runs fix --write on a chart whose one error any edit cures. */
async function fixIn(dir, reportDir) {
  const trial = { id: 't', manager: 'helm', policy: 'default', scenario: 'uninstall', verdict: 'pass', reason: null };
  const hit = { rule: 'crd-deleted', severity: 'error', cause: 'not-kept', crd: WIDGETS, remedy: '', trial: 't' };
  vi.spyOn(files, 'writeReport').mockResolvedValue();
  vi.spyOn(running, 'runChart').mockImplementation(async ({ edits }) => ({
    trials: [trial],
    problems: [],
    findings: toFindings(Object.keys(edits).length > 0 ? [] : [hit], []),
    crdChanges: [],
    gate: {},
  }));
  return fixChart(await resolveSettings(join(dir, 'demo'), { from: 'none' }), quietHost, { write: true, reportDir });
}

test('the patch is saved before a file is edited, and the error says where', async () => {
  const [dir, reportDir] = [folder(chart('demo', { 'templates/crd.yaml': crd() })), folder()];
  vi.spyOn(fs, 'renameSync').mockImplementation(() => {
    throw new Error('EACCES: permission denied');
  });
  await expect(fixIn(dir, reportDir)).rejects.toThrow(`No file was changed. The patch is in ${reportDir}/fix.patch.`);
  expect(fs.readFileSync(join(reportDir, 'fix.patch'), 'utf8')).toContain('+    helm.sh/resource-policy: keep');
});

test('no file is edited if the patch cannot be saved', async () => {
  const dir = folder(chart('demo', { 'templates/crd.yaml': crd() }));
  await expect(fixIn(dir, folder({ 'fix.patch/in-the-way': '' }))).rejects.toThrow('could not write');
  expect(fs.readFileSync(join(dir, 'demo/templates/crd.yaml'), 'utf8')).toBe(dump(crd()));
});

test('a symlink stays one, and the file behind it is edited', async () => {
  const dir = folder({ ...chart('demo'), 'config/crd.yaml': crd() });
  fs.symlinkSync('../../config/crd.yaml', join(dir, 'demo/templates/crd.yaml'));
  await fixIn(dir);
  expect(fs.readlinkSync(join(dir, 'demo/templates/crd.yaml'))).toBe('../../config/crd.yaml');
  expect(fs.readFileSync(join(dir, 'config/crd.yaml'), 'utf8')).toContain('resource-policy: keep');
});
