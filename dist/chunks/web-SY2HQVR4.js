import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import{require_undici}from"./chunk-5SITZ5J4.js";import{__toESM}from"./chunk-XY6U7D3R.js";var import_undici=__toESM(require_undici(),1);function webClient(){let agent=new import_undici.EnvHttpProxyAgent({headersTimeout:3e4,bodyTimeout:3e4}),dispatcher=agent.compose(import_undici.interceptors.
redirect({maxRedirections:5}));return{get:(url,signal,headers)=>(0,import_undici.request)(url,{dispatcher,signal,headers}),[Symbol.asyncDispose]:()=>agent.destroy()}}export{webClient};
