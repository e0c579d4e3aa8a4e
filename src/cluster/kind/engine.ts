import which from 'which';
import { listOf } from '../../model/words.ts';
import { run, type Scope } from '../../tools/process.ts';

/** In kind's own order. */
const ENGINES = ['docker', 'nerdctl', 'podman'];

/** The container engine that kind is to use, or why there is none. */
export type Engine = { name: string; missing?: undefined } | { missing: string };

async function answers(scope: Scope, name: string): Promise<boolean> {
  const ask = (...args: string[]): Promise<string | undefined> =>
    run(scope, name, args, { seconds: 20 }).then(
      ({ ok, stdout }) => (ok ? stdout : undefined),
      () => undefined,
    );
  // Podman and nerdctl can be installed under Docker's name, and kind has to know which it is driving.
  if (name === 'docker' && /^(podman|nerdctl)/i.test((await ask('--version')) ?? '')) return false;
  return (await ask('ps', '--quiet')) !== undefined;
}

export async function findEngine(scope: Scope): Promise<Engine> {
  const wanted = process.env.KIND_EXPERIMENTAL_PROVIDER ? [process.env.KIND_EXPERIMENTAL_PROVIDER] : ENGINES;
  const silent: string[] = [];
  for (const name of wanted) {
    if (!(await which(name, { nothrow: true }))) continue;
    if (await answers(scope, name)) return { name };
    silent.push(name);
  }
  if (silent.length > 0) return { missing: `no ${silent.join(' or ')} engine answers` };
  return { missing: `${listOf(wanted)} ${wanted.length > 1 ? 'are' : 'is'} not installed` };
}
