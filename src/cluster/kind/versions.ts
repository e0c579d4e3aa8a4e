import semver from 'semver';
import type { Settings } from '../../model/settings.ts';

/** For each line of Kubernetes, a node image and the kind release that it shipped with. */
const NODES: Record<string, [kubernetes: string, kind: string]> = {
  '1.29': ['1.29.14', '0.27.0'],
  '1.30': ['1.30.13', '0.29.0'],
  '1.31': ['1.31.14', '0.31.0'],
  '1.32': ['1.32.11', '0.31.0'],
  '1.33': ['1.33.7', '0.31.0'],
  '1.34': ['1.34.3', '0.31.0'],
  '1.35': ['1.35.0', '0.31.0'],
  '1.36': ['1.36.1', '0.32.0'],
  '1.37': ['1.37.0', '0.33.0'],
};
const KIND = { usual: '0.31.0', newest: '0.33.0' };

/** The node image, the kind to fetch for it, and the oldest kind that will do where one is already here. */
export function nodeFor({ kubernetesVersion, nodeImage }: Pick<Settings, 'kubernetesVersion' | 'nodeImage'>): {
  image: string;
  kind: string;
  oldestKind: string;
} {
  const line = kubernetesVersion.split('.').slice(0, 2).join('.');
  const [known = `${line}.0`, shippedWith = KIND.newest] = NODES[line] ?? [];
  const image = nodeImage ?? `kindest/node:v${semver.valid(kubernetesVersion) ?? known}`;
  // A later patch came with a later kind, and an earlier kind cannot load images into it.
  const oldestKind = semver.gt(/:v(\d+\.\d+\.\d+)/.exec(image)?.[1] ?? known, known) ? KIND.newest : shippedWith;
  return { image, oldestKind, kind: semver.gt(oldestKind, KIND.usual) ? oldestKind : KIND.usual };
}
