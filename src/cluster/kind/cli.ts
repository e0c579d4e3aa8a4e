import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import which from 'which';
import { clusterEnv } from '../../tools/helm.ts';
import { output, run, type Scope } from '../../tools/process.ts';

/** What is needed to delete a kind cluster, kept in the work folder from before it is made. */
export interface KindRecord {
  program: string;
  name: string;
}

export const KIND_RECORD = 'kind.json';

export function engine(): string {
  return process.env.KIND_EXPERIMENTAL_PROVIDER || 'docker';
}

/** Why kind cannot start here, if it cannot. */
export async function whyNoEngine(scope: Scope): Promise<string | undefined> {
  if (!(await which(engine(), { nothrow: true }))) return `${engine()} is not installed`;
  const ran = await run(scope, engine(), ['ps', '--quiet'], { seconds: 20 }).catch(() => undefined);
  return ran?.ok ? undefined : `no ${engine()} engine answers`;
}

export function kind(scope: Scope, { program, name }: KindRecord, args: string[]): Promise<string> {
  // kind edits whichever kubeconfig the environment names, so it is never shown the user's.
  return output(scope, program, [...args, `--name=${name}`], {
    env: clusterEnv(scope, join(scope.dir, `${name}.kubeconfig`)),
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
