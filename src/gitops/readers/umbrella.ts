// A chart that nothing in the repository applies. The config file may say how it is installed, and else Helm is the guess.
import { posix } from 'node:path';
import { minimatch } from 'minimatch';
import { helm } from '../../managers/helm/helm.ts';
import { type ReleaseName, releaseNameFor } from '../../model/chart.ts';
import type { Manifest, NamedRelease } from '../../model/declared.ts';
import { BadInput } from '../../model/errors.ts';
import { folderOf } from '../kustomize/kustomization.ts';
import { DECLARES_RELEASES, dependenciesOf, filesBehind, localChart, ownObjects } from '../local-chart.ts';
import { type Applied, type Reader, resolved } from '../reader.ts';
import type { Repository } from '../repository.ts';
import { ValuesBuilder } from '../values.ts';

export const NAME_IT = 'Name its manager and its values files under releases in .seatrial.yaml';

/** The config file's entries for a chart. */
export function namedFor({ tools }: Repository, chartFile: string): NamedRelease[] {
  return tools.named.filter(({ chart }) => minimatch(`top/${folderOf(chartFile)}`, `top/${chart}`));
}

interface Install {
  release: ReleaseName;
  builder: ValuesBuilder;
  named?: NamedRelease;
}

function installsOf(manifest: Manifest, repository: Repository): Install[] {
  const { files } = repository;
  const folder = folderOf(manifest.file);
  const entries = namedFor(repository, manifest.file);
  return (entries.length > 0 ? entries : [undefined]).map((named) => {
    const builder = new ValuesBuilder(repository, manifest);
    builder.noteSecretsOf(folder);
    for (const given of named?.values ?? []) {
      const file = files.find(folder, given);
      // Few of the charts that a pattern takes need have the file.
      if (file) builder.addFile(file);
      else if (named?.chart === folder)
        throw new BadInput(`.seatrial.yaml names ${posix.join(folder, given)}, which is not there`);
    }
    for (const name of named
      ? []
      : files.namesIn(folder).filter((entry) => /^values.+\.ya?ml$|.\Wvalues\.ya?ml$/.test(entry)))
      builder.cannotKnow(`${posix.join(folder, name)} (nothing in the repository says that it is used)`);
    const name = named?.name ?? releaseNameFor(String(files.mapIn(manifest.file).name));
    return { builder, named, release: { name, namespace: named?.namespace ?? name } };
  });
}

const DECLARES_MORE = /^kind: *["']?(?!HelmRelease|Release|Application|AppProject|\w+Repository)\w/m;

/** Each of those releases is read by itself, so the chart has nothing more to try. */
function onlyDeclaresReleases({ files }: Repository, folder: string): boolean {
  const templates = files.behind(posix.join(folder, 'templates')).filter((file) => /\.ya?ml$/.test(file));
  return (
    dependenciesOf(files, folder).length === 0 &&
    ['crds', 'charts'].every((name) => files.find(folder, name) === undefined) &&
    templates.length > 0 &&
    templates.every((file) => files.mentions(file, DECLARES_RELEASES) && !files.mentions(file, DECLARES_MORE))
  );
}

export const umbrella: Omit<Reader, 'takes'> = {
  leadsTo: ({ file }, repository) => [
    file,
    ...namedFor(repository, file).flatMap(({ values }) =>
      values.flatMap((given) => repository.files.find(folderOf(file), given) ?? []),
    ),
  ],
  async apply(manifest, repository) {
    const objects: Applied['objects'] = [];
    for (const { release, builder } of installsOf(manifest, repository))
      objects.push(...(await ownObjects(repository, folderOf(manifest.file), release, builder.values)));
    return { objects };
  },
  releases(manifest, repository) {
    const { files } = repository;
    const folder = folderOf(manifest.file);
    // A Chart.yaml that does not parse is one that cannot be resolved, and not one without dependencies.
    files.documents(manifest.file);
    if (onlyDeclaresReleases(repository, folder) || files.mapIn(manifest.file).type === 'library') return [];
    const chart = localChart(files, folder);
    return installsOf(manifest, repository).map(({ release, builder, named }) => {
      const { manager = helm.name, policy = helm.policySchema.parse({}) } = named ?? {};
      const guess = named ? undefined : `Nothing in the repository says who installs this chart. ${NAME_IT}.`;
      const details = {
        kind: 'Chart.yaml',
        name: release.name,
        part: named && (named.namespace ?? named.values.at(-1)),
        place: { file: manifest.file, path: ['dependencies'] },
        files: filesBehind(files, chart),
      };
      return resolved(manifest, { chart, release, manager, policy, patches: [], guess }, builder, details);
    });
  },
};
