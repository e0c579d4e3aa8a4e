import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import{messageOf}from"./chunk-NJRVEWBC.js";import{setMaxListeners}from"node:events";import{mkdir,mkdtemp,readFile,readlink,rm,writeFile}from"node:fs/promises";import{tmpdir}from"node:os";import{join,resolve}from"node:path";var WORKSPACE_PREFIX="seatrial-run-",WORKSPACE_VARIABLE="SEATRIAL_WORK_DIR",CLEAN_ONLY_VARIABLE="SEATRIAL_CLEAN_ONLY",OWNER_FILE="owner.json";async function identifyProcess(pid){if(process.platform!==
"linux")return{pid};let stat=await readFile(`/proc/${pid}/stat`,"utf8").catch(()=>""),fields=stat.slice(stat.lastIndexOf(")")+2).split(" "),started=fields[0]==="Z"?void 0:fields[19];return{pid,started,
pidNamespace:await readlink("/proc/self/ns/pid")}}var Workspace=class _Workspace{constructor(dir,host){this.dir=dir;this.log=host.log,this.signal=AbortSignal.any([host.signal,this.ending.signal]),setMaxListeners(
0,this.signal)}dir;log;signal;ending=new AbortController;undo=[];names=0;static async open(host){let dir=await mkdtemp(resolve(tmpdir(),WORKSPACE_PREFIX));return host.onWorkspace?.(dir),await writeFile(
join(dir,OWNER_FILE),JSON.stringify(await identifyProcess(process.pid))),new _Workspace(dir,host)}path(name){return join(this.dir,`${++this.names}-${name}`)}async folder(name){let path=this.path(name);
return await mkdir(path),path}async file(name,content){let path=this.path(name);return await writeFile(path,content,{mode:384}),path}defer(undo){let running,once=()=>running??=undo();return this.undo.
push(once),once}async[Symbol.asyncDispose](){this.ending.abort(new Error("the run ended"));let failures=[];for(;this.undo.length>0;){let results=await Promise.allSettled(this.undo.splice(0).map(undo=>undo()));
failures.push(...results.flatMap(result=>result.status==="rejected"?[messageOf(result.reason)]:[]))}failures.length>0?this.log.warn(`Could not clean up: ${failures.join("; ")}. Run "seatrial clean".`):
await rm(this.dir,{recursive:!0,force:!0,maxRetries:5})}};export{WORKSPACE_PREFIX,WORKSPACE_VARIABLE,CLEAN_ONLY_VARIABLE,OWNER_FILE,identifyProcess,Workspace};
