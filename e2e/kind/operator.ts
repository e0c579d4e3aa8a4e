// The image and the chart of operator.mjs. The upgrade moves the storage version of stores, behind a conversion webhook.
import { readFileSync } from 'node:fs';
import { execaSync } from 'execa';
import { chart, crd, deployment, KEEP, when } from '../../test/support/charts.ts';
import { folder } from '../../test/support/cli.ts';
import { core } from '../../test/support/manifests.ts';

export const OPERATOR_IMAGE = 'seatrial.invalid/node:1';

/** This Node, with the libraries that it needs. */
export function buildOperatorImage() {
  const libraries = execaSync('ldd', [process.execPath]).stdout.match(/\/\S+/g);
  const archive = `${folder()}/image.tar`;
  execaSync('tar', ['-chf', archive, process.execPath, ...libraries]);
  execaSync('docker', ['import', archive, OPERATOR_IMAGE]);
}

function certificate() {
  const cwd = folder();
  const make = 'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -days 2 -subj /CN=operator -addext';
  execaSync('openssl', [...make.split(' '), 'subjectAltName=DNS:operator.seatrial.svc'], { cwd });
  return ['key', 'cert'].map((name) => readFileSync(`${cwd}/${name}`, 'utf8'));
}

const interval = { type: 'string', description: 'How long to wait between two rounds, as a duration.' };
const storage = { type: 'object', properties: { size: { type: 'string' } } };

function stores(versions, clientConfig) {
  const versionOf = (name) => {
    const counted = { [name === 'v1' ? 'replicas' : 'count']: { type: 'integer' } };
    const [version] = crd({ fields: { interval, storage, owner: { type: 'string' }, ...counted } }).spec.versions;
    return { ...version, name, storage: name === versions.at(-1) };
  };
  const conversion = { strategy: 'Webhook', webhook: { conversionReviewVersions: ['v1'], clientConfig } };
  const spec = { versions: versions.map(versionOf), ...(versions.length > 1 && { conversion }) };
  return crd({ kind: 'Store', annotations: KEEP, spec });
}

function templates(versions, [key, cert]) {
  const at = (path) => ({ caBundle: btoa(cert), service: { name: 'operator', namespace: 'seatrial', path } });
  const source = readFileSync(new URL('operator.mjs', import.meta.url), 'utf8');
  const operator = (flaw) => {
    const object = deployment(OPERATOR_IMAGE, [process.execPath, '--input-type=module', `--eval=${source}`]);
    const env = {
      TLS_KEY: key,
      TLS_CERT: cert,
      VERSION: versions.at(-1),
      ...flaw,
      NODE_EXTRA_CA_CERTS: '/var/run/secrets/kubernetes.io/serviceaccount/ca.crt',
    };
    Object.assign(object.spec.template.spec.containers[0], {
      env: Object.entries(env).map(([name, value]) => ({ name, value })),
      readinessProbe: { tcpSocket: { port: 8443 }, periodSeconds: 1 },
    });
    object.spec.template.spec.serviceAccountName = 'operator';
    return object;
  };
  const rbac = 'rbac.authorization.k8s.io';
  const rules = [{ apiGroups: ['example.com'], apiVersions: ['*'], resources: ['stores'], operations: ['CREATE'] }];
  const webhook = { name: 'stores.example.com', admissionReviewVersions: ['v1'], sideEffects: 'None', rules };
  const objects = [
    stores(versions, at('/convert')),
    crd({ kind: 'Timer', annotations: KEEP, fields: { interval } }),
    core('Service', 'operator', { spec: { selector: { app: 'operator' }, ports: [{ port: 443, targetPort: 8443 }] } }),
    core('ServiceAccount', 'operator'),
    core('ClusterRole', 'operator', {
      apiVersion: `${rbac}/v1`,
      rules: [{ apiGroups: ['example.com', 'coordination.k8s.io'], resources: ['*'], verbs: ['*'] }],
    }),
    core('ClusterRoleBinding', 'operator', {
      apiVersion: `${rbac}/v1`,
      roleRef: { apiGroup: rbac, kind: 'ClusterRole', name: 'operator' },
      subjects: [{ kind: 'ServiceAccount', name: 'operator', namespace: 'seatrial' }],
    }),
    core('ValidatingWebhookConfiguration', 'operator', {
      apiVersion: 'admissionregistration.k8s.io/v1',
      webhooks: [{ ...webhook, clientConfig: at('/validate') }],
    }),
  ];
  return {
    ...Object.fromEntries(objects.map((object, index) => [`templates/${index}.yaml`, object])),
    'templates/sound.yaml': when('not (or .Values.lossy .Values.purging)', operator({})),
    'templates/lossy.yaml': when('.Values.lossy', operator({ FORGETS: 'owner' })),
    'templates/purging.yaml': when('.Values.purging', operator(versions.length > 1 && { PURGES: 'timers' })),
  };
}

/** In the mode `lossy`, conversion forgets a field. In `purging`, the new operator deletes timers once it leads. */
export function operatorCharts(config) {
  const keys = certificate();
  const modes = { sound: {}, lossy: { values: { lossy: true } }, purging: { values: { purging: true } } };
  const own = { '.seatrial.yaml': { from: '../../old/operator', modes, ...config } };
  return {
    ...chart('old/operator', templates(['v1alpha1'], keys)),
    ...chart('charts/operator', { ...templates(['v1alpha1', 'v1'], keys), ...own }, { version: '2.0.0' }),
  };
}
