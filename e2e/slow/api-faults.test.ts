import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { kubeconfigFor } from '../../src/cluster/api/connection.ts';
import { chart, crd, KEEP } from '../../test/support/charts.ts';
import { folder, run } from '../../test/support/cli.ts';
import { controlPlane } from '../support.ts';

const cluster = controlPlane();
beforeEach(() => cluster.reset());

/**
 * Flags for a cluster behind a proxy. It answers for the server wherever `fault` gives a code and a message, and leaves
 * out of discovery the API group that `hidden` gives.
 */
async function proxied(fault, hidden = () => undefined) {
  const proxy = createServer(async (request, response) => {
    const [code, message] = fault(`${request.method} ${request.url}`) ?? [];
    if (code) {
      const status = { kind: 'Status', apiVersion: 'v1', status: 'Failure', code, message };
      return void response.writeHead(code, { 'content-type': 'application/json' }).end(JSON.stringify(status));
    }
    const { host: _host, 'accept-encoding': _encoding, 'if-none-match': _etag, ...headers } = request.headers;
    const group = /^\/apis(\?|$)/.test(request.url) && hidden();
    const outgoing = await cluster.api.http.connection.open(request.method, request.url, headers);
    response.on('close', () => response.writableFinished || outgoing.destroy());
    request.pipe(outgoing.on('error', () => response.destroy()));
    outgoing.on('response', async (answer) => {
      if (!group) return void answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      const list = await json(answer);
      const items = list.items.filter(({ metadata }) => metadata.name !== group);
      response
        .writeHead(200, { 'content-type': answer.headers['content-type'] })
        .end(JSON.stringify({ ...list, items }));
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  // A namespace that is there already does not have to be deleted, which is slow.
  for (const name of ['seatrial', 'seatrial-samples']) await cluster.api.ensureNamespace(name);
  const server = `http://127.0.0.1:${proxy.address().port}`;
  const dir = folder({ kubeconfig: kubeconfigFor({ server, 'insecure-skip-tls-verify': true }, {}) });
  return ['--cluster=existing', `--kubeconfig=${dir}/kubeconfig`];
}

async function upgradeThrough(fault) {
  const dir = folder({
    ...chart('from', { 'templates/w.yaml': crd({ annotations: KEEP, fields: {} }) }),
    ...chart('to', { 'templates/w.yaml': crd({ annotations: KEEP }) }, { version: '2.0.0' }),
  });
  return run([`${dir}/to`, `--from=${dir}/from`, ...(await proxied(fault)), '--trial=default/helm:default/upgrade']);
}

const DENIED = [403, 'it is forbidden: User "ci" cannot do that'];

test.each([
  ['a sample is written', /^PATCH .*widgets\/seatrial-.*force/, [503, 'try later']],
  ['a sample is probed', /^POST .*widgets\?dryRun/, DENIED],
  ['Helm upgrades', /^PATCH .*configmaps/, DENIED, 1],
])('a fault of the API server while %s is no pass, and no finding', async (_name, pattern, answer, spared = 0) => {
  let seen = 0;
  const { exitCode, report, all } = await upgradeThrough((line) =>
    pattern.test(line) && ++seen > spared ? answer : undefined,
  );
  expect([exitCode, report.findings], all).toEqual([3, []]);
  expect(report.trials[0].reason).toContain(answer[1]);
});

test('a server that is busy for a moment costs nothing', async () => {
  let refused = 0;
  const busy = (line) =>
    /^PATCH .*widgets\/seatrial-/.test(line) && ++refused <= 2 ? [429, 'Too many requests'] : undefined;
  const { exitCode, report, all } = await upgradeThrough(busy);
  expect([exitCode, report.findings, refused > 2], all).toEqual([0, [], true]);
  expect(report.trials[0].outcome.samples).toEqual({ 'widgets.example.com': 'intact' });
});

test.each([
  ['v1', 0, []],
  ['v2', 1, ['operation-failed']],
])(
  'where discovery lags behind crds/, a chart that holds a resource in %s exits %i',
  async (version, status, errors) => {
    // The lag lasts from Helm's write until someone else looks at the CRD.
    let [writes, lagging] = [0, false];
    const watch = (line) => {
      if (line.includes('customresourcedefinitions/widgets')) lagging = line.startsWith('PATCH') && ++writes === 1;
    };
    const own = { apiVersion: `example.com/${version}`, kind: 'Widget', metadata: { name: 'own' } };
    const dir = folder(chart('.', { 'crds/w.yaml': crd(), 'templates/own.yaml': own }));
    const flags = await proxied(watch, () => lagging && 'example.com');
    const { exitCode, all, rules, report } = await run([
      dir,
      '--from=none',
      '--trial=default/helm:default/install',
      ...flags,
    ]);
    expect([exitCode, rules('error')], all).toEqual([status, errors]);
    expect(report.trials[0].steps[0].commands).toHaveLength(1);
  },
);
