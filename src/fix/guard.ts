// A template that refuses an upgrade which would delete an object, because the release that gave it keep was skipped.
import { KEEP } from '../model/kube.ts';
import type { Draft } from './draft.ts';
import type { Earlier } from './earlier.ts';
import { sourceFile } from './homes.ts';
import { entryAt } from './source/outline.ts';

export const GUARD_FILE = 'templates/upgrade-guard.yaml';

export interface Guard {
  /** The user's folder of the chart that gets it. */
  folder: string;
  object: Earlier;
  /** The release to upgrade to first. */
  release: string;
  /** A named template that turns the guard off for as long as another file gives it a body. */
  unless?: string;
}

const quote = (text: string): string => JSON.stringify(text);

/** A field of the metadata as the old template wrote it, if an action made it. */
function templated({ site: { outline, object } }: Earlier, field: string): string | undefined {
  const value = entryAt(object, ['metadata', field])?.value;
  const written = value && outline.written(value);
  return written?.includes('{{') ? written : undefined;
}

/** Whether the object can be named from any chart, and not only with the values and helpers of its own. */
export function hasFixedName(object: Earlier): boolean {
  return !templated(object, 'name') && !templated(object, 'namespace');
}

/** Users' releases have other names and values than the one that was tried, so the old template's words are run again. */
function termFor(object: Earlier, field: 'name' | 'namespace'): string {
  const [written, rendered] = [templated(object, field), object.found.rendered.object.metadata[field]];
  const line = `${field}: ${written}`;
  if (written) return `(tpl ${line.includes('`') ? quote(line) : `\`${line}\``} . | fromYaml).${field}`;
  return rendered ? quote(rendered) : '.Release.Namespace';
}

function textOf({ object, release, unless }: Guard): string {
  const { apiVersion, kind } = object.found.rendered.object;
  const isClusterWide = ['CustomResourceDefinition', 'Namespace', 'PersistentVolume'].includes(kind);
  const message = `This upgrade would delete the ${kind} %s and its data, because it lacks the annotation ${KEEP}: keep. First upgrade to ${release}, which adds it.`;
  const opening = unless
    ? [
        `{{- /* This check is off while another file defines the template below. */}}`,
        `{{- define ${quote(unless)} }}{{ end }}`,
        `{{- if and .Release.IsUpgrade (not (include ${quote(unless)} .)) }}`,
      ]
    : ['{{- if .Release.IsUpgrade }}'];
  return [
    `{{- /* Helm deletes a ${kind} that it no longer templates, unless the one in the cluster has keep. */}}`,
    ...opening,
    `  {{- $name := ${termFor(object, 'name')} }}`,
    `  {{- $live := lookup ${quote(apiVersion)} ${quote(kind)} ${isClusterWide ? '""' : termFor(object, 'namespace')} $name }}`,
    '  {{- $annotations := dig "metadata" "annotations" (dict) $live }}',
    '  {{- $owner := printf "%s/%s" (get $annotations "meta.helm.sh/release-namespace") (get $annotations "meta.helm.sh/release-name") }}',
    `  {{- if and (eq $owner (printf "%s/%s" .Release.Namespace .Release.Name)) (ne (get $annotations ${quote(KEEP)}) "keep") }}`,
    `    {{- fail (printf ${quote(message)} $name) }}`,
    '  {{- end }}',
    '{{- end }}',
    '',
  ].join('\n');
}

export function withGuards(draft: Draft, guards: Guard[]): Draft {
  return guards.reduce((edited, guard) => {
    const { path } = sourceFile(guard.folder, GUARD_FILE);
    const [before, text] = [edited.read(path), textOf(guard)];
    if (!before) return edited.with(path, text);
    const isThere = before.replaceAll('\r\n', '\n').includes(text);
    return isThere ? edited : edited.splice(path, [{ from: before.length, to: before.length, text: `\n${text}` }]);
  }, draft);
}
