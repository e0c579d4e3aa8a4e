import type { KubeObject } from '../../model/kube.ts';
import type { Reader } from '../reader.ts';
import { application } from './application.ts';
import { applicationSet } from './application-set.ts';
import { crossplaneRelease } from './crossplane-release.ts';
import { fluxKustomization } from './flux-kustomization.ts';
import { helmRelease } from './helm-release.ts';
import { unsupportedObject } from './unsupported.ts';

const READERS: Reader[] = [
  fluxKustomization,
  helmRelease,
  application,
  applicationSet,
  crossplaneRelease,
  unsupportedObject,
];

export function readerOf(object: KubeObject): Reader | undefined {
  return READERS.find((reader) => reader.takes(object));
}
