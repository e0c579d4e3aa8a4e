// Two upgrades to a new claim, each with an init container that mounts the old one too.
import { chmodSync } from 'node:fs';
import { execaSync } from 'execa';
import { chart, when } from '../../test/support/charts.ts';
import { folder, run } from '../../test/support/cli.ts';
import { claim, container, core, workload } from '../../test/support/manifests.ts';
import { BUSYBOX, NODE_IMAGE, SLEEP } from './engine.ts';

const image = 'seatrial.invalid/copier:1';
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

export function tryCopies() {
  // The marker file is written with sh, which a bare busybox may not have by that name.
  const context = folder({
    Dockerfile: `FROM ${BUSYBOX}\nCOPY sh /usr/local/bin/sh\n`,
    sh: '#!/bin/busybox sh\nexec /bin/busybox sh "$@"\n',
  });
  chmodSync(`${context}/sh`, 0o755);
  execaSync('docker', ['build', `--tag=${image}`, context]);
  const modes = { copies: { values: { copies: true } }, idle: { values: { idle: true } } };
  const dir = folder({
    ...chart('from', templates(false)),
    ...chart('to', { ...templates(true), '.seatrial.yaml': { modes } }, { version: '2.0.0' }),
  });
  return run([
    `${dir}/to`,
    `--from=${dir}/from`,
    '--cluster=kind',
    `--node-image=${NODE_IMAGE}`,
    `--images=${image}`,
    '--manager=helm',
    '--scenario=upgrade',
  ]);
}
