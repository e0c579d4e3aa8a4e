// Webhooks that fail closed, and cannot answer.
import { canonical, listAt, textAt, uniqueBy, type Values, valueAt } from '../../model/data.ts';
import { closedWebhooksIn } from '../../model/edges.ts';
import { edgesOf, type Inventory, itemNamed, selectedBy, titleOf } from '../../model/inventory.ts';
import { annotation, groupOfCrd, HOOK, isHook, NAMESPACE, type Ref } from '../../model/kube.ts';
import { succeeded } from '../../model/record.ts';
import type { Fact } from '../cause.ts';
import { about, hasDeployed, type JudgedStep, renderedAs } from '../judged-step.ts';

export type WebhookFact = Fact<'reference-broken/webhook-orphaned' | 'reference-broken/webhook-too-early'>;

export function orphanedWebhooks(judged: JudgedStep): WebhookFact[] {
  const { record, variant, earlier } = judged;
  if (!succeeded(record)) return [];
  const orphansIn = (inventory: Inventory): { ref: Ref; service: Ref }[] =>
    inventory.flatMap((item) =>
      edgesOf(item, 'calls').flatMap(({ service }) =>
        itemNamed(inventory, service) ? [] : { ref: item.ref, service },
      ),
    );
  const known = new Set(orphansIn(record.before.inventory).map(canonical));
  return uniqueBy(orphansIn(record.after.inventory), canonical)
    .filter((orphan) => !known.has(canonical(orphan)))
    .filter(({ service }) => renderedAs(judged, variant, service) ?? renderedAs(judged, earlier, service))
    .map(({ ref, service }) => ({
      is: 'reference-broken/webhook-orphaned',
      ...about(judged, ref),
      detail: `${titleOf(ref)} calls ${titleOf(service)}, which is gone`,
    }));
}

function matchesSelector(selector: unknown, labels: Values): boolean {
  const equal = Object.entries(valueAt(selector, ['matchLabels']) ?? {}).every(([key, value]) => labels[key] === value);
  const holds = (expression: unknown): boolean => {
    const [value, operator] = [labels[textAt(expression, ['key'])], textAt(expression, ['operator'])];
    const found = operator.endsWith('In') ? listAt(expression, ['values']).includes(value) : value !== undefined;
    return found !== operator.includes('Not');
  };
  return equal && listAt(selector, ['matchExpressions']).every(holds);
}

/** A write that the release makes. */
interface Write {
  ref: Ref;
  group: string;
  resource: string;
  operation: 'CREATE' | 'UPDATE';
  labels: Values;
}

function isAskedAbout(judged: JudgedStep, webhook: unknown, { ref: { namespace }, ...write }: Write): boolean {
  const covers = (rule: unknown, key: string, wanted: string): boolean =>
    listAt(rule, [key]).some((entry) => entry === wanted || entry === '*' || entry === '*/*');
  const own = namespace ? renderedAs(judged, judged.variant, { kind: NAMESPACE.kind, name: namespace }) : undefined;
  const home = { name: namespace, 'kubernetes.io/metadata.name': namespace, ...own?.object.metadata.labels };
  return (
    listAt(webhook, ['matchConditions']).length === 0 &&
    listAt(webhook, ['rules']).some(
      (rule) =>
        covers(rule, 'operations', write.operation) &&
        covers(rule, 'apiGroups', write.group) &&
        covers(rule, 'resources', write.resource),
    ) &&
    matchesSelector(valueAt(webhook, ['objectSelector']), write.labels) &&
    (!namespace || matchesSelector(valueAt(webhook, ['namespaceSelector']), home))
  );
}

/** The chart's own custom resources. Helm sends them right after the webhook, and waits for no pod in between. */
function resourceWrites(judged: JudgedStep): Write[] {
  const { record, variant, manager } = judged;
  return record.after.inventory.flatMap(({ ref, crd, leftOver }): Write[] => {
    const object = renderedAs(judged, variant, ref)?.object;
    if (!crd || leftOver || !object || isHook(object)) return [];
    if (manager.release === 'none' && Number(annotation(object, 'argocd.argoproj.io/sync-wave')) > 0) return [];
    const operation = itemNamed(record.before.inventory, ref) ? 'UPDATE' : 'CREATE';
    return [
      {
        ref,
        group: groupOfCrd(crd),
        resource: crd.slice(0, crd.indexOf('.')),
        operation,
        labels: object.metadata.labels ?? {},
      },
    ];
  });
}

export function earlyWebhooks(judged: JudgedStep): WebhookFact[] {
  const { record, variant } = judged;
  const { before, after } = record;
  if (!hasDeployed(judged)) return [];
  const configurations = variant.objects.filter(({ object }) => !/post-/.test(annotation(object, HOOK)));
  return configurations.flatMap(({ object }) =>
    closedWebhooksIn(object).flatMap(({ webhook, name, service }) => {
      const servers = selectedBy(itemNamed(after.inventory, service), after.inventory);
      const wasServed =
        itemNamed(before.inventory, service) &&
        before.inventory.some((item) => edgesOf(item, 'calls').some((edge) => edge.webhook === name));
      if (wasServed || servers.length === 0) return [];
      const pods = servers.map(
        ({ ref, workload }): Write => ({
          ref,
          group: '',
          resource: 'pods',
          operation: 'CREATE',
          labels: workload?.labels ?? {},
        }),
      );
      return [...resourceWrites(judged), ...pods]
        .filter((write) => isAskedAbout(judged, webhook, write))
        .map(({ ref, resource }) => ({
          is: 'reference-broken/webhook-too-early' as const,
          ...about(judged, { kind: object.kind, name: object.metadata.name }),
          path: name,
          detail: `${name} is asked about ${resource === 'pods' ? 'the pods of ' : ''}${titleOf(ref)}`,
        }));
    }),
  );
}
