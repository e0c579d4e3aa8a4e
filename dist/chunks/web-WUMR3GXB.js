import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  require_undici
} from "./chunk-27RSSVI7.js";
import {
  __toESM
} from "./chunk-SXE7TIQD.js";

// src/tools/web.ts
var import_undici = __toESM(require_undici(), 1);
function webClient() {
  const agent = new import_undici.EnvHttpProxyAgent({ headersTimeout: 3e4, bodyTimeout: 3e4 });
  const dispatcher = agent.compose(import_undici.interceptors.redirect({ maxRedirections: 5 }));
  return {
    get: (url, signal, headers) => (0, import_undici.request)(url, { dispatcher, signal, headers }),
    [Symbol.asyncDispose]: () => agent.destroy()
  };
}
export {
  webClient
};
