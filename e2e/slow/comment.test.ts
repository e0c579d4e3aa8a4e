import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { commentBody } from '../../src/action/comment-body.ts';
import { toMarkdown } from '../../src/report/markdown.ts';
import { startAction, WORKFLOW_TOKEN } from '../../test/support/action.ts';
import { chart } from '../../test/support/charts.ts';
import { folder } from '../../test/support/cli.ts';
import { BOT, person, startGitHub } from '../../test/support/github.ts';
import { recorded, reportOf } from '../../test/support/recordings.ts';
import { hostileReport } from '../../test/support/reports.ts';
import { proxyEnv, startProxy } from '../../test/support/servers.ts';

const HEAD = 'c0ffee'.padEnd(40, '0');
const PULL = { pull_request: { number: 7, head: { sha: HEAD } } };
const FAILING = await reportOf(recorded('losses'));
const PASSING = await reportOf(recorded('habits', 'default/helm:default/upgrade'));

/** `merge` gives a report without a cluster. */
async function step(github, { report = FAILING, inputs, event = PULL, env, matrix, files } = {}) {
  const cwd = folder({
    'in/report.json': JSON.stringify(report),
    'event.json': typeof event === 'string' ? event : JSON.stringify(event),
    ...files,
  });
  const runner = {
    ...proxyEnv(),
    GITHUB_API_URL: github.url,
    GITHUB_SERVER_URL: github.url,
    GITHUB_REPOSITORY: 'acme/charts',
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: join(cwd, 'event.json'),
    GITHUB_WORKFLOW_REF: 'acme/charts/.github/workflows/chart.yml@refs/pull/7/merge',
    GITHUB_JOB: 'trials',
    GITHUB_ACTION: '__acme_seatrial',
    GITHUB_RUN_ID: '42',
  };
  const action = startAction(
    { command: 'merge', reports: 'in', comment: 'true', ...inputs },
    { cwd, matrix, env: { ...runner, ...env } },
  );
  const { exitCode, all } = await action.main;
  const said = all.match(/^::(notice|warning) title=seatrial::.*/gm) ?? [];
  return { exitCode, all, said, cwd, outputs: action.outputs() };
}

const bodies = ({ comments }) => comments.map(({ body }) => body);

/** Answers the first `times` requests of a method. */
function first(times, wanted, answer) {
  let left = times;
  return (method, usual) => (method === wanted && left-- > 0 ? answer(usual) : undefined);
}

