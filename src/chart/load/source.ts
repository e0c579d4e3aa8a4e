import { realpath, stat } from 'node:fs/promises';
import { encodedAddress } from '../../model/address.ts';
import { BadInput } from '../../model/errors.ts';
import { withoutCredentials } from '../../model/words.ts';

export interface RemoteSource {
  kind: 'remote';
  label: string;
  /** For a chart repository; absent for a registry or the address of an archive. */
  repository?: string;
  chart: string;
  version?: string;
}

export type ChartSource =
  | { kind: 'folder' | 'archive'; label: string; path: string }
  | { kind: 'git'; label: string; ref: string; path?: string }
  | RemoteSource;

/** Whether a source is somewhere other than on this disk. */
export const isAddress = (text: string): boolean => /^(git|oci|https?):/.test(text);

/** The label of another version of a remote chart. */
export function labelAt({ label, repository }: RemoteSource, version: string): string {
  const [address = '', query = ''] = label.split(/(?=\?)/);
  return `${address.replace(/[@:][^/]*$/, '')}${repository ? '@' : ':'}${version}${query}`;
}

/** Reads what the user gave as a chart. */
export async function parseSource(given: string): Promise<ChartSource> {
  const text = encodedAddress(given);
  const label = withoutCredentials(text);
  const git = /^git:([^:]+)(?::(.*))?$/.exec(text);
  if (git?.[1]) return { kind: 'git', label, ref: git[1], path: git[2]?.replace(/^\.?\/|^\.$|\/$/g, '') };

  const oci = /^(oci:\/\/[^/]+\/[^:@]+(?:@sha256:\w+)?)(?::(.+))?$/.exec(text);
  if (oci?.[1]) return { kind: 'remote', label, chart: oci[1], version: oci[2] };
  if (/^https?:\/\/[^?]+\.tgz(\?.*)?$/.test(text)) return { kind: 'remote', label, chart: text };
  const [, repository, chart, version, query = ''] =
    /^(https?:\/\/[^?]+)\/([^/@?]+)(?:@([^/?]+))?(\?.*)?$/.exec(text) ?? [];
  if (chart && URL.canParse(text)) return { kind: 'remote', label, repository: repository + query, chart, version };

  const found = await stat(text).catch(() => undefined);
  if (found) return { kind: found.isDirectory() ? 'folder' : 'archive', label, path: await realpath(text) };
  throw new BadInput(
    `${label}: no such chart. Give a folder, a .tgz, git:REF[:PATH], oci://HOST/NAME[:VERSION] or https://REPO/NAME[@VERSION]`,
  );
}
