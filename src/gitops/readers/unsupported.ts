// Shapes that hold releases, and are not read. They are named, so that a change in one does not pass unseen.
import { leaves } from '../../model/data.ts';
import { isKind, type Reader, unresolved } from '../reader.ts';
import type { Repository } from '../repository.ts';

const INSTALL_CHARTS = [
  ['helm.cattle.io', 'HelmChart'],
  ['fleet.cattle.io', 'HelmOp'],
  ['addons.cluster.x-k8s.io', 'HelmChartProxy'],
  ['helm.fluxcd.io', 'HelmRelease'],
] as const;

const IN_TEXT = /^\s*apiVersion: *["']?helm\.(toolkit\.fluxcd|(m\.)?crossplane)\.io\//m;

/** As a ResourceSet or a Composition does. A reference to a release has no spec. */
function holdsRelease(spec: unknown): boolean {
  const all = leaves(spec);
  const places = all.flatMap(([path, value]) =>
    path.at(-1) === 'apiVersion' && IN_TEXT.test(`apiVersion: ${String(value)}`)
      ? [[...path.slice(0, -1), 'spec'].join()]
      : [],
  );
  return all.some(
    ([path, value]) =>
      places.some((place) => path.join().startsWith(place)) ||
      (typeof value === 'string' && IN_TEXT.test(value) && /^\s*chart(Ref)?:/m.test(value)),
  );
}

export const unsupportedObject: Reader = {
  takes: (object) =>
    INSTALL_CHARTS.some(([group, kind]) => isKind(object, group, kind)) ||
    (/^(ResourceSet|Composition|ResourceGraphDefinition|Object)$/.test(object.kind) && holdsRelease(object.spec)),
  releases: (manifest) => [
    unresolved(
      manifest,
      `releases that a ${manifest.object.kind} of ${manifest.object.apiVersion} makes are not read`,
      manifest.object.spec,
    ),
  ],
};

const TOOLS: [tool: string, path: RegExp, content: RegExp][] = [
  ['helmfile', /(^|\/)helmfile(\.d\/[^/]*|[^/]*)\.(ya?ml|gotmpl)$/, /^releases:/m],
  ['Terraform', /\.(tf|tofu)$/, /^resource "helm_release"/m],
  ['Fleet', /(^|\/)fleet\.ya?ml$/, /^helm:/m],
];

/** The tool whose releases a file holds, if it is one that is not read. */
export function otherToolOf({ files }: Repository, file: string): string | undefined {
  return TOOLS.find(([, path, content]) => path.test(file) && files.mentions(file, content))?.[0];
}

export const unsupportedFile: Omit<Reader, 'takes'> = {
  releases(manifest, repository) {
    const tool = otherToolOf(repository, manifest.file);
    const text = repository.files.text(manifest.file);
    return [{ ...unresolved(manifest, `${tool} is not read`, text, { kind: tool }), text }];
  },
};
