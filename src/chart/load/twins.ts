// `helm package` writes every version of a subchart into the one folder charts/NAME, each after its own Chart.yaml.
import { FAILSAFE_SCHEMA, load } from 'js-yaml';
import { list } from 'tar';
import { memo, unique } from '../../model/data.ts';
import type { ChartFile } from '../metadata.ts';

const subchartOpenedBy = (path: string): string | undefined =>
  /^([^/]+(?:\/charts\/[^/]+)+)\/Chart\.yaml$/.exec(path)?.[1];

/** The versions that were written into each subchart's folder, in order. */
async function versionsIn(archive: string): Promise<Map<string, string[]>> {
  const reading: Promise<[string, Buffer]>[] = [];
  await list({
    file: archive,
    onReadEntry(entry) {
      const folder = subchartOpenedBy(entry.path);
      if (folder) reading.push(entry.concat().then((text) => [folder, text]));
    },
  });
  const versions = new Map<string, string[]>();
  for (const [folder, text] of await Promise.all(reading)) {
    const { version = '' } = load(text.toString(), { schema: FAILSAFE_SCHEMA }) as ChartFile;
    memo(versions, folder, () => []).push(version);
  }
  return versions;
}

/** Given each path of the archive in turn, it says where that goes: in charts/NAME-VERSION, where NAME has several. */
export async function separatingTwins(archive: string): Promise<(path: string) => string> {
  const twins = new Map([...(await versionsIn(archive))].filter(([, versions]) => unique(versions).length > 1));
  const current = new Map<string, string | undefined>();
  return (path) => {
    const opened = subchartOpenedBy(path);
    if (opened) current.set(opened, twins.get(opened)?.shift());
    return path.replace(/\//g, (slash, at: number) => {
      const version = current.get(path.slice(0, at));
      return version ? `-${version}/` : slash;
    });
  };
}
