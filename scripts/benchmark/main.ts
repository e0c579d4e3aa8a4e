// Takes the measures of docs/evidence.md, and prints them as a table. Linux only.
import { availableParallelism, cpus, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Programs } from '../../src/tools/programs.ts';
import { Workspace } from '../../src/tools/workspace.ts';
import { ROOT } from '../seatrial.ts';
import { baseline } from './baseline.ts';
import { charts } from './charts.ts';
import { bumps, check } from './check.ts';
import type { Measure } from './figures.ts';
import { interrupt } from './interrupt.ts';
import { auto, ct, NODE } from './kind.ts';
import { fix, isolate, offline, plan, scale } from './local.ts';

const MEASURES: Record<string, Measure> = {
  plan,
  baseline,
  offline,
  scale,
  isolate,
  fix,
  auto,
  ct,
  interrupt,
  check,
  bumps,
  charts,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    chart: { type: 'string', default: join(ROOT, 'examples/widget-operator/v2') },
    from: { type: 'string', default: join(ROOT, 'examples/widget-operator/v1') },
    set: { type: 'string', multiple: true, default: [] },
    baseline: { type: 'string', default: 'ef7e0df' },
    repository: { type: 'string', default: '.' },
    runs: { type: 'string', default: '3' },
  },
});
const runs = Number(values.runs);
const chosen = (positionals.length > 0 ? positionals : ['plan', 'offline']).map((name) => MEASURES[name]);
if (!(runs >= 1) || !chosen.every((entry) => entry !== undefined))
  throw new Error(
    `usage: npm run benchmark -- [${Object.keys(MEASURES).join('|')}]... [--chart DIR --from DIR] [--set KEY=VALUE] [--runs N] [--baseline COMMIT] [--repository DIR]`,
  );

await using workspace = await Workspace.open({ log: console, signal: new AbortController().signal });
const programs = new Programs(workspace);
const helm = await programs.get('helm', '4');
const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 1024 ** 3)} GiB`;
console.log(`${hardware}; Node ${process.versions.node}, Helm ${helm.version}; medians of ${runs}.\n`);
console.log('| Measure | Result | Detail |\n| --- | --- | --- |');
for (const take of chosen) {
  const figures = await take({
    chart: resolve(values.chart),
    from: resolve(values.from),
    sets: values.set,
    runs,
    baseline: values.baseline,
    repository: resolve(values.repository),
    dir: await workspace.folder('benchmark'),
    helm: helm.path,
    kind: async () => (await programs.get('kind', NODE.kind, `>=${NODE.oldestKind}`)).path,
  });
  for (const { measure, value, detail } of figures) console.log(`| ${measure} | ${value} | ${detail} |`);
}
