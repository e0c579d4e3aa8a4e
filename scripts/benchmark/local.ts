// The measures that need nothing but local control planes.
import { mkdir, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { dump } from 'js-yaml';
import type { Report } from '../../src/report/schema.ts';
import { readReport } from '../../src/report/stored.ts';
import { CLI, differences, findingsApart } from '../seatrial.ts';
import {
  type Figure,
  type Measure,
  median,
  megabytes,
  profileOf,
  ratio,
  rounds,
  type Setup,
  seconds,
} from './figures.ts';
import { type Cost, measure } from './meter.ts';

/** Measures a command of seatrial's. A run with an inconclusive trial is no measurement, and is an error. */
export function seatrial(
  command: string,
  { chart, from, sets, dir, cli = CLI }: Setup & { cli?: string },
  ...args: string[]
): Promise<Cost> {
  const common = [
    chart,
    `--from=${from}`,
    ...sets.map((set) => `--set=${set}`),
    '--fail-on=never',
    `--report-dir=${join(dir, 'report')}`,
  ];
  return measure(process.execPath, [cli, command, ...common, ...args]);
}

export function planFigures(costs: Cost[], trials: number): Figure[] {
  const of = (pick: (cost: Cost) => number): number => median(costs, pick);
  const floor = of(({ cpu }) => cpu.all - cpu.own) / availableParallelism();
  return [
    {
      measure: `Default plan, ${trials} trials`,
      value: seconds(of((cost) => cost.seconds)),
      detail: `floor ${seconds(floor)}; ${of((cost) => cost.apiServerStarts)} API server starts`,
    },
    {
      measure: 'Own share of CPU',
      value: `${(100 * of(({ cpu }) => cpu.own / cpu.all)).toFixed(1)}%`,
      detail: profileOf(costs),
    },
    { measure: 'Own peak memory', value: megabytes(of(({ memory }) => memory.own)), detail: '' },
    {
      measure: 'Peak memory for each control plane',
      value: megabytes(of(({ memory, controlPlanes }) => memory.all / controlPlanes)),
      detail: '',
    },
  ];
}

export const plan: Measure = async (setup) => {
  const costs = await rounds(setup.runs, () => seatrial('run', setup, '--cluster=local'));
  return planFigures(costs, (await readReport(join(setup.dir, 'report'))).report.trials.length);
};

export const fix: Measure = async (setup) => {
  const helm = ['--cluster=local', '--manager=helm'];
  const pairs = await rounds(
    setup.runs,
    async (): Promise<[number, number]> => [
      (await seatrial('fix', setup, ...helm)).seconds,
      (await seatrial('run', setup, ...helm)).seconds,
    ],
  );
  return [ratio("fix, against one run of Helm's plan", pairs)];
};

/** `plan`, and then the same plan once with `--isolate`, which must give the same outcomes and findings. */
export const isolate: Measure = async (setup) => {
  const costs = await rounds(setup.runs, () => seatrial('run', setup, '--cluster=local'));
  const shared = (await readReport(join(setup.dir, 'report'))).report as Report;
  const alone = await seatrial('run', setup, '--cluster=local', '--isolate');
  const isolated = (await readReport(join(setup.dir, 'report'))).report as Report;
  const unequal = differences(shared, isolated, ['shared', 'isolated']);
  const apart = findingsApart(shared, isolated, ['shared', 'isolated']);
  for (const difference of [...unequal, ...apart]) {
    console.error(difference);
    process.exitCode = 1;
  }
  return [
    ...planFigures(costs, shared.trials.length),
    ratio('With --isolate, against without', [[alone.seconds, median(costs, (cost) => cost.seconds)]]),
    {
      measure: 'Trials that --isolate answers otherwise',
      value: String(unequal.length),
      detail: `of ${shared.trials.length}`,
    },
    {
      measure: 'Findings that only one of the two runs has',
      value: String(apart.length),
      detail: `of ${shared.findings.length}`,
    },
  ];
};

export const offline: Measure = async (setup) => {
  const results = await rounds(setup.runs, async () => ({
    template: await measure(setup.helm, ['template', setup.chart], { env: { KUBECONFIG: join(setup.dir, 'none') } }),
    plan: await seatrial('plan', setup),
    inspect: await seatrial('inspect', setup),
  }));
  return (['plan', 'inspect'] as const).map((name) =>
    ratio(
      `${name}, against helm template`,
      results.map((result) => [result[name].seconds, result.template.seconds]),
    ),
  );
};

/** A chart of templated CRDs with a hundred fields each, and one more for each version. */
async function writeChart(dir: string, crds: number, version: number): Promise<string> {
  const properties = Object.fromEntries(
    Array.from({ length: 100 + version }, (_field, n) => [`field${n}`, { type: 'string' }]),
  );
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec: { type: 'object', properties } } } };
  await mkdir(join(dir, 'templates'), { recursive: true });
  await writeFile(join(dir, 'Chart.yaml'), `apiVersion: v2\nname: many\nversion: 1.${version}.0\n`);
  for (let n = 0; n < crds; n++) {
    const spec = {
      group: 'example.com',
      scope: 'Namespaced',
      names: { kind: `Kind${n}`, plural: `kind${n}s` },
      versions: [{ name: 'v1', served: true, storage: true, schema }],
    };
    const crd = {
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name: `kind${n}s.example.com` },
      spec,
    };
    await writeFile(join(dir, `templates/${n}.yaml`), dump(crd));
  }
  return dir;
}

export const scale: Measure = async (setup) => {
  const run = async (crds: number): Promise<Cost> => {
    const [from, chart] = [
      await writeChart(join(setup.dir, `${crds}-from`), crds, 0),
      await writeChart(join(setup.dir, `${crds}-to`), crds, 1),
    ];
    const scenarios = ['install', 'upgrade', 'uninstall'].map((name) => `--scenario=${name}`);
    return seatrial('run', { ...setup, chart, from, sets: [] }, '--cluster=local', '--manager=helm', ...scenarios);
  };
  const results = await rounds(setup.runs, async () => [await run(300), await run(30)]);
  const pairs = (of: (cost: Cost) => number): [number, number][] =>
    results.map((costs) => costs.map(of) as [number, number]);
  return [
    ratio(
      'Time for 300 CRDs, against 30',
      pairs((cost) => cost.seconds),
    ),
    ratio(
      'Memory for 300 CRDs, against 30',
      pairs(({ memory }) => memory.all),
      megabytes,
    ),
  ];
};
