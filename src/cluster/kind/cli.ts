import { randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { clusterEnv } from '../../tools/helm.ts';
import { output, type Scope } from '../../tools/process.ts';

/** What is needed to delete a kind cluster, kept in the work folder from before it is made. */
export interface KindRecord {
  program: string;
  name: string;
  /** Which engine holds it. Asked of another, kind finds no such cluster and calls that success. */
  engineEnv?: Record<string, string>;
}

const ENGINE_VARIABLES = ['DOCKER_HOST', 'DOCKER_CONTEXT'];

export const KIND_RECORD = 'kind.json';

export function newRecord(program: string, engine: string): KindRecord {
  const ambient = Object.fromEntries(ENGINE_VARIABLES.map((name) => [name, process.env[name] ?? '']));
  // Left to itself, kind takes the first engine that is installed, even one that is not running.
  const engineEnv = { ...ambient, KIND_EXPERIMENTAL_PROVIDER: engine };
  return { program, name: `seatrial-${randomBytes(4).toString('hex')}`, engineEnv };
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
