import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startAction } from '../test/support/action.ts';
import { folder } from '../test/support/cli.ts';
import { awaitProcess, processesUnder } from '../test/support/processes.ts';
import { stage } from './cases.ts';

const narrow = {
  chart: 'to',
  from: 'from',
  cluster: 'local',
  manager: 'helm',
  scenario: 'upgrade\n\nuninstall\n',
  jobs: '1',
};

function workspace(name) {
  const cwd = folder();
  stage(name, cwd);
  return cwd;
}

describe.concurrent('the action', () => {
  test('fails the step for a chart that loses its CRD, and points at the file', async () => {
    const cwd = workspace('templates-to-crds-dir');
    const action = startAction(narrow, { cwd });
    const { exitCode, all } = await action.main;
    expect(exitCode, all).toBe(1);
    expect(action.outputs()).toEqual({
      gate: 'failed',
      verdict: 'fail',
      errors: '1',
      warnings: '0',
      'report-dir': join(cwd, 'seatrial-report'),
    });
    expect(all).toMatch(
      /^::error title=seatrial%3A crd-deleted,file=to\/crds\/widgets.yaml,line=4::.*moved from templates\/ to crds\//m,
    );
    expect(action.summary()).toMatch(/^❌ \*\*.* fails with 1 error in 2 trials\.\*\*\n\n### Findings/);
    expect(readdirSync(join(cwd, 'seatrial-report'))).toEqual([
      'junit.xml',
      'report.html',
      'report.json',
      'report.md',
      'upgrade-notes.md',
    ]);
    expect((await action.post()).exitCode).toBe(0);
  });

  test('passes a control, with its other inputs absent', { tags: 'slow' }, async () => {
    const action = startAction(
      { ...narrow, 'fail-on': 'warning' },
      { cwd: workspace('control-crds-dir'), omitEmpty: true },
    );
    const { exitCode, all } = await action.main;
    expect(exitCode, all).toBe(0);
    expect(action.outputs()).toMatchObject({ gate: 'passed', verdict: 'pass', errors: '0', warnings: '0' });
    expect(all).not.toMatch(/^::(error|warning)/m);
  });

  test('ends, in its post step, the servers of a main step that was killed', async () => {
    const tmp = folder();
    const action = startAction(narrow, { cwd: workspace('control-crds-dir'), env: { TMPDIR: tmp } });
    await awaitProcess(tmp, /kube-controller-manager --kubeconfig/);
    action.main.kill('SIGKILL');
    await action.main;
    expect(processesUnder(tmp)).not.toEqual([]);
    await action.post();
    expect(processesUnder(tmp)).toEqual([]);
    expect(existsSync(action.state().workDir)).toBe(false);
  });
});
