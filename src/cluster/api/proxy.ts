import { BlockList, isIP } from 'node:net';

const LOOPBACK = ['127.0.0.0/8', '::1'];

function inNetwork(address: string, network: string): boolean {
  const [base = '', bits] = network.split('/');
  const family = isIP(base) === 6 ? 'ipv6' : 'ipv4';
  const most = family === 'ipv6' ? 128 : 32;
  if (isIP(base) !== isIP(address) || !/^\d+$/.test(bits ?? '0') || Number(bits) > most) return false;
  const list = new BlockList();
  list.addSubnet(base, Number(bits ?? most), family);
  return list.check(address, family);
}

function exempts(entry: string, host: string, port: string): boolean {
  if (entry === '*') return true;
  const [, bracketed, plain, only = port] = /^(?:\[(.+)\]|([^:]+))(?::(\d+))?$/.exec(entry) ?? [];
  const name = bracketed ?? plain ?? entry;
  if (only !== port) return false;
  if (isIP(host)) return inNetwork(host, name);
  // "example.com" is that host and those below it. ".example.com" and "*.example.com" are only those below.
  return /^\*?\./.test(name) ? host.endsWith(name.replace(/^\*/, '')) : `.${host}`.endsWith(`.${name}`);
}

/** The proxy that kubectl would take from the environment. Go's rules differ from Node's libraries: they know CIDRs. */
export function proxyFor(server: string, env: NodeJS.ProcessEnv): string | undefined {
  if (!URL.canParse(server)) return undefined;
  const url = new URL(server);
  const secure = url.protocol === 'https:';
  const proxy = secure ? env.HTTPS_PROXY || env.https_proxy : env.HTTP_PROXY || env.http_proxy;
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const port = url.port || (secure ? '443' : '80');
  const entries = (env.NO_PROXY || env.no_proxy || '').toLowerCase().split(',');
  const direct = [...LOOPBACK, ...entries].some((entry) => entry.trim() && exempts(entry.trim(), host, port));
  if (!proxy || direct || host === 'localhost') return undefined;
  return proxy.includes('://') ? proxy : `http://${proxy}`;
}
