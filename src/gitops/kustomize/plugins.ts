// A kustomization's generators and transformers. Only those built into kustomize are run: a pull request could choose any program.
import { posix } from 'node:path';
import { closure } from '../../model/data.ts';
import { annotation, type KubeObject } from '../../model/kube.ts';
import { objectsAmong } from '../../tools/manifest.ts';
import { type Files, isSealed } from '../files.ts';
import { documentsAt, folderOf, kustomizationIn, listIn, nestedIn } from './kustomization.ts';

export const isBuiltInPlugin = ({ apiVersion, kind }: KubeObject): boolean =>
  apiVersion === 'builtin' && kind !== 'HelmChartInflationGenerator';

/** The plugins that one entry stands for. A folder has them as its resources, beside the files that they read. */
export function pluginsAt(files: Files, file: string, entry: unknown): KubeObject[] {
  const own = kustomizationIn(files, posix.join(folderOf(file), String(entry)));
  if (!own) return objectsAmong(documentsAt(files, file, entry));
  return closure([own], (one) => nestedIn(files, one, 'resources', 'bases')).flatMap((one) =>
    listIn(files.mapIn(one), 'resources').flatMap((path) => files.objectsIn(posix.join(folderOf(one), String(path)))),
  );
}

export function pluginsIn(files: Files, file: string, ...keys: string[]): KubeObject[] {
  return keys.flatMap((key) => listIn(files.mapIn(file), key)).flatMap((entry) => pluginsAt(files, file, entry));
}

/** The manifests that KSOPS would add, and that can be read as they are, since SOPS has left their kinds and names plain. */
export function plainFilesOf(files: Files, file: string, plugin: KubeObject): string[] {
  const isPlain = (object: KubeObject): boolean =>
    !isSealed(object) && !annotation(object, 'kustomize.config.k8s.io/behavior');
  return (plugin.kind === 'ksops' ? listIn(plugin, 'files').map(String) : []).filter((path) => {
    const objects = files.objectsIn(posix.join(folderOf(file), path));
    return objects.length > 0 && objects.every(isPlain);
  });
}

/** The settings of the plugins that are not run, without what is read anyway. */
export function unreadPluginsIn(files: Files, file: string): KubeObject[] {
  return pluginsIn(files, file, 'generators', 'transformers').flatMap((plugin) => {
    if (plugin.kind !== 'ksops') return isBuiltInPlugin(plugin) ? [] : plugin;
    const plain = plainFilesOf(files, file, plugin);
    const rest = listIn(plugin, 'files').filter((path) => !plain.includes(String(path)));
    return rest.length > 0 || plugin.secretFrom ? { ...plugin, files: rest } : [];
  });
}
