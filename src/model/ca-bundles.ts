import { X509Certificate } from 'node:crypto';
import type { Rendered } from './chart.ts';
import { type Path, valueAt } from './data.ts';
import { annotation, CRD, groupOf, type KubeObject } from './kube.ts';
import { mayDo, podSpecOf } from './rbac.ts';

const FROM_CERTIFICATE = 'cert-manager.io/inject-ca-from';
const NAMESPACE_AND_NAME = /^[^/]+\/[^/]+$/;

/** An injector passes over any other value. Charts rely on that, and write `none` where cert-manager is switched off. */
const INJECTIONS = [
  { key: FROM_CERTIFICATE, value: NAMESPACE_AND_NAME, writer: 'cert-manager-cainjector' },
  { key: 'cert-manager.io/inject-ca-from-secret', value: NAMESPACE_AND_NAME, writer: 'cert-manager-cainjector' },
  { key: 'cert-manager.io/inject-apiserver-ca', value: /^true$/, writer: 'cert-manager-cainjector' },
  { key: 'service.alpha.openshift.io/inject-cabundle', value: /^true$/i, writer: 'service-ca-operator' },
  { key: 'service.beta.openshift.io/inject-cabundle', value: /^true$/i, writer: 'service-ca-operator' },
];

/** The maps of an object that may hold a caBundle. */
function holdersIn({ kind, webhooks }: KubeObject): Path[] {
  if (kind === CRD.kind) return [['spec', 'conversion', 'webhook', 'clientConfig']];
  if (kind === 'APIService') return [['spec']];
  const isConfiguration = /^(Mutating|Validating)WebhookConfiguration$/.test(kind) && Array.isArray(webhooks);
  return isConfiguration ? webhooks.map((_webhook, index) => ['webhooks', index, 'clientConfig']) : [];
}

/** Whether a Secret holds the certificate that one of the chart's webhooks is trusted by. */
export function securesWebhook(secret: KubeObject, rendered: Rendered[]): boolean {
  const bundles = rendered.flatMap(({ object }) => holdersIn(object).map((at) => valueAt(object, [...at, 'caBundle'])));
  return Object.values(secret.data ?? {}).some((value) => value && bundles.includes(value));
}

/** The first label of each host that a Secret's certificate is issued for, which in a cluster is a Service's name. */
export function servicesSecuredBy(secret: KubeObject): string[] {
  try {
    const { subjectAltName = '' } = new X509Certificate(
      Buffer.from(String(valueAt(secret, ['data', 'tls.crt'])), 'base64'),
    );
    return [...subjectAltName.matchAll(/\bDNS:([\w-]+)/g)].map(([, name = '']) => name);
  } catch {
    return [];
  }
}

/** One of the chart's workloads that may write the object, or one of its Jobs that is told its name. */
function writerOf(target: KubeObject, rendered: Rendered[]): Rendered | undefined {
  const [group, resource] = [groupOf(target.apiVersion), `${target.kind.toLowerCase()}s`];
  return rendered.find(({ object }) => {
    const pod = podSpecOf(object);
    if (!pod) return false;
    const containers = JSON.stringify(valueAt(pod, ['containers']) ?? []);
    const words = containers.split(/[^\w.-]+/);
    if (object.kind === 'Job' && words.includes(target.metadata.name) && /webhook|cert|\bca\b|bundle/i.test(containers))
      return true;
    return mayDo(object, rendered, ['patch', 'update'], group, resource);
  });
}

function hasCertificate(rendered: Rendered[], namespaceAndName: string): boolean {
  const [, name] = namespaceAndName.split('/');
  return rendered.some(({ object }) => object.kind === 'Certificate' && object.metadata.name === name);
}

/** The caBundle fields that a chart renders, although something else will write them once pods run. */
export function contestedCaBundles(rendered: Rendered[]): { object: KubeObject; paths: Path[]; writer: string }[] {
  return rendered.flatMap(({ object }) => {
    const claimed = holdersIn(object)
      .map((holder) => [...holder, 'caBundle'])
      .filter((path) => valueAt(object, path) !== undefined);
    if (claimed.length === 0) return [];
    // A chart that renders a real certificate means it to stay, unless it also sets up an injection.
    const paths = claimed.filter(
      (path) => !Buffer.from(String(valueAt(object, path)), 'base64').includes('BEGIN CERTIFICATE'),
    );
    const injection = INJECTIONS.find(({ key, value }) => {
      const given = annotation(object, key);
      return value.test(given) && (key !== FROM_CERTIFICATE || paths.length > 0 || hasCertificate(rendered, given));
    });
    if (injection) return [{ object, paths: claimed, writer: injection.writer }];
    const writer = paths.length > 0 && writerOf(object, rendered)?.object.metadata.name;
    return writer ? [{ object, paths, writer }] : [];
  });
}
