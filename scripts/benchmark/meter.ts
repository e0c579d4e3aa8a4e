import { readFileSync } from 'node:fs';
import { execa, type Options } from 'execa';

/** What one command cost, with all that it started. */
export interface Cost {
  output: string;
  seconds: number;
  /** Each piece of its standard error, and after how many seconds it came. */
  timeline: [number, string][];
  /** CPU seconds: of everything, of the command's own process, and of each kind of server that it started. */
  cpu: { all: number; own: number; servers: Record<string, number> };
  /** Peak bytes: of the command's own process, and of everything at one moment. */
  memory: { own: number; all: number };
  /** How many control planes ran at once, and how often an API server was started. */
  controlPlanes: number;
  apiServerStarts: number;
  /** Until the first control plane started, or all of them where none did. */
  secondsToCluster: number;
}

interface Reading {
  name: string;
  cpu: number;
  /** Of the children that it has waited for, and theirs. */
  childCpu: number;
  bytes: number;
  peakBytes: number;
}

const TICKS_A_SECOND = 100;
const EVERY_MS = 100;
const SERVERS = /^(etcd|kube-)/;

function proc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    // It has just ended.
    return '';
  }
}

function read(pid: number): Reading {
  const [, name = '', rest = ''] = /\((.*)\) (.*)/.exec(proc(pid, 'stat')) ?? [];
  const [user = 0, system = 0, childUser = 0, childSystem = 0] = rest.split(' ').slice(11).map(Number);
  const status = proc(pid, 'status');
  const bytes = (key: string): number => Number(new RegExp(`${key}:\\s*(\\d+)`).exec(status)?.[1] ?? 0) * 1024;
  return {
    name,
    cpu: (user + system) / TICKS_A_SECOND,
    childCpu: (childUser + childSystem) / TICKS_A_SECOND,
    bytes: bytes('VmRSS'),
    peakBytes: bytes('VmHWM'),
  };
}

/** Runs a command, and samples it and its children. It must exit with 0, unless it is given a timeout and runs into it. */
export async function measure(file: string, args: string[], options: Options = {}): Promise<Cost> {
  const spentBefore = read(process.pid).childCpu;
  const child = execa(file, args, { ...options, reject: false, all: true });
  const { pid = 0 } = child;
  const [started, timeline] = [performance.now(), [] as Cost['timeline']];
  child.stderr?.on('data', (chunk) => timeline.push([(performance.now() - started) / 1000, String(chunk)]));
  const own = { cpu: 0, bytes: 0 };
  const servers = new Map<number, Reading>();
  const peak = { bytes: 0, controlPlanes: 0 };
  let toCluster: number | undefined;
  const timer = setInterval(() => {
    const main = read(pid);
    const children = proc(pid, `task/${pid}/children`).split(' ').filter(Boolean).map(Number);
    const readings = children.map((id) => ({ id, ...read(id) }));
    for (const reading of readings.filter(({ name }) => SERVERS.test(name))) servers.set(reading.id, reading);
    if (servers.size > 0) toCluster ??= (performance.now() - started) / 1000;
    own.cpu = Math.max(own.cpu, main.cpu);
    own.bytes = Math.max(own.bytes, main.peakBytes);
    peak.bytes = Math.max(
      peak.bytes,
      readings.reduce((sum, { bytes }) => sum + bytes, main.bytes),
    );
    peak.controlPlanes = Math.max(peak.controlPlanes, readings.filter(({ name }) => name === 'etcd').length);
  }, EVERY_MS);
  const { exitCode, durationMs, all, command, timedOut } = await child.finally(() => clearInterval(timer));
  if (exitCode !== 0 && !timedOut) throw new Error(`${command} ended with ${exitCode}:\n${String(all).slice(-3000)}`);

  const byServer: Record<string, number> = {};
  for (const { name, cpu } of servers.values()) byServer[name] = (byServer[name] ?? 0) + cpu;
  return {
    output: String(all),
    seconds: durationMs / 1000,
    secondsToCluster: toCluster ?? durationMs / 1000,
    timeline,
    cpu: { all: read(process.pid).childCpu - spentBefore, own: own.cpu, servers: byServer },
    memory: { own: own.bytes, all: peak.bytes },
    controlPlanes: peak.controlPlanes,
    apiServerStarts: [...servers.values()].filter(({ name }) => name === 'kube-apiserver').length,
  };
}
