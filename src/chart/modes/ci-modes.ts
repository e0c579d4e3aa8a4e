// A mode for each of chart-testing's ci/*-values.yaml.
import type { Brought, Mode, RefusedMode, SkippedFile } from '../../model/chart.ts';
import { canonical, isRecord, leaves, mergeValues, unique, type Values, valueAt } from '../../model/data.ts';
import { LIMITS } from '../../model/limits.ts';
import { listOf } from '../../model/words.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { ciFilesOf } from '../ci-values.ts';
import type { Loaded } from '../load/load.ts';
import { orNothing, type Render, type Renderer } from '../render.ts';
import { keyOf } from '../templates/expressions.ts';
import type { ChartTools } from '../tools.ts';
import type { GivenValues } from '../values.ts';
import { kebab } from './layout.ts';
import { modeOf } from './modes.ts';
import { refusalOfGuess } from './older.ts';
import { type Sort, usesIn } from './references.ts';
import { traceTemplates } from './template-analysis.ts';

export interface Version {
  loaded: Loaded;
  /** The user's own values, which win over a file's. */
  user: GivenValues;
}

export interface CiModes {
  modes: Mode[];
  /** By a mode's name, and then by age. Without an entry, a version has the values of its default mode. */
  given: Map<string, (GivenValues | undefined)[]>;
  refused: RefusedMode[];
  skipped: SkippedFile[];
}

interface Attempt {
  render?: Render;
  error?: unknown;
}

/** Equal for renders that would make the same trials. A Secret's content is often random. */
export function signatureOf(renders: (Pick<Render, 'objects'> | undefined)[]): string {
  return canonical(
    renders.map((render) =>
      render?.objects.map(({ object, digest }) =>
        object.kind === 'Secret' ? [object.metadata, object.type, Object.keys({ ...(object.data as object) })] : digest,
      ),
    ),
  );
}

/** Tells whether a chart has a value in its defaults or reads it, by itself or as part of a map that it takes whole. */
async function keysOf({ chart }: Loaded): Promise<(path: string[]) => boolean> {
  const { values, traces } = await traceTemplates(chart.dir, {}, /./);
  const read = new Set(traces.flatMap(({ branches }) => branches.flatMap(({ reads }) => reads)));
  const printed = new Set(traces.flatMap((trace) => [...trace.printed]));
  const isFreeForm = (path: string[]): boolean => {
    const value = valueAt(values, path);
    const isOpen = value !== undefined && (!isRecord(value) || Object.keys(value).length === 0);
    return isOpen || printed.has(keyOf(path));
  };
  return (path) =>
    read.has(keyOf(path)) ||
    valueAt(values, path) !== undefined ||
    path.some((_key, at) => isFreeForm(path.slice(0, at + 1)));
}

/** The claims and Secrets that a file names, and that pods then expect someone else to have made. */
function broughtBy(values: Values, render: Render): Brought | undefined {
  const texts = new Set(leaves(values).map(([, value]) => value));
  const named = (sort: Sort): string[] =>
    unique(usesIn(render.objects, sort).notMade).filter((name) => texts.has(name));
  const [claims, secrets] = [named('claims'), named('secrets')];
  return claims.length + secrets.length > 0 ? { claims, secrets } : undefined;
}

/**
 * An upgrade gives both charts the same file, since a user's values stay as they are. That is today's file if a user of
 * the previous chart could have had it, and otherwise the previous chart's own, in a mode `old-ci-NAME`.
 * `taken` holds the modes so far, `signatures` what they render, and `standIn` the file that the default mode has.
 */