describe.concurrent('comment: true', () => {
  test('posts the report, and a later run edits it', async () => {
    using github = await startGitHub();
    expect(await step(github)).toMatchObject({ exitCode: 1, said: [] });
    expect(bodies(github)).toEqual([expect.stringMatching(/^<!-- seatrial \w+ -->\n\n❌.*crd-deleted/s)]);
    expect(bodies(github)[0]).toContain(`/acme/charts/actions/runs/42), in the job \` trials \`, on ${HEAD}`);
    expect(await step(github, { report: PASSING })).toMatchObject({ exitCode: 0, said: [] });
    expect(github.comments).toEqual([{ id: 1, user: BOT, body: expect.stringContaining('passes 1 trial') }]);
  });

  test('gives each leg, job, step and workflow its own comment', async () => {
    using github = await startGitHub();
    const others = [
      { matrix: { values: 'ha', helm: 4 } },
      { matrix: { values: 'small', helm: 4 } },
      { inputs: { 'comment-key': 'mine' } },
      { env: { GITHUB_JOB: 'other' } },
      { env: { GITHUB_ACTION: '__acme_seatrial_2' } },
      { env: { GITHUB_WORKFLOW_REF: 'acme/charts/.github/workflows/other.yml@refs/pull/7/merge' } },
      {},
    ];
    for (const other of [...others, others[0]]) await step(github, other);
    expect(github.comments).toHaveLength(others.length);
    expect(bodies(github)[0]).toContain('` trials (ha, 4) `');
  });

  test('gives each chart and Helm its own comment, whatever its version, and says when there is no report', async () => {
    using github = await startGitHub();
    const runs = [['a-1.0.0.tgz'], ['a-1.1.0-rc.1.tgz'], ['b-1.0.0.tgz'], ['b-1.0.0.tgz', '3']];
    for (const [file, helm = ''] of runs) {
      const inputs = { command: 'run', chart: file, 'helm-version': helm, timeout: 'never' };
      expect((await step(github, { inputs })).exitCode).toBe(2);
    }
    expect(bodies(github)).toEqual(Array(3).fill(expect.stringContaining('stopped before it could judge')));
  });

  test('does not leave a pass standing after a run that gave no report', async () => {
    using github = await startGitHub();
    await step(github, { report: PASSING });
    expect((await step(github, { inputs: { reports: 'nowhere' } })).exitCode).toBeGreaterThan(1);
    expect(bodies(github)).toEqual([expect.stringContaining('stopped before it could judge')]);
  });

  test("finds its comment on the third page, and leaves alone others' that hold the marker", async () => {
    using earlier = await startGitHub();
    await step(earlier);
    const [body] = bodies(earlier);
    const others = [
      { user: person('copier'), body },
      { user: { login: 'digest[bot]', type: 'Bot' }, body: `> ${body}` },
      { user: null, body },
      ...Array.from({ length: 220 }, () => ({ user: person('talker'), body: 'LGTM' })),
    ];
    using github = await startGitHub({ comments: [...others, { user: BOT, body }] });
    await step(github, { report: PASSING });
    expect(bodies(github)).toEqual([...others.map((other) => other.body), expect.stringContaining('passes 1 trial')]);
  });

  test("edits, with a person's token, that person's comment alone", async () => {
    using github = await startGitHub();
    const inputs = { 'github-token': 'ghp_maintainer' };
    await step(github);
    await step(github, { inputs });
    await step(github, { inputs, report: PASSING });
    expect(github.comments).toMatchObject([
      { user: BOT, body: expect.stringContaining('crd-deleted') },
      { user: person('maintainer'), body: expect.stringContaining('passes 1 trial') },
    ]);
  });

  test.each([
    ['issue_comment', { issue: { number: 7, pull_request: {} } }],
    ['workflow_run', { workflow_run: { pull_requests: [PULL.pull_request] } }],
  ])('finds the pull request of %s', async (_name, event) => {
    using github = await startGitHub();
    await step(github, { event });
    expect(github.comments).toHaveLength(1);
  });

  test("asks for a fork's pull request, which workflow_run does not list", async () => {
    const pulls = [
      { number: 6, head: { sha: 'other' } },
      { number: 7, head: { sha: 'tried' } },
    ];
    using github = await startGitHub({
      intercept: () => (github.requests.at(-1).endsWith('/pulls') ? [200, pulls] : undefined),
    });
    const run = {
      event: 'pull_request',
      repository: { id: 1 },
      head_repository: { owner: { login: 'fork' } },
      head_branch: 'bump',
      head_sha: 'tried',
      pull_requests: [{ number: 3, base: { repo: { id: 2 } } }],
    };
    await step(github, { event: { workflow_run: run } });
    expect(github.comments).toHaveLength(1);
  });

  const spent = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.ceil(Date.now() / 1000) + 3000) };
  test.each([
    ['a push', { event: {}, env: { GITHUB_EVENT_NAME: 'push' } }, /^::notice.*this push event has no pull request/],
    ['an issue', { event: { issue: { number: 7 } } }, /^::notice.*has no pull request/],
    ['a fork', { inputs: { 'github-token': 'ghs_fork' } }, /^::notice.*pull-requests: write.*not accessible/],
    ['no token', { inputs: { 'github-token': '' } }, /^::notice.*github-token is empty/],
    ['a hidden repository', { env: { GITHUB_REPOSITORY: 'acme/hidden' } }, /^::notice.*cannot write/],
    ['a bad token', { inputs: { 'github-token': 'expired' } }, /^::warning.*does not accept github-token/],
    ['a damaged event', { event: '{' }, /^::warning.*Could not comment/],
    ['an outage', { intercept: () => [503, { message: 'Unavailable' }] }, /^::warning.*Unavailable/],
    [
      'a rate limit that lasts',
      { intercept: () => [403, { message: 'API rate limit exceeded' }, spent] },
      /^::warning.*rate limit for \d+ min more/,
    ],
  ])('says why not, and passes the gate all the same, for %s', async (_name, { intercept, ...options }, words) => {
    using github = await startGitHub({ intercept });
    expect(await step(github, { ...options, report: PASSING })).toMatchObject({
      exitCode: 0,
      outputs: { gate: 'passed', verdict: 'pass' },
      said: [expect.stringMatching(words)],
    });
    expect(github.comments).toEqual([]);
  });

  test('still fails the gate where the server is gone', async () => {
    const github = await startGitHub();
    github[Symbol.dispose]();
    expect(await step(github)).toMatchObject({ exitCode: 1, said: [expect.stringMatching(/^::warning/)] });
  });

  test.each([
    ['a secondary rate limit', () => [403, { message: 'secondary rate limit' }, { 'retry-after': '1' }]],
    ['a 429', () => [429, { message: 'Too Many Requests' }, { 'retry-after': '1' }]],
    ['an error for a write that went through', (usual) => usual() && [502, { message: 'Bad Gateway' }]],
  ])('leaves one comment after %s', async (_name, answer) => {
    using github = await startGitHub({ intercept: first(1, 'POST', answer) });
    expect((await step(github)).said).toEqual([]);
    expect(github.comments).toHaveLength(1);
  });

  test('adds a comment where its own was deleted meanwhile', async () => {
    using github = await startGitHub({ intercept: first(1, 'PATCH', () => void github.comments.pop()) });
    await step(github);
    await step(github);
    expect(github.comments).toMatchObject([{ id: 2 }]);
  });

  test('goes through the proxy', async () => {
    using github = await startGitHub();
    using proxy = await startProxy(github.port);
    await step(github, { env: { ...proxyEnv(proxy.url), GITHUB_API_URL: 'http://github.invalid' } });
    expect(proxy.asked).toContain('github.invalid:80');
    expect(github.comments).toHaveLength(1);
  });

  test("keeps a chart's text from mentioning anyone, and keeps prepare to itself", async () => {
    using github = await startGitHub();
    await step(github, { report: hostileReport(), matrix: { name: '` @octocat\n\n<img src=x>' } });
    const [body] = bodies(github);
    expect(body).toContain('octocat');
    expect(marked.parse(body).replace(/<code[^]*?<\/code>/g, '')).not.toMatch(/@octocat|<img|<script/);

    await step(github, { report: { ...FAILING, rerun: [...FAILING.rerun, '--prepare=login hunter2'] } });
    expect(bodies(github)[1]).not.toContain('hunter2');
  });

  test("keeps a very large report within GitHub's limit", async () => {
    using github = await startGitHub();
    const report = structuredClone(FAILING);
    const [finding] = report.findings;
    const long = (n) => `${n} ${'@'.repeat(1500)}`;
    report.findings = Array.from({ length: 60 }, (_none, n) => ({
      ...finding,
      cause: `cause-${n}`,
      severity: n % 2 ? 'error' : 'note',
      hits: [{ ...finding.hits[0], explanation: 'x'.repeat(900) }],
    }));
    report.chart.name = report.chart.source = long(0);
    report.remarks = [long(1)];
    expect((await step(github, { report })).said).toEqual([]);
    expect(bodies(github)).toEqual([expect.stringMatching(/^.{40000,}<\/sub>$/s)]);
  });

  test('asks GitHub nothing unless it is set, and refuses another word', async () => {
    using github = await startGitHub();
    expect(await step(github, { inputs: { comment: '' } })).toMatchObject({ exitCode: 1, said: [] });
    expect(await step(github, { inputs: { comment: 'yes' } })).toMatchObject({
      exitCode: 2,
      all: expect.stringContaining('comment: expected true or false; found "yes"'),
    });
    expect(github.requests).toEqual([]);
  });

  test('has nothing to post for inspect, and hides the token from prepare', async () => {
    using github = await startGitHub();
    const seen = join(folder(), 'environment');
    // A shell may drop a variable with a dash in its name, so this reads what the shell itself was given.
    const inputs = { command: 'inspect', chart: 'to', from: 'none', prepare: `cat /proc/$$/environ > ${seen}` };
    const { said } = await step(github, { inputs, files: chart('to') });
    expect(said).toEqual([expect.stringMatching(/^::notice.*gives no report/)]);
    expect(readFileSync(seen, 'utf8')).toContain('INPUT_COMMENT=true');
    expect(readFileSync(seen, 'utf8').includes(WORKFLOW_TOKEN)).toBe(false);
  });
});

test('a report that is too long is cut at a line, and what was open is closed', () => {
  const markdown = `${toMarkdown(PASSING)}\n<details><summary>More</summary>\n\n\`\`\`sh\n${'helm list\n'.repeat(9000)}\`\`\`\n\n</details>`;
  const body = commentBody({ marker: '<!-- m -->', job: 'trials', runUrl: 'run' }, markdown);
  expect(body.length).toBeGreaterThan(65_500);
  expect(body.length).toBeLessThanOrEqual(65_536);
  expect(body).toMatch(/\nhelm list\n```\n\n<\/details>\n\nThe rest does not fit.*\n\n<sub>.*<\/sub>$/);
});
