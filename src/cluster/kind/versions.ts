import semver from 'semver';
import type { Settings } from '../../model/settings.ts';

/**
 * For each line of Kubernetes, a node image and the kind release that it shipped with. kind builds a tag again for its
 * later releases, so only the digest names an image that this kind can run: kubernetes-sigs/kind#3431.
 */
const NODES: Record<string, [kubernetes: string, kind: string, digest: string]> = {
  '1.29': ['1.29.14', '0.27.0', '8703bd94ee24e51b778d5556ae310c6c0fa67d761fae6379c8e0bb480e6fea29'],
  '1.30': ['1.30.13', '0.29.0', '397209b3d947d154f6641f2d0ce8d473732bd91c87d9575ade99049aa33cd648'],
  '1.31': ['1.31.14', '0.31.0', '6f86cf509dbb42767b6e79debc3f2c32e4ee01386f0489b3b2be24b0a55aac2b'],
  '1.32': ['1.32.11', '0.31.0', '5fc52d52a7b9574015299724bd68f183702956aa4a2116ae75a63cb574b35af8'],
  '1.33': ['1.33.7', '0.31.0', 'd26ef333bdb2cbe9862a0f7c3803ecc7b4303d8cea8e814b481b09949d353040'],
  '1.34': ['1.34.3', '0.31.0', '08497ee19eace7b4b5348db5c6a1591d7752b164530a36f855cb0f2bdcbadd48'],
  '1.35': ['1.35.8', '0.33.0', '07b2536e30b803ed61d1677a79df6115f798ce64c80f9e22f6ed45afd09323c0'],
  '1.36': ['1.36.4', '0.33.0', '099e049362a1526b2db71494e1947aae99bd16290d7c895f2b7ea312e3cbfaed'],
  '1.37': ['1.37.0', '0.33.0', 'a1ed56cfb0e7b93589bdf97c8cd566405a265939e3620fc4f5de89adff580ae5'],
};
const KIND = { usual: '0.31.0', newest: '0.33.0' };

interface Node {
  image: string;
  /** The kind to fetch, and the oldest that will do where one is already here. */
  kind: string;
  oldestKind: string;
  /** What to do if the image cannot be pulled, where kind may never have published it. */
  advice?: string;
}

export function nodeFor({ kubernetesVersion, nodeImage }: Pick<Settings, 'kubernetesVersion' | 'nodeImage'>): Node {
  const line = kubernetesVersion.split('.').slice(0, 2).join('.');
  const [known = `${line}.0`, shippedWith = KIND.newest, digest] = NODES[line] ?? [];
  const version = semver.valid(kubernetesVersion) ?? known;
  const pinned = digest !== undefined && version === known;
  const image = nodeImage ?? `kindest/node:v${version}${pinned ? `@sha256:${digest}` : ''}`;
  // A later patch came with a later kind, and an earlier kind cannot load images into it.
  const oldestKind = semver.gt(/:v(\d+\.\d+\.\d+)/.exec(image)?.[1] ?? known, known) ? KIND.newest : shippedWith;
  const usual = digest ? `Set kubernetes-version to ${line}, which gives ${known}, or name` : 'Name';
  const advice = `kind publishes images for only some versions. ${usual} one from kind's release notes in node-image`;
  return {
    image,
    oldestKind,
    kind: semver.gt(oldestKind, KIND.usual) ? oldestKind : KIND.usual,
    ...(!nodeImage && !pinned && { advice }),
  };
}
