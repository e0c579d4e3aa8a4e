// The commands in a report are pasted into a shell, and must do what the trial did.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { noticeOf } from '../src/report/notice.ts';
import { chart, crd, when } from '../test/support/charts.ts';
import { commit, folder, git, run, write } from '../test/support/cli.ts';
import { program } from '../test/support/programs.ts';
import { controlPlane } from './support.ts';

const cluster = controlPlane();
const ODD = { gadgets: true, note: "it's, {odd}", 'a.b': 3, list: ['x'], zone: '01' };
let repo, bin, result;

beforeAll(async () => {
  repo = join(folder(), 'repo');
  const old = { 'crds/w.yaml': crd(), 'templates/g.yaml': when('.Values.gadgets', crd({ kind: 'Gadget' })) };
  commit(repo, chart('demo', old), 'v1.0.0');
  git(repo, 'rm', '-q', 'demo/templates/g.yaml');
  const fields = { size: { type: 'integer' }, colour: { type: 'string' } };
  const config = { modes: { default: {}, odd: { values: ODD } } };
  write(repo, chart('demo', { 'crds/w.yaml': crd({ fields }), '.seatrial.yaml': config }, { version: '2.0.0' }));
  write(repo, { 'ours.yaml': { team: 'a' } });
  const trials = ['default/helm:default/upgrade', 'odd/helm:default/upgrade', 'default/helm:default/drift-crd-edited'];
  const args = ['demo', '--from=git:v1.0.0', '--values=ours.yaml', ...trials.map((id) => `--trial=${id}`)];
  result = await run(args, { cwd: repo });
  bin = folder();
  symlinkSync(await program('helm', '4'), join(bin, 'helm'));
  symlinkSync(await program('kubectl', '1.34'), join(bin, 'kubectl'));
  await paste(...result.trial(trials[0]).steps[0].setup);
});
afterEach(() => cluster.reset());

async function paste(...lines) {
  const env = { PATH: `${bin}:${process.env.PATH}`, KUBECONFIG: cluster.kubeconfig, KUBECACHEDIR: folder() };
  env.THROWAWAY_KUBECONFIG = cluster.kubeconfig;
  const user = { RELEASE: 'demo', CHART: './demo', NAMESPACE: 'seatrial' };
  return (await execa('sh', ['-ec', lines.join('\n')], { cwd: repo, env: { ...env, ...user } })).stdout;
}

const linesOf = ({ commands }) => commands.flatMap(({ command, byHand = [] }) => [command, ...byHand]);
const crds = () => paste('kubectl get crd --output=name');
const widgets = () => paste('kubectl get crd widgets.example.com --output=json');

test("a trial's commands repeat its loss, with the same values", async () => {
  const [install, upgrade] = result.trial('odd/helm:default/upgrade').steps;
  await paste(...linesOf(install));
  expect(JSON.parse(await paste('helm get values demo -n seatrial -o json'))).toEqual({ ...ODD, team: 'a' });
  expect(await crds()).toContain('gadgets');
  await paste(...linesOf(upgrade), 'kubectl wait --for=delete crd/gadgets.example.com');
  expect(await crds()).not.toContain('gadgets');
});

test('what was done through the API is done by its commands too', async () => {
  const [install, edit] = result.trial('default/helm:default/drift-crd-edited').steps;
  await paste(...linesOf(install), ...linesOf(edit));
  expect(await widgets()).toContain('x-kubernetes-preserve-unknown-fields');
});

test('the commands of a remedy, and those for users, bring a stale CRD up to date', async () => {
  const [install, upgrade] = result.trial('default/helm:default/upgrade').steps;
  const [advice] = noticeOf(result.report).topics.find(({ title }) => title.endsWith('out of date')).causes[0].advice;
  for (const lines of [linesOf(upgrade.remedies.find(({ worked }) => worked)), advice.commands]) {
    await cluster.reset();
    await paste(...linesOf(install));
    expect(await widgets()).not.toContain('colour');
    await paste(...lines);
    expect(await widgets()).toContain('colour');
    expect(await paste('helm list -n seatrial')).toContain('demo-2.0.0');
  }
});
