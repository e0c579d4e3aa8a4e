// A small operator, as one written in Go behaves: it has typed fields, a finalizer, a lease, and two webhooks.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';

const { KUBERNETES_SERVICE_HOST, TLS_KEY, TLS_CERT, VERSION, FORGETS, PURGES, HOSTNAME } = process.env;
const token = readFileSync('/var/run/secrets/kubernetes.io/serviceaccount/token', 'utf8');
const FINALIZER = 'example.com/cleanup';
const LEASE_SECONDS = 10;
process.on('SIGTERM', () => process.exit());

const decodes = ({ spec }) => spec?.interval === undefined || /^(\d+[smh])+$/.test(spec.interval);

function validate({ uid, object }) {
  const refuse = (field, message) => ({
    uid,
    allowed: false,
    status: { code: 422, message: `${field}: ${message}`, details: { causes: [{ field, message }] } },
  });
  if (!decodes(object)) return { uid, allowed: false, status: { code: 400, message: 'time: invalid duration' } };
  return object.spec?.storage?.size ? { uid, allowed: true } : refuse('spec.storage.size', 'Required value');
}

/** v1alpha1's `count` is v1's `replicas`. */
function convert({ uid, objects, desiredAPIVersion: apiVersion }) {
  const convertedObjects = objects.map(({ spec: { count, replicas, ...spec } = {}, ...object }) => ({
    ...object,
    apiVersion,
    spec: { ...spec, [apiVersion.endsWith('/v1') ? 'replicas' : 'count']: count ?? replicas, [FORGETS]: undefined },
  }));
  return { uid, convertedObjects, result: { status: 'Success' } };
}

createServer({ key: TLS_KEY, cert: TLS_CERT }, async (request, response) => {
  const { request: asked, ...review } = JSON.parse(Buffer.concat(await request.toArray()));
  const answer = request.url.startsWith('/convert') ? convert(asked) : validate(asked);
  response.setHeader('content-type', 'application/json').end(JSON.stringify({ ...review, response: answer }));
}).listen(8443);

async function call(path, method, body) {
  const type = method === 'PATCH' ? 'application/merge-patch+json' : 'application/json';
  const headers = { authorization: `Bearer ${token}`, 'content-type': type };
  const options = { headers, method, body: JSON.stringify(body) };
  return (await fetch(`https://${KUBERNETES_SERVICE_HOST}/apis/${path}`, options)).json();
}

/** Takes or renews the lease, unless another pod has it. */
async function leads() {
  const leases = 'coordination.k8s.io/v1/namespaces/seatrial/leases';
  const { spec: was } = await call(`${leases}/operator`);
  const isOwn = was?.holderIdentity === HOSTNAME;
  if (was && !isOwn && Date.now() - Date.parse(was.renewTime) < LEASE_SECONDS * 1000) return false;
  const now = new Date().toISOString().replace('Z', '000Z');
  const acquireTime = isOwn ? was.acquireTime : now;
  const spec = { holderIdentity: HOSTNAME, leaseDurationSeconds: LEASE_SECONDS, acquireTime, renewTime: now };
  await call(was ? `${leases}/operator` : leases, was ? 'PATCH' : 'POST', { metadata: { name: 'operator' }, spec });
  return true;
}

async function reconcile(version, plural) {
  for (const object of (await call(`example.com/${version}/${plural}`)).items ?? []) {
    const { name, namespace, finalizers = [], deletionTimestamp } = object.metadata;
    if (!decodes(object)) {
      console.log(`cannot decode ${name}`);
      process.exit(1);
    }
    const path = `example.com/${version}/namespaces/${namespace}/${plural}/${name}`;
    if (finalizers.includes(FINALIZER) === Boolean(deletionTimestamp))
      await call(path, 'PATCH', { metadata: { finalizers: deletionTimestamp ? [] : [FINALIZER] } });
    if (plural === PURGES) await call(path, 'DELETE');
  }
}

for (;;) {
  if (await leads().catch(console.log))
    await Promise.all([reconcile(VERSION, 'stores'), reconcile('v1', 'timers')]).catch(console.log);
  await sleep(500);
}
