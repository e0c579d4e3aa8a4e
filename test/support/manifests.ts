// Small manifests, and the step between two sets of them, for rules that read only the inventory.
import { variantKey } from '../../src/model/case.ts';
import { CURRENT, PREVIOUS } from '../../src/model/chart.ts';
import { uniqueBy } from '../../src/model/data.ts';
import { itemFrom } from '../../src/model/edges.ts';
import { isHook, refOf } from '../../src/model/kube.ts';
import { NOTHING } from '../../src/model/record.ts';

export const RELEASE = { name: 'demo', namespace: 'apps' };

export const core = (kind, name, rest = {}) => ({ apiVersion: 'v1', kind, metadata: { name }, ...rest });
export const annotated = (object, annotations) => ({ ...object, metadata: { ...object.metadata, annotations } });
export const hook = (object, events) => annotated(object, { 'helm.sh/hook': events });
export const claim = (name, spec = {}) => core('PersistentVolumeClaim', name, { spec });
export const service = (name, selector) => core('Service', name, { spec: { selector } });

/** `mounts` has a volume for each path, as `name`, `name/subPath` or `name:ro`. */
export function container(name, mounts = {}, more = {}) {
  const volumeMounts = Object.entries(mounts).map(([mountPath, text]) => {
    const [volume, ...subPath] = text.replace(/:ro$/, '').split('/');
    return {
      name: volume,
      mountPath,
      ...(subPath.length > 0 && { subPath: subPath.join('/') }),
      ...(text.endsWith(':ro') && { readOnly: true }),
    };
  });
  return { name, image: `${name}:1`, volumeMounts, ...more };
}

/** A volume is the claim of its name, unless it is one of `templates` or is called `empty`. */
export function workload(kind, name, containers, { templates = [], labels = { app: name }, ...pod } = {}) {
  const volumes = [...containers, ...(pod.initContainers ?? [])]
    .flatMap(({ volumeMounts = [], volumeDevices = [] }) => [...volumeMounts, ...volumeDevices])
    .filter((mount) => !templates.includes(mount.name))
    .map((mount) => ({
      name: mount.name,
      ...(mount.name === 'empty' ? { emptyDir: {} } : { persistentVolumeClaim: { claimName: mount.name } }),
    }));
  const own = {
    ...(!kind.endsWith('Job') && { selector: { matchLabels: { ...labels } } }),
    template: {
      metadata: { labels },
      spec: { containers, volumes: uniqueBy(volumes, (volume) => volume.name), ...pod },
    },
    ...(templates.length > 0 && { volumeClaimTemplates: templates.map((one) => ({ metadata: { name: one } })) }),
  };
  return {
    apiVersion: kind.endsWith('Job') ? 'batch/v1' : 'apps/v1',
    kind,
    metadata: { name },
    spec: kind === 'CronJob' ? { jobTemplate: { spec: own } } : own,
  };
}

/** An object's `live` has what only a cluster can tell of it. */
export const inventoryOf = (objects, more = {}) =>
  objects.map(({ live, ...object }) => ({
    ...itemFrom(refOf(object, RELEASE.namespace), object),
    uid: `${object.kind}/${object.metadata.name}`,
    ...more,
    ...live,
  }));

export function variantWith(objects, age = CURRENT, values = {}) {
  const rendered = objects.map((object) => ({ object, placement: isHook(object) ? 'hook' : 'template' }));
  const crds = rendered.filter(({ object }) => object.kind === 'CustomResourceDefinition');
  return {
    age,
    chart: { dir: 'chart' },
    mode: { name: 'default', values: {} },
    values,
    objects: rendered,
    crds,
    externalCrds: [],
  };
}

/**
 * An upgrade that leaves all that `to` renders, and `left` of what only `from` did. `absent` is rendered and does not
 * arrive. The rest goes into the step's record.
 */
export function upgradeOf(from, to, { left = [], absent = [], values, op = 'upgrade', history = [], ...more } = {}) {
  const [earlier, variant] = [variantWith(from, PREVIOUS, values), variantWith([...to, ...absent], CURRENT, values)];
  const manager = { title: 'Helm', looksUp: true };
  const variants = { [variantKey(PREVIOUS, 'default')]: earlier, [variantKey(CURRENT, 'default')]: variant };
  const record = {
    step: { op, operation: op, slot: 'first', traits: {}, policy: { traits: manager } },
    status: more.error ? 'failed' : 'done',
    before: { ...NOTHING, inventory: inventoryOf(from) },
    after: { ...NOTHING, inventory: [...inventoryOf(to), ...inventoryOf(left, { leftOver: true })] },
    notExecuted: [],
    ...more,
  };
  const underTest = { audience: 'maintainer', release: RELEASE, modes: [variant.mode], variants };
  return { underTest, record, manager, variant, earlier, history, tried: [] };
}

/** The severity and cause of each error and warning. */
export const objections = (judged, ...rules) =>
  rules
    .flatMap((rule) => rule.hitsIn(judged))
    .filter(({ severity }) => severity !== 'note')
    .map(({ severity, cause }) => `${severity} ${cause}`);
