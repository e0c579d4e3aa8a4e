import * as z from 'zod';

/** A list may be written as its only item. */
export function oneOrMany<T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> {
  return z.union([z.array(item), item.transform((only) => [only])]) as z.ZodType<z.output<T>[]>;
}

const text = z.string().min(1);
const flag = z.union([z.boolean(), z.stringbool()], 'expected true or false');
const scalar = z.union([z.string(), z.number()]).transform(String);

const version = (pattern: RegExp, example: string): z.ZodType<string> =>
  scalar
    .pipe(z.string().regex(pattern, `expected a version such as ${example}`))
    .transform((given) => given.replace(/^v|(\.x)+$/g, ''));
const helmVersion = version(/^v?[34](\.(\d+|x)){0,2}$/, '3, 4 or 4.2.0');

const SECONDS: Record<string, number> = { ms: 0.001, s: 1, m: 60, h: 3600 };
const duration = scalar
  .pipe(z.string().regex(/^(\d+(\.\d+)?(ms|s|m|h))+$/, 'expected a duration such as 90s, 5m or 1h30m'))
  .transform((given) =>
    Math.ceil(
      [...given.matchAll(/([\d.]+)(ms|s|m|h)/g)].reduce(
        (sum, [, n, unit = '']) => sum + Number(n) * (SECONDS[unit] ?? 0),
        0,
      ),
    ),
  )
  .refine((seconds) => seconds > 0 && seconds <= 86_400, 'expected more than no time, and at most 24h');

const label = (most: number): z.ZodType<string> =>
  z
    .string()
    .regex(
      new RegExp(`^[a-z\\d]([-a-z\\d]{0,${most - 2}}[a-z\\d])?$`),
      `expected at most ${most} lower-case letters, digits and dashes`,
    );
const assignments = oneOrMany(z.string().regex(/^[^=]+=/, 'expected KEY=VALUE'));
const image = z.string().regex(/^[^-\s]/, 'expected the name of an image');

const whole = (most: number): z.ZodType<number> => {
  const expected = `expected a whole number from 1 to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, expected)
    .transform(Number)
    .refine((n) => n >= 1 && n <= most, expected);
};

/** The settings that both the flags and the config file have. */
export const sharedFields = z
  .strictObject({
    from: text,
    history: oneOrMany(z.string('expected auto, none, a range in quotes such as ">=1.8", or chart sources').min(1)),
    values: oneOrMany(text),
    set: assignments,
    fromValues: oneOrMany(text),
    fromSet: assignments,
    samples: oneOrMany(text),
    prerequisites: oneOrMany(text),
    prepare: text,
    beforeUpgrade: text,
    afterUpgrade: text,
    releaseName: label(53),
    namespace: label(63),
    cluster: z.enum(['auto', 'kind', 'local', 'existing']),
    controller: z.enum(['emulated', 'real']),
    helmVersion,
    fromHelmVersion: helmVersion,
    kubernetesVersion: version(/^v?1\.[2-9]\d(\.(\d+|x))?$/, '1.34 or 1.34.3'),
    nodeImage: image,
    kindConfig: text,
    images: oneOrMany(image),
    timeout: duration,
    failOn: z.enum(['error', 'warning', 'never']),
    allowInconclusive: flag,
  })
  .partial();

const shard = z
  .string()
  .regex(/^\d+\/\d+$/, 'expected I/N, such as 2/3')
  .transform((given) => ({ index: Number(given.split('/')[0]), count: Number(given.split('/')[1]) }))
  .refine(
    ({ index, count }) => index >= 1 && index <= count && count <= 256,
    'expected I/N with I from 1 to N, and N at most 256',
  );

export const flagsSchema = sharedFields
  .extend({
    config: text,
    kubeconfig: text,
    context: text,
    reportDir: text,
    jobs: whole(64),
    isolate: flag,
    failFast: flag,
    write: flag,
    notes: flag,
    verbose: flag,
    shard,
    mode: oneOrMany(text),
    manager: oneOrMany(text),
    scenario: oneOrMany(text),
    trial: oneOrMany(text),
    format: z.enum(['text', 'json', 'github-matrix']),
    shards: whole(256),
    changedSince: text,
    matrix: text,
    base: text,
    accept: text,
  })
  .partial();

export type Flags = z.output<typeof flagsSchema>;
