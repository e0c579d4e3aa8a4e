import { randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import which from 'which';
import { clusterEnv } from '../../tools/helm.ts';
import { output, run, type Scope } from '../../tools/process.ts';

/** What is needed to delete a kind cluster, kept in the work folder from before it is made. */
export interface KindRecord {
  program: string;
  name: string;
  /** Which engine holds it. Asked of another, kind finds no such cluster and calls that success. */
  engineEnv?: Record<string, string>;
}

const ENGINE_VARIABLES = ['KIND_EXPERIMENTAL_PROVIDER', 'DOCKER_HOST', 'DOCKER_CONTEXT'];

export const KIND_RECORD = 'kind.json';

export function newRecord(program: string): KindRecord {
  const engineEnv = Object.fromEntries(ENGINE_VARIABLES.map((name) => [name, process.env[name] ?? '']));
  return { program, name: `seatrial-${randomBytes(4).toString('hex')}`, engineEnv };
}

export function engine(): string {
  return process.env.KIND_EXPERIMENTAL_PROVIDER || 'docker';
}

/** Why kind cannot start here, if it cannot. */
export async function whyNoEngine(scope: Scope): Promise<string | undefined> {
  if (!(await which(engine(), { nothrow: true }))) return `${engine()} is not installed`;
  const ran = await run(scope, engine(), ['ps', '--quiet'], { seconds: 20 }).catch(() => undefined);
  return ran?.ok ? undefined : `no ${engine()} engine answers`;
}

export function kind(scope: Scope, { program, name, engineEnv }: KindRecord, args: string[]): Promise<string> {
  // kind edits whichever kubeconfig the environment names, so it is never shown the user's.
  return output(scope, program, [...args, `--name=${name}`], {
    env: { ...engineEnv, ...clusterEnv(scope, join(scope.dir, `${name}.kubeconfig`)) },
    seconds: 900,
  });
}

export function saveRecord(file: string, record: KindRecord): Promise<void> {
  return writeFile(file, JSON.stringify(record));
}

export async function deleteCluster(dir: string, recordFile: string): Promise<string> {
  const record = JSON.parse(await readFile(recordFile, 'utf8')) as KindRecord;
  await kind({ dir }, record, ['delete', 'cluster']);
  return record.name;
}
