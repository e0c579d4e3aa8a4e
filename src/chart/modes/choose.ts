// Which modes a run has, and what values each version of the chart gets in them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ChartUnderTest } from '../../model/case.ts';
import { type Age, type Chart, CURRENT, type Mode, PREVIOUS } from '../../model/chart.ts';
import { uniqueBy, type Values } from '../../model/data.ts';
import { BadInput } from '../../model/errors.ts';
import { SCHEMA_REFUSAL, templateErrorIn } from '../../model/failure.ts';
import type { Settings } from '../../model/settings.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { Charts } from '../charts.ts';
import { type StartingValues, startingValues } from '../ci-values.ts';
import { findCompanion } from '../load/beside.ts';
import type { Loaded } from '../load/load.ts';
import { orNothing, type Render, type Renderer } from '../render.ts';
import type { ChartTools } from '../tools.ts';
import { type GivenValues, NO_VALUES, readUserValues } from '../values.ts';
import { broughtModes } from './brought.ts';
import { CLAIM_OR_SECRET } from './brought-candidates.ts';
import { ciModes, signatureOf, type Version } from './ci-modes.ts';
import { layoutOf } from './layout.ts';
import { companionMode, findModes } from './modes.ts';
import { olderValues, oldValueModes, refusedDefaults, type Searched } from './older.ts';
import { analyzeTemplates, traceTemplates } from './template-analysis.ts';

export interface Chosen
  extends Pick<
    ChartUnderTest,
    'modes' | 'unusedKeepValues' | 'crdFiles' | 'refusedModes' | 'skippedFiles' | 'partialSearch' | 'ciValues'
  > {
  /** What lies under a mode's values. Only a file from ci/ makes that differ by mode. */
  given: (age: Age, mode?: Mode) => GivenValues;
  valuesOf: (age: Age, mode: Mode) => Values;
  /** The same for a release before the previous one. */
  givenToOld: (loaded: Loaded) => Promise<GivenValues>;
  /** By age. Empty where the modes were written by hand. */
  searched: Searched[];
  /** How many the search of the chart under test took. */
  renders: number;
}

/** The modes of any version of the chart. */
export async function searchVersion(renderer: Renderer, { chart }: Loaded, given: GivenValues): Promise<Searched> {
  return {
    ...(await findModes(renderer, chart, given)),
    layoutWith: async (values) => layoutOf((await renderer.render(chart, given, values)).objects),
  };
}

/** By age: the user's values, or where there are none and the defaults cannot be installed, a file from ci/. */
async function startOf(
  tools: ChartTools,
  renderer: Renderer,
  { versions }: Charts,
  settings: Settings,
): Promise<StartingValues[]> {
  const current = await readUserValues(tools, settings.values);
  const earlier = settings.fromValues === settings.values ? current : await readUserValues(tools, settings.fromValues);
  const byHand = settings.modes?.some(({ values }) => Object.keys(values).length > 0);
  const starts: StartingValues[] = [];
  for (const [age, loaded] of versions.entries()) {
    const given = age === CURRENT ? current : earlier;
    starts.push(
      given.args.length > 0 || byHand ? { given } : await startingValues(tools, renderer, loaded, starts[0]?.ci?.file),
    );
  }
  // Defaults that the server took last time and refuses now are for a trial to report.
  const [latest, previous] = starts;
  if (latest?.ci && !latest.ci.error && previous && !previous.ci && previous.given === NO_VALUES)
    starts[0] = { given: NO_VALUES };
  return starts;
}

/** A chart that cannot be rendered at all mostly lacks a value, or a file that its build makes. */
function withWhatToAdd(error: unknown, { dir }: Chart, age: Age): unknown {
  if (!(error instanceof BadInput) || error.cause) return error;
  const asksForValue = SCHEMA_REFUSAL.test(error.message) || templateErrorIn(error.message)?.onPurpose;
  const setting = age === CURRENT ? '--set KEY=VALUE or --values FILE' : '--from-values FILE';
  if (asksForValue) return new BadInput(`${error.message}\nGive it the values that it needs with ${setting}.`);
  if (existsSync(join(dir, 'values.yaml')) || !/nil pointer/.test(error.message)) return error;
  return new BadInput(
    `${error.message}\nIt has no values.yaml. If a build step writes one, give its command with --prepare.`,
  );
}

/** Whether a filter, or an entry of the config file, names a mode. */
function isNamed({ name, id }: Mode, { filters, expect, accept }: Settings): boolean {
  const written = [...expect, ...accept].flatMap(({ when }) => [when?.mode, when?.toMode]);
  const inTrials = filters.trials.flatMap((trial) => trial.split('/').filter((_part, at) => at === 0 || at === 3));
  return [...filters.modes, ...written, ...inTrials].some((wanted) => wanted === name || wanted === id);
}

