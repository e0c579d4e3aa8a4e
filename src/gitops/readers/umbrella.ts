// A chart that nothing in the repository applies, and that is there to pin its dependencies. Helm is taken to install it.
import { posix } from 'node:path';
import { helm } from '../../managers/helm/helm.ts';
import { type ReleaseName, releaseNameFor } from '../../model/chart.ts';
import type { Manifest } from '../../model/declared.ts';
import { folderOf } from '../kustomize/kustomization.ts';
import { dependenciesOf, localChart, ownObjects } from '../local-chart.ts';
import { type Reader, resolved } from '../reader.ts';
import type { Repository } from '../repository.ts';
import { ValuesBuilder } from '../values.ts';

function releaseOf({ file }: Manifest, { files }: Repository): ReleaseName {
  const name = releaseNameFor(String(files.mapIn(file).name));
  return { name, namespace: name };
}

export const umbrella: Omit<Reader, 'takes'> = {
  async apply(manifest, repository) {
    const values = { layers: [], sets: [] };
    return { objects: await ownObjects(repository, folderOf(manifest.file), releaseOf(manifest, repository), values) };
  },
  releases(manifest, repository) {
    const { files } = repository;
    const folder = folderOf(manifest.file);
    // A Chart.yaml that does not parse is one that cannot be resolved, and not one without dependencies.
    files.documents(manifest.file);
    if (dependenciesOf(files, folder).length === 0 || files.mapIn(manifest.file).type === 'library') return [];
    const builder = new ValuesBuilder(repository, manifest);
    builder.noteSecretsOf(folder);
    for (const name of files.namesIn(folder).filter((entry) => /^values.+\.ya?ml$|.\Wvalues\.ya?ml$/.test(entry)))
      builder.cannotKnow(`${posix.join(folder, name)} (nothing in the repository says that it is used)`);
    const release = releaseOf(manifest, repository);
    const deployment = {
      chart: localChart(files, folder),
      release,
      manager: helm.name,
      policy: helm.policySchema.parse({}),
      patches: [],
    };
    const place = { file: manifest.file, path: ['dependencies'] };
    return [resolved(manifest, deployment, builder, { kind: 'Chart.yaml', name: release.name, place })];
  },
};
