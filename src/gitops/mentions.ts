// Objects refer to each other by name, across folders. These find the files in which such a name may be.
import { util } from 'zod';
import { memo, textAt } from '../model/data.ts';
import { groupOf } from '../model/kube.ts';
import { isKustomization } from './files.ts';
import { listIn } from './kustomize/kustomization.ts';
import type { Repository, Wanted } from './repository.ts';

export function wordsPattern(words: string[]): RegExp {
  return new RegExp(words.length > 0 ? `(?<![\\w-])(${words.map(util.escapeRegex).join('|')})(?![\\w-])` : '$^.');
}

/** A chart stands for its own files, since that is what leads to them. */
function filesWith({ files, plainFiles, charts }: Repository, holds: (file: string) => boolean): string[] {
  const chartFiles = charts.filter((chart) =>
    files.below(chart).some((file) => /\.(ya?ml|tpl)$/.test(file) && holds(file)),
  );
  return [...plainFiles.filter(holds), ...chartFiles.map((chart) => (chart ? `${chart}/Chart.yaml` : 'Chart.yaml'))];
}

export function filesMatching(repository: Repository, ...patterns: RegExp[]): string[] {
  return filesWith(repository, (file) => patterns.every((pattern) => repository.files.mentions(file, pattern)));
}

const REFERS = /\b(sourceRef|chartRef|valuesFrom|patchesFrom|valueFrom)\b/;

/** The files in which a release may refer to one of these. A name with a variable in it may be any. */
export function filesReferringTo(repository: Repository, names: string[]): string[] {
  if (names.length === 0) return [];
  const named = new RegExp(`name"?: *["']?(${wordsPattern(names).source}|\\S*\\$\\{)`);
  return filesMatching(repository, REFERS, named);
}

const defining = new WeakMap<Repository, Map<string, string[]>>();

/** The files that may give an object, although its name may get a prefix or a suffix, or hold a variable. */
export function filesDefining(repository: Repository, { kind, name }: Wanted): string[] {
  const { files, written } = repository;
  const fits = (own: unknown): boolean =>
    new RegExp(
      String(own)
        .split(/\$\{.*?\}/)
        .map(util.escapeRegex)
        .join('.*'),
    ).test(name);
  const generator = { ConfigMap: 'configMapGenerator', Secret: 'secretGenerator' }[kind];
  const generates = (file: string): boolean =>
    generator !== undefined && listIn(files.mapIn(file), generator).some((entry) => fits(textAt(entry, ['name'])));
  return memo(
    memo(defining, repository, () => new Map<string, string[]>()),
    `${kind}/${name}`,
    () => [
      ...written.flatMap(({ object, file }) => (object.kind === kind && fits(object.metadata.name) ? file : [])),
      ...files.all.filter(isKustomization).filter(generates),
    ],
  );
}

/** The files that may give resources of these API groups, or their CRDs. With `onlyCrds`, the CRDs alone. */
export function filesOfGroups(repository: Repository, groups: string[], onlyCrds: boolean): string[] {
  if (groups.length === 0) return [];
  if (!onlyCrds)
    return [
      ...filesMatching(repository, wordsPattern(groups)),
      ...filesMatching(repository, /^ *- +["']?(https?:|github\.com)/m).filter(isKustomization),
    ];
  return repository.written.flatMap(({ object, file }) =>
    groups.includes(textAt(object.spec, ['group'])) && groupOf(object.apiVersion) === 'apiextensions.k8s.io'
      ? file
      : [],
  );
}
