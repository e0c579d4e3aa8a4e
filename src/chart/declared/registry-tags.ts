// A registry's tags. Helm lists none, and in a range passes over those that begin with a v.
import { STATUS_CODES } from 'node:http';
import { readAddress } from '../../model/address.ts';
import { listAt, textAt } from '../../model/data.ts';
import { LIMITS } from '../../model/limits.ts';

const SECONDS = 60;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])(:|$)/;

/** Where a registry's challenge says that anyone may ask for a token. */
function tokenAddress(challenge: string, repository: string): URL | undefined {
  const field = (name: string): string | undefined => new RegExp(`\\b${name}="([^"]*)"`).exec(challenge)?.[1];
  const realm = /^Bearer /i.test(challenge) && field('realm');
  if (!realm) return undefined;
  const url = new URL(realm);
  url.searchParams.set('service', field('service') ?? '');
  url.searchParams.set('scope', `repository:${repository}:pull`);
  return url;
}

/** Asks without credentials, which only Helm has. `address` is the chart's, as oci://HOST/PATH. */
export async function registryTags(address: string, abort: AbortSignal): Promise<string[]> {
  const [, host = '', repository = ''] = /^([^/]*)\/(.*)$/.exec(readAddress(address).rest) ?? [];
  const { webClient } = await import('../../tools/web.ts');
  await using web = webClient();
  const signal = AbortSignal.any([abort, AbortSignal.timeout(SECONDS * 1000)]);
  let authorization: string | undefined;
  const get = async (url: URL): Promise<{ json: unknown; link: string }> => {
    const { statusCode, headers, body } = await web.get(url.href, signal, authorization ? { authorization } : {});
    if (statusCode === 200) {
      const chunks: Buffer[] = [];
      let size = 0;
      for await (const chunk of body as AsyncIterable<Buffer>) {
        size += chunk.length;
        if (size > LIMITS.fileBytes) throw new Error(`its answer is larger than ${LIMITS.fileBytes} bytes`);
        chunks.push(chunk);
      }
      return { json: JSON.parse(Buffer.concat(chunks).toString()), link: String(headers.link ?? '') };
    }
    await body.dump();
    const realm = authorization === undefined && tokenAddress(String(headers['www-authenticate']), repository);
    if (statusCode !== 401 || !realm) throw new Error(`${statusCode} ${STATUS_CODES[statusCode]}`);
    authorization = '';
    const { json } = await get(realm);
    authorization = `Bearer ${textAt(json, ['token']) || textAt(json, ['access_token'])}`;
    return get(url);
  };
  const from = async (url: URL): Promise<string[]> => {
    const { json, link } = await get(url);
    const next = /<([^>]+)>; *rel="?next/.exec(link)?.[1];
    return [...listAt(json, ['tags']).map(String), ...(next ? await from(new URL(next, url)) : [])];
  };
  const server = host === 'docker.io' ? 'registry-1.docker.io' : host;
  return await from(new URL(`${LOOPBACK.test(host) ? 'http' : 'https'}://${server}/v2/${repository}/tags/list`));
}
