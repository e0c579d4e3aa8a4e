// The releases before the previous one: what values each needs, and which of their switches are gone today.
import { type Age, type Mode, type Past, PREVIOUS } from '../../model/chart.ts';
import { canonical, type Values } from '../../model/data.ts';
import { messageOf } from '../../model/errors.ts';
import { clip } from '../../model/words.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { Loaded } from '../load/load.ts';
import { type Chosen, searchVersion } from '../modes/choose.ts';
import { olderValues, oldValueModes, type Searched } from '../modes/older.ts';
import { analyzeTemplates, type TemplateAnalysis } from '../modes/template-analysis.ts';
import { orNothing, type Renderer } from '../render.ts';
import type { GivenValues } from '../values.ts';
import type { History } from './history.ts';

/** Of the modes that only a switch of an old release gives. */
const MOST_MODES = 3;

export interface OldVersion {
  loaded: Loaded;
  given: GivenValues;
  /** The values that put it in one of today's modes. */
  valuesOf: (mode: Mode) => Values;
}

export interface OldVersions {
  named: boolean;
  /** Newest first. */
  versions: OldVersion[];
  /** Each holds values that chose a mode in one of them, and that the chart no longer reads. */
  modes: Mode[];
  untried: Past['untried'];
}

export function ageOfOld(index: number): Age {
  return PREVIOUS + 1 + index;
}

function switchesIn({ crds, jobs, branches, storage }: TemplateAnalysis): string[] {
  return [...crds, ...jobs, ...branches, ...storage].flatMap(({ reads }) => reads);
}

/** A release that reads no value which the next one does not has that one's modes, and needs no search. */
async function discover(renderer: Renderer, loaded: Loaded, given: GivenValues, newer: Searched): Promise<Searched> {
  const known = new Set(switchesIn(newer.analysis));
  const switches = switchesIn(await analyzeTemplates(loaded.chart.dir, given.merged));
  return switches.every((key) => known.has(key)) ? newer : searchVersion(renderer, loaded, given);
}

export async function searchOldVersions(renderer: Renderer, history: History, chosen: Chosen): Promise<OldVersions> {
  const found: OldVersions = { named: history.named, versions: [], modes: [], untried: [] };
  if (history.problem) found.untried.push({ version: 'Older releases', reason: history.problem });
  const starts = await mapLimited(history.releases, async ({ version, loaded, reason, sameAs }) => {
    if (!loaded) return { version, reason: reason ?? `it has the same files as ${sameAs}` };
    const given = await chosen.givenToOld(loaded);
    return renderer.render(loaded.chart, given).then(
      () => ({ loaded, given }),
      (error: unknown) => orNothing(error) ?? { version, reason: clip(messageOf(error), 300) },
    );
  });

  const [current, previous] = chosen.searched;
  let newer = previous;
  for (const start of starts) {
    if ('reason' in start) {
      found.untried.push(start);
      continue;
    }
    // Modes that were written by hand have one set of values for every release.
    const searched = newer && (await discover(renderer, start.loaded, start.given, newer));
    const age = ageOfOld(found.versions.length);
    found.versions.push({
      ...start,
      valuesOf: (mode) => (current && searched ? olderValues(current, searched, mode) : mode.values),
    });
    if (!current || !searched || searched === newer) continue;
    newer = searched;
    const planned = [...chosen.modes, ...found.modes];
    const isNew = ({ name, values, change }: Mode): boolean =>
      change !== undefined &&
      planned.every((mode) => mode.name !== name && canonical(mode.values) !== canonical(values));
    const { modes } = await oldValueModes(current, searched, planned);
    found.modes.push(...modes.filter(isNew).map((mode) => ({ ...mode, onlyFrom: age })));
  }
  return { ...found, modes: found.modes.slice(0, MOST_MODES) };
}
