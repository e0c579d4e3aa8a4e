import { describe, expect, test } from 'vitest';
import { folder, run } from '../../test/support/cli.ts';
import { stage } from '../cases.ts';

const incident = (name, ...args) => run([...stage(name, folder()), ...args]);

describe.concurrent('managers', () => {
  test.each(['control-crds-dir', 'control-no-crds', 'control-templates-keep'])(
    '%s gets no error or warning under any',
    async (name) => {
      const { exitCode, all } = await incident(name, '--manager=all', '--fail-on=warning');
      expect(exitCode, all).toBe(0);
    },
  );

  test('a control gets none in any scenario under Helm 3 either', async () => {
    const { exitCode, all } = await incident(
      'control-templates-keep',
      '--manager=helm',
      '--scenario=all',
      '--helm-version=3',
      '--fail-on=warning',
    );
    expect(exitCode, all).toBe(0);
  });
});
