import * as z from 'zod';
import { policySchema } from '../../managers/crossplane/policy.ts';
import { isRecord, type Values } from '../../model/data.ts';
import type { ChartRef } from '../../model/declared.ts';
import { annotation } from '../../model/kube.ts';
import { parseYaml } from '../../tools/yaml.ts';
import { isKind, list, map, parse, placeIn, type Reader, resolved, text } from '../reader.ts';
import { type Reference, ValuesBuilder } from '../values.ts';

const keyRef = z.object({ name: z.string(), namespace: text, key: text, optional: z.boolean().optional() }).optional();
const from = z.object({ configMapKeyRef: keyRef, secretKeyRef: keyRef });

const specSchema = z.looseObject({
  forProvider: z.looseObject({
    chart: z.object({ repository: text, name: text, version: text, url: text, digest: text }),
    namespace: text,
    values: map,
    valuesFrom: list(from),
    patchesFrom: list(from),
    set: list(z.object({ name: z.string(), value: text, valueFrom: from.optional() })),
  }),
});

function chartOf(chart: z.infer<typeof specSchema>['forProvider']['chart']): ChartRef {
  const { repository = '', name = '', url, digest, version } = chart;
  if (url) {
    const [, address = url, tag] = /^(oci:\/\/[^/]+\/[^:@]+)[:@](.+)$/.exec(url) ?? [];
    return { kind: 'remote', name: address, version: url.startsWith('oci:') ? (digest ?? tag ?? version) : undefined };
  }
  const address = repository.replace(/\/+$/, '');
  return address.startsWith('oci:')
    ? { kind: 'remote', name: `${address}/${name}`, version: digest ?? version }
    : { kind: 'remote', repository: address, name, version };
}

export const crossplaneRelease: Reader = {
  takes: (object) => ['helm.crossplane.io', 'helm.m.crossplane.io'].some((group) => isKind(object, group, 'Release')),
  releases(manifest, repository) {
    const { object } = manifest;
    const spec = parse(specSchema, object.spec);
    const { chart, values, valuesFrom, patchesFrom, set, namespace = object.metadata.namespace } = spec.forProvider;
    const reference = ({ configMapKeyRef, secretKeyRef }: z.infer<typeof from>, usualKey: string): Reference => {
      const { name = '', key = usualKey, optional, ...rest } = secretKeyRef ?? configMapKeyRef ?? {};
      const home = ('namespace' in rest && rest.namespace) || object.metadata.namespace;
      return { kind: secretKeyRef ? 'Secret' : 'ConfigMap', namespace: home, name, key, optional };
    };
    const builder = new ValuesBuilder(repository, manifest);
    for (const source of valuesFrom) builder.addFrom(reference(source, 'values.yaml'));
    builder.add(values);
    for (const { name, value = '', valueFrom } of set) {
      if (valueFrom) builder.setFrom(reference(valueFrom, 'value'), name);
      else builder.set('--set', name, value);
    }
    const patches = patchesFrom.flatMap((source): Values[] =>
      parseYaml(builder.read(reference(source, 'patch.yaml')) ?? '', 'patchesFrom')
        .filter(isRecord)
        .map((entry) => ({ patches: entry.patches })),
    );
    const deployment = {
      chart: chartOf(chart),
      release: {
        name: annotation(object, 'crossplane.io/external-name') || object.metadata.name,
        namespace: namespace ?? 'default',
      },
      manager: 'crossplane',
      policy: parse(z.object(policySchema.shape), { ...spec, ...spec.forProvider }),
      patches,
    };
    return [
      resolved(manifest, deployment, builder, { place: placeIn(manifest, 'spec', 'forProvider', 'chart', 'version') }),
    ];
  },
};
