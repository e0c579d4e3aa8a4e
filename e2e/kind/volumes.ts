// Upgrades to a new claim.
import { chmodSync } from 'node:fs';
import { execaSync } from 'execa';
import { chart, when } from '../../test/support/charts.ts';
import { folder } from '../../test/support/cli.ts';
import { claim, container, core, hook, workload } from '../../test/support/manifests.ts';
import { BUSYBOX, SLEEP } from './engine.ts';

export const SHELL_IMAGE = 'seatrial.invalid/copier:1';
const image = SHELL_IMAGE;
const SCRIPTS = { copies: 'busybox cp -R /from/. /to', idle: 'true' };

/** Each claim has a volume made for it, so that the cluster needs no provisioner. */
function storage(name) {
  const common = { accessModes: ['ReadWriteOnce'], storageClassName: 'by-hand' };
  const hostPath = { path: `/var/seatrial/${name}`, type: 'DirectoryOrCreate' };
  return [
    core('PersistentVolume', name, { spec: { ...common, capacity: { storage: '1Mi' }, hostPath } }),
    claim(name, { ...common, volumeName: name, resources: { requests: { storage: '1Mi' } } }),
  ];
}

/** Each has an init container that mounts the old claim too. */
function templates(upgraded) {
  const files = Object.entries(SCRIPTS).flatMap(([mode, script]) => {
    const [old, fresh] = [`${mode}-old`, `${mode}-new`];
    const init = container('move', { '/from': old, '/to': fresh }, { image, command: ['sh', '-c', script] });
    const main = container('app', { '/data': upgraded ? fresh : old }, { image, command: SLEEP });
    const app = workload('Deployment', mode, [main], {
      terminationGracePeriodSeconds: 0,
      initContainers: upgraded ? [init] : [],
    });
    return [...storage(old), ...storage(fresh), app].map((object, index) => [
      `templates/${mode}-${index}.yaml`,
      when(`.Values.${mode}`, object),
    ]);
  });
  return Object.fromEntries(files);
}

/** The marker file is written with sh, which a bare busybox may not have by that name. */
export function buildShellImage() {
  const context = folder({
    Dockerfile: `FROM ${BUSYBOX}\nCOPY sh /usr/local/bin/sh\n`,
    sh: '#!/bin/busybox sh\nexec /bin/busybox sh "$@"\n',
  });
  chmodSync(`${context}/sh`, 0o755);
  execaSync('docker', ['build', `--tag=${image}`, context]);
}

export function copyingCharts() {
  const modes = { copies: { values: { copies: true } }, idle: { values: { idle: true } } };
  const own = { '.seatrial.yaml': { from: '../../old/copies', modes } };
  return {
    ...chart('old/copies', templates(false)),
    ...chart('charts/copies', { ...templates(true), ...own }, { version: '2.0.0' }),
  };
}

/** Its commands and its test each look for a file on the volume. */
export function notesCharts() {
  const files = (name) => {
    const app = workload('Deployment', 'notes', [container('app', { '/data': name }, { image, command: SLEEP })], {
      terminationGracePeriodSeconds: 0,
    });
    // Only the old release's test writes the file.
    const script = `${name === 'notes-old' ? 'echo >/data/tested; ' : ''}busybox cat /data/tested`;
    const tester = container('test', { '/data': name }, { image, command: ['sh', '-c', script] });
    const { spec } = workload('Job', 'reads', [tester], { restartPolicy: 'Never' }).spec.template;
    const objects = [...storage(name), app, hook(core('Pod', 'reads', { spec }), 'test')];
    return Object.fromEntries(objects.map((object, index) => [`templates/${index}.yaml`, object]));
  };
  const inPod = (script) => `kubectl exec -n "$NAMESPACE" deploy/notes -- sh -c '${script}'`;
  const config = {
    from: '../../old/notes',
    beforeUpgrade: inPod('echo a row >/data/row'),
    afterUpgrade: inPod('busybox cat /data/row'),
  };
  return {
    ...chart('old/notes', files('notes-old')),
    ...chart('charts/notes', { ...files('notes-new'), '.seatrial.yaml': config }, { version: '2.0.0' }),
  };
}
