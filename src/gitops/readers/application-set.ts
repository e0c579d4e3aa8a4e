// An ApplicationSet whose generators need nothing but the repository.
import * as z from 'zod';
import { isRecord, listAt, mergeValues, textAt, unique, type Values, valueAt } from '../../model/data.ts';
import type { Manifest } from '../../model/declared.ts';
import { BadInput } from '../../model/errors.ts';
import type { KubeObject } from '../../model/kube.ts';
import { parseYaml } from '../../tools/yaml.ts';
import { isKustomization } from '../files.ts';
import { isKind, leadsOf, list, map, parse, type Reader, text, Unresolvable } from '../reader.ts';
import type { Repository } from '../repository.ts';
import { application } from './application.ts';
import { type Generating, generate } from './application-set-generators.ts';
import { templatesOf, withTemplates } from './application-set-templates.ts';
import { mergePatch } from './application-spec.ts';

const FINALIZER = 'resources-finalizer.argocd.argoproj.io';
const specSchema = z.object({ generators: list(map), template: map, templatePatch: text, syncPolicy: map });

const usesGo = ({ object }: Manifest): boolean => valueAt(object.spec, ['goTemplate']) === true;

/** A generator's own template leaves to the set's whatever it has empty. */
function withoutEmpty(values: unknown): Values {
  return Object.fromEntries(
    Object.entries(isRecord(values) ? values : {})
      .filter(([, value]) => value !== '' && value !== null && !(Array.isArray(value) && value.length === 0))
      .map(([key, value]) => [key, isRecord(value) ? withoutEmpty(value) : value]),
  );
}

function applicationsOf({ object }: Manifest, generating: Generating): KubeObject[] {
  const { generators, template, templatePatch = '', syncPolicy } = parse(specSchema, object.spec);
  const jobs = generators.flatMap((generator) => {
    const own = Object.values(generator).map((settings) => withoutEmpty(valueAt(settings, ['template'])));
    const templates = { written: mergeValues(template, ...own), patch: templatePatch };
    return generate(generating, generator).map((parameters): [typeof templates, Values] => [templates, parameters]);
  });
  return generating.templates.fill(jobs).map(({ written, patch }) => {
    const [changes = {}] = parseYaml(patch, 'templatePatch');
    const { metadata, spec } = parse(z.object({ metadata: map, spec: map }), mergePatch(written, changes));
    const [own, added] = [listAt(written, ['metadata', 'finalizers']), listAt(changes, ['metadata', 'finalizers'])];
    const usual = own.length > 0 || syncPolicy.preserveResourcesOnDeletion ? [] : [FINALIZER];
    const finalizers = unique([...own, ...usual, ...added]).map(String);
    const name = textAt(metadata, ['name']);
    const completed = { ...metadata, finalizers, name, namespace: object.metadata.namespace };
    return { apiVersion: object.apiVersion, kind: 'Application', metadata: completed, spec };
  });
}

/** Without Helm, a Go template that does more than name values counts as empty. A path seldom has one. */
function leadsTo(manifest: Manifest, repository: Repository): string[] {
  const generating = { repository, templates: templatesOf(usesGo(manifest), () => ''), read: new Set<string>() };
  const applied = applicationsOf(manifest, generating).flatMap((object) =>
    leadsOf({ ...manifest, object }, application, repository),
  );
  // To be read as parameters is not to be applied.
  const isData = (file: string): boolean =>
    !isKustomization(file) && !repository.writtenIn.has(file) && !/(^|\/)Chart\.yaml$/.test(file);
  return [...applied, ...[...generating.read].filter(isData)];
}

export const applicationSet: Reader = {
  takes: (object) => isKind(object, 'argoproj.io', 'ApplicationSet'),
  usualNamespace: 'argocd',
  deletes: ({ spec }) => ({
    prunes: !/^create-(only|update)$/.test(String(valueAt(spec, ['syncPolicy', 'applicationsSync']))),
    cascades: true,
    letGo: 'set spec.syncPolicy.preserveResourcesOnDeletion: true',
  }),
  leadsTo,
  async apply(manifest, repository) {
    try {
      const objects = await withTemplates(repository.tools, usesGo(manifest), (templates) =>
        applicationsOf(manifest, { repository, templates, read: new Set() }),
      );
      if (objects.some(({ metadata }) => !/^[^{]+$/.test(metadata.name)))
        throw new BadInput('its template gives an Application no name, or one with a parameter that no generator has');
      return { objects: objects.map((object) => ({ object, file: manifest.file })) };
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      throw new Unresolvable(error.message, manifest.object.spec);
    }
  },
};
