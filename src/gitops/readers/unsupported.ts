// Shapes that deploy something, and are not read. They are named, so that a change in one does not pass unseen.
import { posix } from 'node:path';
import { leaves } from '../../model/data.ts';
import { CONFIG_NAMES } from '../../model/settings.ts';
import { filesNamedIn } from '../named-files.ts';
import { isKind, type Reader, unresolved } from '../reader.ts';
import type { Repository } from '../repository.ts';
import { isDeployScript, linesAboutCluster } from './script.ts';
import { blocksAboutCluster, TERRAFORM } from './terraform.ts';
import { TERRAGRUNT, unitAboutCluster } from './terragrunt.ts';

const INSTALL_CHARTS = [
  ['helm.cattle.io', 'HelmChart'],
  ['fleet.cattle.io', 'HelmOp'],
  ['addons.cluster.x-k8s.io', 'HelmChartProxy'],
  ['helm.fluxcd.io', 'HelmRelease'],
] as const;

const IN_TEXT = /^\s*apiVersion: *["']?helm\.(toolkit\.fluxcd|(m\.)?crossplane)\.io\//m;

/** As a Composition may. A reference to a release has no spec. */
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
    isKind(object, 'fluxcd.controlplane.io', 'ResourceSet') ||
    (/^(Composition|ResourceGraphDefinition|Object)$/.test(object.kind) && holdsRelease(object.spec)),
  releases: (manifest) => [
    unresolved(
      manifest,
      `what a ${manifest.object.kind} of ${manifest.object.apiVersion} makes is not read`,
      manifest.object.spec,
    ),
  ],
};

export const SCRIPT = 'script';
const has =
  (...patterns: RegExp[]) =>
  ({ files }: Repository, file: string): boolean =>
    patterns.every((pattern) => files.mentions(file, pattern));

/** The first that fits decides. */
const TOOLS: [tool: string, path: RegExp, holds: (repository: Repository, file: string) => boolean][] = [
  ['helmfile', /\.(ya?ml|gotmpl)$/, has(/^releases:[\s\S]*^[ -]+(chart|inherit|<<):|^helmfiles:/m)],
  ['helmfile', /\.(ya?ml|gotmpl)$/, has(/^releases:/m, /^(bases|helmDefaults|templates|repositories|environments):/m)],
  ['helmfile', /(^|\/)helmfile(\.d\/[^/]*|[^/]*)\.(ya?ml|gotmpl)$/, has(/^(releases|bases):/m)],
  ['Terraform', TERRAFORM, ({ files }, file) => blocksAboutCluster(files, file).length > 0],
  ['Terragrunt', TERRAGRUNT, ({ files }, file) => unitAboutCluster(files, file).length > 0],
  ['Fleet', /(^|\/)fleet\.ya?ml$/, has(/^(helm|kustomize|namespace|defaultNamespace|targetCustomizations):/m)],
  ['Jsonnet', /\.(jsonnet|libsonnet)$/, has(/\bapiVersion\b|\bk\.libsonnet|tanka|ksonnet/)],
  ['template', /\.(j2|jinja2?|tpl|tmpl|gotmpl|tftpl|cue|nix)$/, has(/\bapiVersion"? *[:=]/, /\bmetadata\b/)],
  ['Ansible', /\.ya?ml$/, has(/^[ -]+(kubernetes\.core|community\.kubernetes)\.(helm|k8s):/m)],
  ['Skaffold', /(^|\/)skaffold[^/]*\.ya?ml$/, has(/^(deploy|manifests):/m)],
  [SCRIPT, /./, isDeployScript],
];

/** The tool that deploys what a file holds, if it is one that is not read. */
export function otherToolOf(repository: Repository, file: string): string | undefined {
  const tool = TOOLS.find(([, path, holds]) => path.test(file) && holds(repository, file))?.[0];
  return tool && !CONFIG_NAMES.some((name) => name === posix.basename(file)) && !repository.isInChart(file)
    ? tool
    : undefined;
}

export const unsupportedFile: Omit<Reader, 'takes'> = {
  releases(manifest, repository) {
    const { files } = repository;
    const { file } = manifest;
    const tool = otherToolOf(repository, file) ?? '';
    const blocksOf = { Terraform: blocksAboutCluster, Terragrunt: unitAboutCluster }[tool];
    const whole = blocksOf?.(files, file) ?? [{ file, text: files.text(file) }];
    const parts = tool === SCRIPT ? linesAboutCluster(repository, file) : whole;
    const text = parts.map((part) => part.text.trim()).join('\n');
    const what = { [SCRIPT]: 'a script that deploys', template: 'a template of manifests' }[tool] ?? tool;
    const details = { kind: tool, files: parts.map((part) => part.file), named: filesNamedIn(repository, file, text) };
    return [unresolved(manifest, `${what} is not read`, text, details)];
  },
};