export async function ciModes(
  tools: ChartTools,
  renderer: Renderer,
  [current, previous]: [Version, ...Version[]],
  { taken, signatures, standIn }: { taken: Mode[]; signatures: () => Promise<string[]>; standIn?: string },
): Promise<CiModes> {
  const found: CiModes = { modes: [], given: new Map(), refused: [], skipped: [] };
  const files = [...(await ciFilesOf(tools, current.loaded))].filter(
    ([file]) => /-values\.ya?ml$/.test(file) && file !== standIn,
  );
  if (files.length === 0) return found;
  const oldFiles = previous && (await ciFilesOf(tools, previous.loaded));
  const seen = new Set(await signatures());
  let knownBefore: ReturnType<typeof keysOf> | undefined;

  const attempt = ({ loaded, user }: Version, file: GivenValues): Promise<Attempt> =>
    renderer
      .render(loaded.chart, {
        args: [...file.args, ...user.args],
        typed: [...(file.typed ?? []), ...(user.typed ?? [])],
        merged: mergeValues(file.merged, user.merged),
      })
      .then(
        (render) => ({ render }),
        (error: unknown) => orNothing(error) ?? { error },
      );
  const withBoth = (file: GivenValues): Promise<[Attempt, Attempt | undefined]> =>
    Promise.all([attempt(current, file), previous && attempt(previous, file)]);
  const skip = (file: string, why: string): void => void found.skipped.push({ file, why });
  const refuse = (name: string, file: string, { merged }: GivenValues, error: unknown): void =>
    void found.refused.push({ ...refusalOfGuess(name, file, error), given: merged });
  const add = (wanted: string, valuesFile: NonNullable<Mode['valuesFile']>, now: Render, before?: Render): void => {
    const signature = signatureOf([now, before]);
    if (seen.has(signature)) return;
    seen.add(signature);
    const all = [...taken, ...found.modes];
    if (all.length >= LIMITS.modes) return skip(valuesFile.file, `the chart has ${LIMITS.modes} modes already`);
    let name = wanted;
    while (all.some((mode) => mode.name === name)) name += '-too';
    const id = `${valuesFile.old ? 'old:' : ''}${valuesFile.file}`;
    const brings = broughtBy(now.merged, before ?? now);
    found.modes.push(modeOf(name, {}, { id, optional: true, upgradeOnly: 'ci', valuesFile, brings }));
    found.given.set(
      name,
      [now, before].map((render) => render && { args: render.args, typed: render.typed, merged: render.merged }),
    );
  };
  const whyNoUpgrade = async (file: string, { merged }: GivenValues, before?: Attempt): Promise<string | undefined> => {
    if (!previous) return undefined;
    if (!before?.render) return `the previous chart does not render with ${file}`;
    if (canonical(oldFiles?.get(file)?.merged) === canonical(merged)) return undefined;
    const isKnown = await (knownBefore ??= keysOf(previous.loaded));
    const isOld = (path: string[]): boolean => valueAt(oldFiles?.get(file)?.merged, path) !== undefined;
    const fresh = leaves(merged)
      .map(([path]) => path.map(String))
      .filter((path) => !isKnown(path) && !isOld(path));
    const keys = unique(fresh.map((path) => path.join('.')));
    return keys.length > 0 ? `${file} sets ${listOf(keys, 3)}, which the previous chart does not have` : undefined;
  };

  const attempts = await mapLimited(files, async ([, values]) => values && withBoth(values));
  for (const [at, [file, values]] of files.entries()) {
    const name = kebab([file.replace(/-values\.ya?ml$/, '')]).replace(/-$/, '');
    const [now, before] = attempts[at] ?? [];
    if (!values || !now) {
      skip(file, 'it is not a map of values');
      continue;
    }
    const noUpgrade = await whyNoUpgrade(file, values, before);
    if (now.render) add(name, { file, noUpgrade }, now.render, before?.render);
    else if (previous && !noUpgrade) refuse(name, file, values, now.error);
    else skip(file, 'the chart does not render with it');
    if (now.render && before?.error) skip(file, 'the previous chart does not render with it, so it is only installed');

    const old = noUpgrade && oldFiles?.get(file);
    const [oldNow, oldBefore] = old ? await withBoth(old) : [];
    if (!old || !oldBefore?.render) continue;
    if (oldNow?.render) add(`old-${name}`, { file, old: true }, oldNow.render, oldBefore.render);
    else refuse(`old-${name}`, `the previous chart's ${file}`, old, oldNow?.error);
  }
  return found;
}
