import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  messageOf
} from "./chunk-NII7FATD.js";

// src/tools/workspace.ts
import { setMaxListeners } from "node:events";
import { mkdir, mkdtemp, readFile, readlink, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
var WORKSPACE_PREFIX = "seatrial-run-";
var WORKSPACE_VARIABLE = "SEATRIAL_WORK_DIR";
var CLEAN_ONLY_VARIABLE = "SEATRIAL_CLEAN_ONLY";
var OWNER_FILE = "owner.json";
async function identifyProcess(pid) {
  if (process.platform !== "linux") return { pid };
  const stat = await readFile(`/proc/${pid}/stat`, "utf8").catch(() => "");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const started = fields[0] === "Z" ? void 0 : fields[19];
  return { pid, started, pidNamespace: await readlink("/proc/self/ns/pid") };
}
var Workspace = class _Workspace {
  constructor(dir, host) {
    this.dir = dir;
    this.log = host.log;
    this.signal = AbortSignal.any([host.signal, this.ending.signal]);
    setMaxListeners(0, this.signal);
  }
  dir;
  log;
  signal;
  ending = new AbortController();
  undo = [];
  names = 0;
  static async open(host) {
    const dir = await mkdtemp(resolve(tmpdir(), WORKSPACE_PREFIX));
    host.onWorkspace?.(dir);
    await writeFile(join(dir, OWNER_FILE), JSON.stringify(await identifyProcess(process.pid)));
    return new _Workspace(dir, host);
  }
  /** A path in the work folder that nothing else uses. */
  path(name) {
    return join(this.dir, `${++this.names}-${name}`);
  }
  async folder(name) {
    const path = this.path(name);
    await mkdir(path);
    return path;
  }
  async file(name, content) {
    const path = this.path(name);
    await writeFile(path, content, { mode: 384 });
    return path;
  }
  /** Registers an undoing, and returns it for whoever finishes early. It runs once either way. */
  defer(undo) {
    let running;
    const once = () => running ??= undo();
    this.undo.push(once);
    return once;
  }
  async [Symbol.asyncDispose]() {
    this.ending.abort(new Error("the run ended"));
    const failures = [];
    while (this.undo.length > 0) {
      const results = await Promise.allSettled(this.undo.splice(0).map((undo) => undo()));
      failures.push(...results.flatMap((result) => result.status === "rejected" ? [messageOf(result.reason)] : []));
    }
    if (failures.length > 0) this.log.warn(`Could not clean up: ${failures.join("; ")}. Run "seatrial clean".`);
    else await rm(this.dir, { recursive: true, force: true, maxRetries: 5 });
  }
};

export {
  WORKSPACE_PREFIX,
  WORKSPACE_VARIABLE,
  CLEAN_ONLY_VARIABLE,
  OWNER_FILE,
  identifyProcess,
  Workspace
};
