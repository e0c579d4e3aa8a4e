import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resolveSettings } from '../src/config/settings.ts';
import { inspectChart } from '../src/library/inspect.ts';
import { chart } from './support/charts.ts';
import { folder } from './support/cli.ts';
import { INSPECTED } from './support/inspected.ts';
import { quietHost } from './support/programs.ts';
import { brief } from './support/recordings.ts';

test.concurrent.each(INSPECTED.map(([name, files, lines, from = 'none']) => [name, { files, lines, from }]))(
  'inspect: %s',
  async (_name, { files, lines, from }) => {
    const named = typeof from === 'string';
    const dir = folder({ ...chart('to', files), ...(!named && chart('from', from)) });
    const settings = await resolveSettings(join(dir, 'to'), { from: named ? from : join(dir, 'from') });
    const { inspection } = await inspectChart(settings, quietHost);
    expect(inspection.findings.map(brief)).toEqual(lines);
  },
);
