// The values of an Application's chart: helmTemplate in Argo CD's reposerver/repository/repository.go.
import { posix } from 'node:path';
import { isPattern, matching } from '../../chart/declared/values.ts';
import type { ChartRef, Manifest } from '../../model/declared.ts';
import { BadInput } from '../../model/errors.ts';
import { standInFor } from '../../model/stand-in.ts';
import { withoutCredentials } from '../../model/words.ts';
import type { Repository } from '../repository.ts';
import { ValuesBuilder } from '../values.ts';
import { NO_HELM, type Source, type Spec, sourcesOf } from './application-spec.ts';

/** Fills in $ARGOCD_APP_NAME and its kin. As in a shell, any other variable is empty. */
function expander({ object }: Manifest, spec: Spec, source: Source, builder: ValuesBuilder): (text: string) => string {
  const known = new Map([
    ['$', '$'],
    ['ARGOCD_APP_NAME', object.metadata.name],
    ['ARGOCD_APP_NAMESPACE', spec.destination.namespace],
    ['ARGOCD_APP_PROJECT_NAME', spec.project],
    ['ARGOCD_APP_SOURCE_REPO_URL', source.repoURL],
    ['ARGOCD_APP_SOURCE_PATH', source.path],
    ['ARGOCD_APP_SOURCE_TARGET_REVISION', source.targetRevision],
  ]);
  return (text) =>
    text.replace(/\$(?:\{([^}]*)\}|([-*#$@!?\d]|\w+))/g, (_all, braced?: string, bare?: string) => {
      const name = braced ?? bare ?? '';
      if (!name.startsWith('ARGOCD_APP_REVISION')) return known.get(name) ?? '';
      builder.cannotKnow(`$${name}`, false);
      return standInFor(name);
    });
}

/** A `path` from the top of the repository, or a `file` in a chart that is yet to be fetched. */
type Location = { path: string } | { file: string };

export function valuesOf(
  manifest: Manifest,
  repository: Repository,
  spec: Spec,
  source: Source,
  chart: ChartRef,
): ValuesBuilder {
  const { files } = repository;
  const helm = source.helm ?? NO_HELM;
  const optional = helm.ignoreMissingValueFiles ?? false;
  const builder = new ValuesBuilder(repository, manifest);
  const expand = expander(manifest, spec, source, builder);
  const locate = (written: string): Location[] => {
    const [, ref, below = written] = /^\$(?!\{?ARGOCD_)([^/]+)\/(.*)$/.exec(written) ?? [];
    const from = ref ? sourcesOf(spec).find((candidate) => candidate.ref === ref) : undefined;
    if (ref && !from) throw new BadInput(`no source has the ref ${ref}, which ${written} names`);
    const name = expand(below);
    const [sample = name] = isPattern(name) ? matching(posix.join('.', name), files.named) : [];
    if (/^https?:/.test(name) || (from && !repository.isHere(from.repoURL, from.targetRevision, sample))) {
      const at = from ? ` at ${from.targetRevision}` : '';
      builder.cannotKnow(`${withoutCredentials(written)}${at} (not in the repository)`);
      return [];
    }
    if (from) return [{ path: posix.join('.', name) }];
    if (chart.kind !== 'folder') return [{ file: name }];
    return [{ path: posix.join('.', name.startsWith('/') ? '' : chart.path, name) }];
  };
  const present = (path: string): string[] => {
    const found = (isPattern(path) ? matching(path, files.named) : [path]).flatMap((each) => files.find(each) || []);
    if (found.length === 0 && !optional) throw new BadInput(`the values file ${path} is not in the repository`);
    return found;
  };
  if (chart.kind === 'folder') builder.noteSecretsOf(chart.path);
  const locations = helm.valueFiles.flatMap((name) => locate(name.replace(/^secrets(\+[\w-]+)?:\/\/(.*\?)?/, '')));
  // A file counts once. One that is named outright keeps its own place, whatever pattern fits it.
  const outright = locations.flatMap((each) => ('path' in each && !isPattern(each.path) ? present(each.path) : []));
  for (const location of locations) {
    if ('file' in location) builder.values.layers.push({ ...location, optional });
    else
      for (const path of present(location.path))
        if (!builder.files.includes(path) && !(isPattern(location.path) && outright.includes(path)))
          builder.addFile(path);
  }
  if (Object.keys(helm.valuesObject).length > 0) builder.add(helm.valuesObject);
  else builder.addText(helm.values ?? '', `${manifest.file}: helm.values`);
  for (const { name, value: written = '', forceString, forcestring } of helm.parameters) {
    const value = expand(written);
    builder.set(
      (forceString ?? forcestring) ? '--set-string' : '--set',
      name,
      /^\{.*\}$/s.test(value) ? value : value.replace(/(?<!\\),/g, '\\,'),
    );
  }
  for (const { name, path } of helm.fileParameters)
    for (const location of locate(path)) {
      if ('file' in location) builder.cannotKnow(`${name} (from ${path} in the chart)`, false);
      else
        for (const found of present(location.path)) {
          builder.files.push(found);
          builder.set('--set-literal', name, files.text(found));
        }
    }
  return builder;
}
