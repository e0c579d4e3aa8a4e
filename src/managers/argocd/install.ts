import { randomUUID } from 'node:crypto';
import type { KubeObject } from '../../model/kube.ts';
import { adminWorkload, openCrd } from '../calls/manifests.ts';

export const ARGO_API = 'argoproj.io/v1alpha1';
export const ARGO_IMAGE = 'quay.io/argoproj/argocd:v3.4.3';
export const REDIS_IMAGE = 'public.ecr.aws/docker/library/redis:8.2.3-alpine';
export const PART_OF = 'app.kubernetes.io/part-of';

/** Argo CD's settings, which it will not start without. */
export function settings(namespace: string): KubeObject[] {
  const metadata = (name: string): KubeObject['metadata'] => ({ name, namespace, labels: { [PART_OF]: 'argocd' } });
  return [
    { apiVersion: 'v1', kind: 'ConfigMap', metadata: metadata('argocd-cm') },
    {
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: metadata('argocd-secret'),
      stringData: { 'server.secretkey': randomUUID() },
    },
  ];
}

/** The three parts of Argo CD that a sync needs, in one pod. */
export function headless(): KubeObject[] {
  const container = (name: string, image: string, port: number, command: string[]): object => ({
    name,
    image,
    command,
    env: [{ name: 'ARGOCD_GPG_ENABLED', value: 'false' }],
    volumeMounts: [{ name: 'tmp', mountPath: '/tmp', subPath: name }],
    readinessProbe: { tcpSocket: { port }, periodSeconds: 1 },
  });
  const redis = '--redis=127.0.0.1:6379';
  const containers = [
    container('redis', REDIS_IMAGE, 6379, ['redis-server', '--save', '']),
    container('repo-server', ARGO_IMAGE, 8081, ['argocd-repo-server', redis]),
    container('controller', ARGO_IMAGE, 8082, ['argocd-application-controller', redis, '--repo-server=127.0.0.1:8081']),
  ];
  return [
    ...['Application', 'AppProject'].map((kind) => openCrd(ARGO_API, kind, 'Namespaced', false)),
    ...settings('argocd'),
    ...adminWorkload('argocd', 'argocd', { containers, volumes: [{ name: 'tmp', emptyDir: {} }] }),
  ];
}
