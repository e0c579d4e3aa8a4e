import { EnvHttpProxyAgent, interceptors, request } from 'undici';

export interface WebClient extends AsyncDisposable {
  get(url: string, signal: AbortSignal, headers?: Record<string, string>): ReturnType<typeof request<null>>;
}

/** Follows redirects, and goes through the proxy that the environment names. */
export function webClient(): WebClient {
  const agent = new EnvHttpProxyAgent({ headersTimeout: 30_000, bodyTimeout: 30_000 });
  const dispatcher = agent.compose(interceptors.redirect({ maxRedirections: 5 }));
  return {
    get: (url, signal, headers) => request(url, { dispatcher, signal, headers }),
    [Symbol.asyncDispose]: () => agent.destroy(),
  };
}
