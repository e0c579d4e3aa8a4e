import { join } from 'node:path';
import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/seatrial.ts';
import { ARGO_IMAGE, REDIS_IMAGE } from '../../src/managers/argocd/install.ts';
import { PROVIDER_IMAGE } from '../../src/managers/crossplane/real.ts';
import { SERVER_IMAGE } from '../../src/trial/run/chart-server.ts';
import { WIDGETS } from '../../test/support/charts.ts';
import { folder, run } from '../../test/support/cli.ts';
import { containers } from '../kind/engine.ts';

const FLUX_IMAGES = ['ghcr.io/fluxcd/source-controller:v1.8.5', 'ghcr.io/fluxcd/helm-controller:v1.5.5'];

test('the real controllers install, upgrade and uninstall the example inside kind', async () => {
  // An image that the engine has is loaded, and kind pulls the others.
  const images = [SERVER_IMAGE, ...FLUX_IMAGES, ARGO_IMAGE, REDIS_IMAGE, PROVIDER_IMAGE]
    .filter((image) => !execaSync('docker', ['image', 'inspect', image], { reject: false }).failed)
    .map((image) => `--images=${image}`);
  const managers = ['flux:CreateReplace', 'crossplane:full', 'argocd:client-side'].map((name) => `--manager=${name}`);
  const scenarios = ['install', 'upgrade', 'uninstall'].map((name) => `--scenario=${name}`);
  const example = join(ROOT, 'examples/widget-operator');
  // The Flux whose images can be built where no registry is within reach.
  const policy = { install: { crds: 'CreateReplace' }, upgrade: { crds: 'CreateReplace' }, version: '2.8.8' };
  const config = folder({ 'c.yaml': { managers: { flux: { policies: { CreateReplace: policy } } } } });
  const { report, all } = await run([
    `--config=${config}/c.yaml`,
    `${example}/v2`,
    `--from=${example}/v1`,
    '--cluster=kind',
    '--controller=real',
    '--mode=default',
    ...images,
    ...managers,
    ...scenarios,
  ]);

  const seen = report.trials.map(({ controller, cluster, verdict, outcome }) => [
    controller,
    cluster,
    verdict,
    outcome?.crds[WIDGETS],
    outcome?.release,
  ]);
  const trials = (installed, removed) =>
    [
      ['created', installed],
      ['updated', installed],
      ['unchanged', removed],
    ].map((facts) => ['real', 'kind', 'pass', ...facts]);
  expect(seen, all).toEqual([...trials('deployed', 'absent'), ...trials('deployed', 'absent'), ...trials(null, null)]);
  expect(containers()).toEqual([]);
});
