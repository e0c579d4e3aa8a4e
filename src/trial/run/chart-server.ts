import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { CONTROL_NAMESPACE, installController } from '../../managers/calls/controllers.ts';
import type { Published, StepTools } from '../../managers/manager.ts';
import { chartDir, PREVIOUS } from '../../model/chart.ts';
import type { KubeObject } from '../../model/kube.ts';
import { sha256 } from '../../tools/digest.ts';
import type { RunContext } from '../context.ts';

export const SERVER_IMAGE = 'busybox:1.37.0';
/** A ConfigMap holds 1 MiB. */
const CHUNK_BYTES = 700_000;

type Files = Map<string, Buffer>;

/** For controllers that run beside the cluster, as they must where it has no nodes. */
async function serveOnLoopback({ workspace }: RunContext, files: Files): Promise<string> {
  const server = createServer((request, response) => {
    const file = files.get(request.url?.split('/').at(-1) ?? '');
    response.writeHead(file ? 200 : 404).end(file);
  });
  workspace.defer(() => Promise.resolve(server.close().closeAllConnections()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** From a pod, so that nothing on this machine has to listen where a cluster can reach it. */
async function serveInCluster(tools: StepTools, files: Files, folder: string): Promise<string> {
  const namespace = CONTROL_NAMESPACE;
  const chunks = [...files].flatMap(([name, bytes]) =>
    Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_chunk, index) => ({
      [`${name}.${1000 + index}`]: bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES).toString('base64'),
    })),
  );
  const maps = chunks.map(
    (binaryData, index): KubeObject => ({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: `charts-${index}`, namespace },
      binaryData,
    }),
  );
  const script = `mkdir -p /tmp/www/${folder} && cd /chunks && for f in *; do cat "$f" >>"/tmp/www/${folder}/\${f%.*}"; done && exec httpd -f -p 8080 -h /tmp/www`;
  const container = {
    name: 'charts',
    image: SERVER_IMAGE,
    command: ['sh', '-c', script],
    volumeMounts: [{ name: 'chunks', mountPath: '/chunks' }],
    readinessProbe: { tcpSocket: { port: 8080 }, periodSeconds: 1 },
  };
  const volumes = [
    { name: 'chunks', projected: { sources: maps.map(({ metadata: { name } }) => ({ configMap: { name } })) } },
  ];
  const metadata = { name: 'charts', namespace, labels: { app: 'charts' } };
  await installController(tools, 'the chart server', [
    ...maps,
    {
      apiVersion: 'v1',
      kind: 'Pod',
      metadata,
      spec: { containers: [container], volumes, terminationGracePeriodSeconds: 0 },
    },
    { apiVersion: 'v1', kind: 'Service', metadata, spec: { selector: metadata.labels, ports: [{ port: 8080 }] } },
  ]);
  return `http://charts.${namespace}.svc.cluster.local:8080`;
}

/** Serves the versions of the chart as a chart repository. Returns where each is, by its folder. */
export async function publishCharts(context: RunContext, tools: StepTools): Promise<Map<string, Published>> {
  const { versions } = context.underTest;
  const files: Files = new Map();
  const entries: Record<string, object[]> = {};
  const packaged: [dir: string, file: string, version: string][] = [];
  for (const [age, chart] of versions.entries()) {
    // Old releases in git often share one placeholder, and a controller upgrades only when the version differs.
    const own = chart.triedAs ?? chart.version;
    const taken = versions.slice(0, age).some((later) => (later.triedAs ?? later.version) === own);
    const version = taken ? `${own.split('+')[0]}-previous${age > PREVIOUS ? age : ''}` : own;
    const out = await context.workspace.folder('published');
    await tools.helm(context.settings.helmVersion, [
      'package',
      chartDir(chart),
      `--version=${version}`,
      `--destination=${out}`,
    ]);
    const bytes = await readFile(join(out, (await readdir(out))[0] ?? ''));
    const file = `${sha256(bytes).slice(0, 16)}.tgz`;
    files.set(file, bytes);
    entries[chart.name] = [
      ...(entries[chart.name] ?? []),
      { apiVersion: 'v2', name: chart.name, version, urls: [file], digest: sha256(bytes) },
    ];
    packaged.push([chartDir(chart), file, version]);
  }
  const index = Buffer.from(JSON.stringify({ apiVersion: 'v1', entries }));
  files.set('index.yaml', index);
  await tools.api.ensureNamespace(CONTROL_NAMESPACE);
  // Controllers cache by address and version, so the address changes with the content.
  const folder = sha256(index).slice(0, 16);
  const repository = `${await (tools.pods ? serveInCluster(tools, files, folder) : serveOnLoopback(context, files))}/${folder}`;
  return new Map(packaged.map(([dir, file, version]) => [dir, { repository, url: `${repository}/${file}`, version }]));
}
