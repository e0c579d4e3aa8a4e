import { join } from 'node:path';
import { asPlugin } from './post-renderer.ts';
import { type Ran, type RunOptions, roomyHeap, run, type Scope } from './process.ts';
import type { Program } from './programs.ts';

export interface HelmOptions extends RunOptions {
  /** Without one, Helm reaches no cluster. */
  kubeconfig?: string;
}

const CLIENT_MIB = 450;

/** The ambient settings that would aim Helm at a cluster, change where it keeps a release, or override etcd's flags. */
const AMBIENT = /^(HELM_(KUBE|NAMESPACE|DRIVER|DEBUG|MAX_HISTORY)|KUBERNETES_|ETCD_)/;

/** An environment in which a program sees no cluster but this one. */
export function clusterEnv(scope: Scope, kubeconfig?: string): Record<string, string | undefined> {
  const cleared = Object.keys(process.env).filter((name) => AMBIENT.test(name));
  return {
    ...Object.fromEntries(cleared.map((name) => [name, undefined])),
    KUBECONFIG: kubeconfig ?? join(scope.dir, 'no-kubeconfig'),
    KUBECACHEDIR: join(scope.dir, 'kube-cache'),
    KUBERC: 'off',
    HELM_CACHE_HOME: join(scope.dir, 'helm-cache'),
    TMPDIR: scope.dir,
  };
}

export async function helm(scope: Scope, program: Program, args: string[], options: HelmOptions = {}): Promise<Ran> {
  const call = program.version.startsWith('3') ? { args } : asPlugin(args);
  const env = { ...roomyHeap(CLIENT_MIB), ...clusterEnv(scope, options.kubeconfig), ...call.env, ...options.env };
  const ran = await run(scope, program.path, call.args, { ...options, env });
  const chatter = /found symbolic link in path|^level=(INFO|DEBUG)|^Use --debug flag|^\s*$/;
  const lines = ran.stderr.split('\n').filter((line) => !chatter.test(line));
  return { ...ran, stderr: lines.join('\n') };
}

/** Helm's error, without the warnings that it printed first. */
export function helmError({ stderr }: Ran): string {
  const start = stderr.search(/^Error: /m);
  return (start < 0 ? stderr : stderr.slice(start + 'Error: '.length)).trim();
}
