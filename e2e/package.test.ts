import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { beforeAll, expect, test } from 'vitest';
import { ROOT } from '../scripts/seatrial.ts';
import { hostCharts } from '../test/support/chart-host.ts';
import { ENV, folder, git, reportIn, write } from '../test/support/cli.ts';
import { awaitProcess, processesUnder } from '../test/support/processes.ts';
import { bumped, CHARTS } from './bumps.ts';
import { stage } from './cases.ts';
import { projectWithPackage } from './installed.ts';

let cwd;
beforeAll(async () => {
  cwd = await projectWithPackage();
  stage('templates-to-crds-dir', cwd);
});

const start = (program, args, env = {}) =>
  execa(program, args, { cwd, env: { ...ENV, ...env }, reject: false, all: true });
const tsc = (...args) =>
  start(join(ROOT, 'node_modules/.bin/tsc'), ['--strict', '--module', 'nodenext', '--target', 'es2022', ...args]);
const script = (text, env) =>
  start(
    process.execPath,
    ['--input-type=module', '-e', `import { BadInput, inspect, plan, run } from 'seatrial';\n${text}`],
    env,
  );

test('the command is installed, with no dependency', async () => {
  const { exitCode, all } = await start(join(cwd, 'node_modules/.bin/seatrial'), ['plan', 'to', '--from=from']);
  expect([exitCode, all]).toEqual([0, expect.stringContaining('default/helm:default/upgrade')]);
  expect(readdirSync(join(cwd, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['seatrial']);
});

test('a script gets a typed report; the library prints nothing, leaves nothing, and lets the script end', async () => {
  write(cwd, {
    'check.ts': `import { type Report, run } from 'seatrial';

const report: Report = await run({
  chart: 'to',
  from: 'from',
  cluster: 'local', jobs: 1, signal: new AbortController().signal,
  trial: ['default/helm:default/upgrade'],
});
const causes: string[] = report.findings.map(({ rule, cause }) => rule + ' ' + cause);
console.log(report.verdict, causes.join());
`,
  });
  expect(await tsc('check.ts')).toMatchObject({ exitCode: 0, all: '' });
  const [before, tmp] = [readdirSync(cwd), folder()];
  expect(await start(process.execPath, ['check.js'], { TMPDIR: tmp })).toMatchObject({
    exitCode: 0,
    all: 'fail crd-deleted moved-to-crds-dir',
  });
  expect([readdirSync(cwd), readdirSync(tmp), processesUnder(tmp)]).toEqual([before, [], []]);
});

test('check gives a typed report of the repository that the script runs in, and leaves nothing', {
  tags: 'slow',
}, async () => {
  write(cwd, {
    'bump.ts': `import { type CheckOptions, type CheckReport, check } from 'seatrial';

const options: CheckOptions = { base: 'HEAD~', paths: ['ops'], cluster: 'local', jobs: 1 };
const { verdict, releases, destroyed }: CheckReport = await check(options);
console.log(verdict, releases.map(({ after }) => after?.version).join(), destroyed.crds.join());
`,
  });
  expect(await tsc('bump.ts')).toMatchObject({ exitCode: 0, all: '' });
  const host = await hostCharts({ main: [CHARTS.main[0], CHARTS.main[2]] });
  const [repository, tmp] = [bumped('sourceRef', 'a bump that deletes a CRD', host.url), folder()];
  const options = { cwd: repository, env: { ...ENV, TMPDIR: tmp }, reject: false, all: true };
  expect(await execa(process.execPath, [join(cwd, 'bump.js')], options).finally(() => host.stop())).toMatchObject({
    exitCode: 0,
    all: 'fail 2.0.0 gadgets.example.com',
  });
  expect([git(repository, 'status', '--porcelain'), readdirSync(tmp), processesUnder(tmp)]).toEqual(['', [], []]);
});

test("the types refuse what is wrong, and need neither Node's nor the DOM's", async () => {
  const wrong = [
    "(await run({ chart: 'to' })).verdikt;",
    "(await run({ chart: 'to' })).findings[0].rule === 'no-such-rule';",
    "(await run({ chart: 'charts/*' })).findings;",
    "(await run({ chart: 'to', changedSince: 'auto' })).findings;",
    "(await plan({ chart: 'to', shards: 2 })).trials[0].verdict;",
    "(await inspect({ chart: 'to' })).trials;",
    "run({ chart: 'to', clutser: 'local' });",
    "run({ chart: 'to', cluster: 'minikube' });",
    "run({ chart: 'to', shards: 2 });",
    "run({ from: 'from' });",
    "(await fix({ chart: 'to', write: true })).verdict;",
    "(await check()).releases[0].status === 'bumped';",
    "check({ chart: 'to' });",
    "check({ paths: 'ops' });",
  ];
  write(cwd, { 'wrong.ts': [...wrong, "import { check, fix, inspect, plan, run } from 'seatrial';"].join('\n') });
  const { stdout } = await tsc('--noEmit', '--lib', 'es2022', 'wrong.ts');
  expect(stdout.match(/^\S+\(\d+/gm), stdout).toEqual(wrong.map((_line, index) => `wrong.ts(${index + 1}`));
});

test('plan and inspect give what the commands print', async () => {
  const { stdout, all } = await script(`const options = { chart: 'to', from: 'from' };
    console.log(JSON.stringify([await plan(options), await inspect(options)]));`);
  for (const [index, command] of ['plan', 'inspect'].entries()) {
    const printed = await start(join(cwd, 'node_modules/.bin/seatrial'), [
      command,
      'to',
      '--from=from',
      '--format=json',
    ]);
    const [ours, theirs] = [JSON.parse(stdout)[index], JSON.parse(printed.stdout)];
    for (const key of ['chart', 'modes', command === 'plan' ? 'trials' : 'findings']) {
      expect(ours[key], all).toBeDefined();
      expect(ours[key]).toEqual(theirs[key]);
    }
  }
});

test('bad input is a BadInput that says what is wrong, and leaves no earlier report', async () => {
  const reports = folder({ 'report.json': '{}' });
  const { all } = await script(`for (const options of [
    undefined, 'to', { chart: 'nowhere', cluster: 'local' }, { chart: 'to', clutser: 'local' }, { chart: 'to', format: 'json' },
    { chart: 'to', jobs: 0 }, { chart: 'to', cluster: 'minikube', reportDir: '${reports}' },
  ]) await run(options).catch((error) => console.log(error instanceof BadInput, error.message));`);
  expect(all.split('\n')).toEqual(
    [
      /^true run: expected options that name a chart/,
      /^true run: expected options that name a chart/,
      /^true .*nowhere/,
      /^true run: unknown option "clutser".* cluster,/,
      /^true run: unknown option "format"/,
      /^true jobs: expected a whole number/,
      /^true cluster: expected one of auto, kind, local, existing/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(existsSync(join(reports, 'report.json'))).toBe(false);
});

test("an abort before there are trials rejects with the signal's reason", async () => {
  const tmp = folder();
  const { all, exitCode } = await script(
    `for (const call of [run, plan, inspect])
      for (const signal of [AbortSignal.abort(), AbortSignal.timeout(20)])
        await call({ chart: 'to', from: 'from', cluster: 'local', signal }).catch((error) => console.log(error === signal.reason));`,
    { TMPDIR: tmp },
  );
  expect([exitCode, all.split('\n')]).toEqual([0, Array(6).fill('true')]);
  expect([readdirSync(tmp), processesUnder(tmp)]).toEqual([[], []]);
});

test('an abort among the trials gives a partial report, and leaves nothing', async () => {
  const [tmp, reports] = [folder(), folder()];
  const child = script(
    `const controller = new AbortController();
    process.on('SIGUSR2', () => controller.abort(new Error('enough')));
    const report = await run({ chart: 'to', from: 'from', cluster: 'local', jobs: 1, reportDir: '${reports}', signal: controller.signal });
    console.log(report.verdict, report.gate.exitStatus);`,
    { TMPDIR: tmp },
  );
  await awaitProcess(tmp, /helm install /);
  child.kill('SIGUSR2');
  expect(await child).toMatchObject({ exitCode: 0, all: 'inconclusive 3' });
  expect(reportIn(reports).problems).toEqual(['enough']);
  expect([readdirSync(tmp), processesUnder(tmp)]).toEqual([[], []]);
});
