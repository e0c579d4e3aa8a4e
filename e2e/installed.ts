// The package as a user gets it, and a machine that has nothing else.
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect } from 'vitest';
import which from 'which';
import { ROOT } from '../scripts/seatrial.ts';
import { hostCharts } from '../test/support/chart-host.ts';
import { ENV, folder, reportIn } from '../test/support/cli.ts';
import { KINDS } from '../test/support/gitops.ts';
import { proxyEnv } from '../test/support/servers.ts';
import { CHARTS, changing, rulesIn } from './bumps.ts';
import { stage } from './cases.ts';

/** A project outside the checkout, whose only dependency is the packed package. */
export async function projectWithPackage() {
  const [cwd, packed] = [folder({ 'package.json': '{"type": "module"}' }), folder()];
  await execa('npm', ['pack', ROOT], { cwd: packed });
  await execa('npm', ['install', '--offline', '--no-audit', join(packed, readdirSync(packed)[0])], { cwd });
  return cwd;
}

/** A machine with only Node, git and this command, and an empty home. */
export function bareMachine(command, mirror, more = {}) {
  const [bin, home, tmp] = [folder(), folder(), folder()];
  symlinkSync(process.execPath, join(bin, 'node'));
  symlinkSync(which.sync('git'), join(bin, 'git'));
  const env = {
    ...ENV,
    ...proxyEnv(),
    PATH: bin,
    HOME: home,
    TMPDIR: tmp,
    XDG_CACHE_HOME: '',
    SEATRIAL_CACHE_DIR: '',
    SEATRIAL_DOWNLOAD_MIRROR: mirror.url,
    SEATRIAL_DOWNLOAD_RETRY_SECONDS: '',
    ...more,
  };
  const cache = join(home, '.cache/seatrial/programs');
  return {
    env,
    cache,
    cached: () => (existsSync(cache) ? readdirSync(cache).sort() : []),
    leftovers: () => [home, tmp].flatMap((dir) => readdirSync(dir, { recursive: true })),
    seatrial: (args, cwd = folder()) => execa(command, args, { cwd, env, extendEnv: false, reject: false, all: true }),
  };
}

export async function expectFixToWork({ seatrial }) {
  const cwd = folder();
  const args = [...stage('keep-live-only', cwd), '--manager=helm', '--scenario=uninstall', '--jobs=1'];
  const { exitCode, all } = await seatrial(['fix', ...args, '--write'], cwd);
  expect(exitCode, all).toBe(0);
  expect(readFileSync(join(cwd, 'to/templates/crd.yaml'), 'utf8')).toContain('helm.sh/resource-policy: keep');
}

/** The kustomization sets the version, so the bump is seen only if kubectl builds it. */
export async function expectCheckToWork({ seatrial, cached }) {
  const host = await hostCharts({ main: [CHARTS.main[0], CHARTS.main[2]] });
  const at = (value) => ({
    ...KINDS.sourceRef({ url: `${host.url}/main`, chart: 'widgets', version: '1.0.0' }),
    'ops/kustomization.yaml': {
      resources: ['release.yaml'],
      patches: [
        {
          target: { kind: 'HelmRelease' },
          patch: JSON.stringify([{ op: 'replace', path: '/spec/chart/spec/version', value }]),
        },
      ],
    },
  });
  const cwd = changing(at('1.0.0'), at('2.0.0'));
  const { exitCode, all } = await seatrial(['check', '--base=HEAD~', '--jobs=1'], cwd).finally(() => host.stop());
  expect(exitCode, all).toBe(1);
  expect(rulesIn(reportIn(join(cwd, 'seatrial-report')), 'error')).toEqual(['crd-deleted']);
  expect(cached()).toContain('kubectl');
}
