// The jobs of a workflow: `plan` lists them, and `merge` makes sure that none is missing.
import * as z from 'zod';
import { BadInput } from '../model/errors.ts';
import { LIMITS } from '../model/limits.ts';
import { withoutCredentials } from '../model/words.ts';
import type { ChartPlan } from '../report/schema.ts';

export interface MatrixLeg {
  name: string;
  chart: string;
  shard: string;
}

export function matrixOf(plans: Map<string, ChartPlan>): MatrixLeg[] {
  const names = new Set<string>();
  const legs = [...plans].flatMap(([source, { chart, shards: filled }]) => {
    // A chart with no trial still gets a job, to say why it has none.
    const shards = Math.max(1, filled);
    const stem = chart.name.replace(/[^\w.-]+/g, '-').slice(0, 100);
    let name = stem;
    for (let serial = 2; names.has(name); serial++) name = `${stem}-${serial}`;
    names.add(name);
    return Array.from({ length: shards }, (_leg, index) => ({
      name: shards > 1 ? `${name}-${index + 1}-of-${shards}` : name,
      chart: withoutCredentials(source),
      shard: `${index + 1}/${shards}`,
    }));
  });
  if (legs.length > LIMITS.matrixLegs)
    throw new BadInput(
      `the matrix has ${legs.length} legs, and GitHub allows ${LIMITS.matrixLegs}. Ask for fewer shards or charts`,
    );
  return legs;
}

const matrixSchema = z.object({ include: z.array(z.object({ chart: z.string() })) });

export function chartsInMatrix(text: string): string[] {
  try {
    return matrixSchema.parse(JSON.parse(text)).include.map(({ chart }) => chart);
  } catch {
    throw new BadInput('matrix: expected the matrix that plan gave, as {"include": [{"chart": "charts/a"}]}');
  }
}