export async function chooseModes(
  tools: ChartTools,
  renderer: Renderer,
  charts: Charts,
  settings: Settings,
  onRendered?: () => void,
): Promise<Chosen> {
  const versions = [...charts.versions.entries()];
  const starts = await startOf(tools, renderer, charts, settings);
  const given = (age: Age): GivenValues => starts[age]?.given ?? NO_VALUES;
  const givenToOld = async (loaded: Loaded): Promise<GivenValues> => {
    const { ci } = starts[PREVIOUS] ?? {};
    const isUsers = !ci && given(PREVIOUS) !== NO_VALUES;
    return isUsers ? given(PREVIOUS) : (await startingValues(tools, renderer, loaded, ci?.file)).given;
  };
  const ciValues = starts.flatMap(({ ci }, age) =>
    ci && age <= PREVIOUS ? [{ age, file: ci.file, why: ci.why }] : [],
  );
  const filesOf = (analyses: Searched['analysis'][]): Chosen['crdFiles'] =>
    analyses.flatMap(({ crdFiles }, age) => crdFiles.map((entry) => ({ ...entry, age })));
  if (settings.modes) {
    const crdFiles = filesOf(
      await mapLimited(versions, ([age, { chart }]) => analyzeTemplates(chart.dir, given(age).merged)),
    );
    const nothingSearched = { unusedKeepValues: [], refusedModes: [], partialSearch: false, searched: [], renders: 0 };
    return {
      ...nothingSearched,
      modes: settings.modes,
      given,
      givenToOld,
      valuesOf: (_age, { values }) => values,
      crdFiles,
      ciValues,
    };
  }

  await mapLimited(versions, ([age, { chart }]) =>
    renderer.render(chart, given(age)).catch((error: unknown) => {
      throw withWhatToAdd(error, chart, age);
    }),
  );
  onRendered?.();
  const searched = await mapLimited(versions, ([age, loaded]) => searchVersion(renderer, loaded, given(age)));
  const [current, previous] = searched as [Searched, ...Searched[]];
  const [{ chart, location }] = charts.versions;
  const companion = await findCompanion(chart.name, location);
  const [first, ...others] = current.modes;
  const planned = [
    ...others,
    ...current.spare.filter((mode) => isNamed(mode, settings)),
    ...(companion ? [companionMode(others, companion)] : []),
  ];
  const old = previous ? await oldValueModes(current, previous, planned) : { modes: [], refused: [] };
  const broken = previous && !starts[PREVIOUS]?.ci ? starts[CURRENT]?.ci?.error : undefined;
  const valuesOf: Chosen['valuesOf'] = (age, mode) =>
    age === CURRENT ? mode.values : olderValues(current, searched[age] ?? current, mode);
  const renderAt = (age: Age, values: Values): Promise<Render> =>
    renderer.render(charts.versions[age]?.chart ?? chart, given(age), values);
  const brought =
    previous && charts.versions[PREVIOUS]
      ? await broughtModes(
          (values) => renderAt(CURRENT, values),
          (values) => renderAt(PREVIOUS, values),
          previous.analysis,
          (await traceTemplates(charts.versions[PREVIOUS].chart.dir, given(PREVIOUS).merged, CLAIM_OR_SECRET)).traces,
        )
      : { modes: [], refused: [] };
  const taken: Chosen['modes'] = [first, ...uniqueBy([...planned, ...old.modes, ...brought.modes], ({ name }) => name)];
  const withUsers = versions.map(([age, loaded]) => ({ loaded, user: starts[age]?.ci ? NO_VALUES : given(age) }));
  const rendersOf = (mode: Mode): Promise<(Render | undefined)[]> =>
    mapLimited([CURRENT, PREVIOUS], async (age) =>
      charts.versions[age] ? renderAt(age, valuesOf(age, mode)).catch(orNothing) : undefined,
    );
  const ci = await ciModes(tools, renderer, withUsers as [Version, ...Version[]], {
    taken,
    standIn: starts[CURRENT]?.ci?.file,
    signatures: () =>
      mapLimited(
        taken.filter(({ upgradeOnly, skipCrds }) => !upgradeOnly && !skipCrds),
        async (mode) => signatureOf(await rendersOf(mode)),
      ),
  });
  return {
    modes: [...taken, ...ci.modes],
    given: (age, mode) => (mode && ci.given.get(mode.name)?.[age]) ?? given(age),
    givenToOld,
    searched,
    valuesOf,
    unusedKeepValues: current.unusedKeepValues,
    crdFiles: filesOf(searched.map(({ analysis }) => analysis)),
    refusedModes: [
      ...(broken ? [refusedDefaults(current, broken)] : []),
      ...old.refused,
      ...brought.refused,
      ...ci.refused,
    ],
    skippedFiles: ci.skipped,
    partialSearch: current.partial || previous?.partial === true,
    ciValues,
    renders: current.renders,
  };
}
