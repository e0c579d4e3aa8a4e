// Stands in for the makers' sites, as SEATRIAL_DOWNLOAD_MIRROR. By hand: npx tsx test/support/mirror.ts [PORT]
import { createHash } from 'node:crypto';
import { mkdir, readFile, symlink } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, dirname, join } from 'node:path';
import { create } from 'tar';
import { memo } from '../../src/model/data.ts';
import { Programs } from '../../src/tools/programs.ts';
import { Workspace } from '../../src/tools/workspace.ts';
import { quietHost } from './programs.ts';
import { listening } from './servers.ts';

/** One release file, and its checksum file. It holds this machine's program of the same line, whichever patch is named. */
async function build(address) {
  await using workspace = await Workspace.open(quietHost);
  const find = (name, version) => new Programs(workspace).get(name, version);
  const archive = async (member, { path }) => {
    const cwd = await workspace.folder('archive');
    await mkdir(dirname(join(cwd, member)));
    await symlink(path, join(cwd, member));
    return create({ cwd, follow: true, gzip: { level: 0 } }, [member]).concat();
  };
  const helm = /^\/get\.helm\.sh\/helm-v(\d)\.\d+\.\d+-(\w+-\w+)\.tar\.gz$/.exec(address);
  if (helm) return await archive(`${helm[2]}/helm`, await find('helm', helm[1]));
  const etcd = /^\/github\.com\/etcd-io\/etcd\/releases\/download\/(v[\d.]+)\/(etcd-\1-\w+-\w+)\.tar\.gz$/.exec(
    address,
  );
  if (etcd) return await archive(`${etcd[2]}/etcd`, await find('etcd', '3'));
  if (address === '/dl.k8s.io/release/stable-1.34.txt') return `v${(await find('kube-apiserver', '1.34')).version}`;
  const kube =
    /^\/dl\.k8s\.io\/release\/v1\.34\.\d+\/bin\/linux\/\w+\/(kubectl|kube-apiserver|kube-controller-manager)$/;
  const [, name] = kube.exec(address) ?? [];
  return name && (await readFile((await find(name, '1.34')).path));
}

const files = new Map();
const sums = new Map();
const file = (address) => memo(files, address, () => build(address));
const sum = (address) =>
  memo(sums, address, () => file(address).then((body) => body && createHash('sha256').update(body).digest('hex')));

async function content(address) {
  const listed = async (of) => (await sum(of)) && `${await sum(of)}  ${basename(of)}\n`;
  if (address.endsWith('.tar.gz.sha256sum')) return listed(address.replace(/\.sha256sum$/, ''));
  if (address.startsWith('/dl.k8s.io/') && address.endsWith('.sha256')) return sum(address.replace(/\.sha256$/, ''));
  if (!address.endsWith('/SHA256SUMS')) return file(address);
  const [amd64, arm64] = ['amd64', 'arm64'].map(
    (arch) => `${dirname(address)}/etcd-${basename(dirname(address))}-linux-${arch}.tar.gz`,
  );
  const [own, other] = process.arch === 'x64' ? [amd64, arm64] : [arm64, amd64];
  return `${'0'.repeat(64)}  ${basename(other)}\n${await listed(own)}`;
}

/** `send` can answer in place of the mirror, to make a fault. Like GitHub, it redirects to where the files are. */
export async function startMirror({ port, send = (response, body) => response.end(body) } = {}) {
  const asked = [];
  const answer = async (url, response) => {
    if (url.startsWith('/github.com/')) return response.writeHead(302, { location: `/assets${url}` }).end();
    const body = await content(url.replace(/^\/assets/, ''));
    return body ? send(response, body, url) : response.writeHead(404).end();
  };
  const server = createServer(({ url }, response) => {
    asked.push(url);
    answer(url, response).catch((error) => response.writeHead(500).end(error.message));
  });
  return { ...(await listening(server, port)), asked };
}

if (process.argv[1] === import.meta.filename) {
  const { url } = await startMirror({ port: Number(process.argv[2] ?? 0) });
  console.log(`SEATRIAL_DOWNLOAD_MIRROR=${url}`);
}
