import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { filesIn } from '../../chart/metadata.ts';
import { orNothing, Renderer } from '../../chart/render.ts';
import { chartDir, type Rendered, type Variant } from '../../model/chart.ts';
import { unique, uniqueBy, type Values } from '../../model/data.ts';
import type { Draft } from '../draft.ts';
import type { FixContext } from '../fix.ts';
import { homeOf, sourceFile } from '../homes.ts';

/** A way to install the chart. Text that is right for only one of them must not pass for the old template. */
export interface View {
  release: string;
  values?: Values;
}

/** A template or a values.yaml, of either version. */
export interface ChartFile {
  /** The user's. */
  path: string;
  /** From the top of the chart. */
  file: string;
  /** Its text in the earlier version. */
  old: string | null;
}

/** Renders one mode of a chart with many drafts, which is far quicker than loading it for each. */
export interface Bench {
  files: ChartFile[];
  renderOld(view: View): Promise<Rendered[] | undefined>;
  /** One draft at a time. Nothing for a view that does not render. */
  render(draft: Draft, views: View[]): Promise<(Rendered[] | undefined)[]>;
}

async function chartFiles(now: Variant, old: Variant): Promise<ChartFile[]> {
  const [top, oldTop] = [chartDir(now.chart), chartDir(old.chart)];
  const homes = await Promise.all(uniqueBy(now.objects, ({ file }) => file).map((one) => homeOf(now, one)));
  const files: ChartFile[] = [];
  for (const { copy, folder } of uniqueBy([{ copy: top, folder: now.chart.origin }, ...homes], (home) => home.copy)) {
    if (!folder) continue;
    const within = relative(top, copy);
    const oldNames = await filesIn(join(oldTop, within)).catch((): string[] => []);
    for (const name of unique([...(await filesIn(copy)), ...oldNames])) {
      if (!/^templates\/|^values\.yaml$/.test(name)) continue;
      const text = oldNames.includes(name) ? await readFile(join(oldTop, within, name), 'utf8') : null;
      files.push({ path: sourceFile(folder, name).path, file: join(within, name), old: text });
    }
  }
  return files;
}

export async function openBench(context: FixContext, now: Variant, old: Variant): Promise<Bench> {
  const { tools, kubernetesVersion, underTest } = context;
  const dir = await tools.workspace.folder('restore');
  await cp(chartDir(now.chart), dir, { recursive: true });
  // The new schema may refuse the old defaults, which the search passes through. The trials have it.
  await rm(join(dir, 'values.schema.json'), { force: true });
  const files = await chartFiles(now, old);
  const render = async (variant: Variant, from: string, view: View): Promise<Rendered[] | undefined> => {
    const renderer = new Renderer(tools, { ...underTest.release, name: view.release }, kubernetesVersion);
    const given = { args: variant.valueArgs, merged: variant.values };
    return (await renderer.render({ ...variant.chart, dir: from }, given, view.values).catch(orNothing))?.objects;
  };
  let written = context.draft;
  return {
    files,
    renderOld: (view) => render(old, chartDir(old.chart), view),
    async render(draft, views) {
      for (const { path, file } of files.filter((one) => draft.read(one.path) !== written.read(one.path))) {
        await mkdir(dirname(join(dir, file)), { recursive: true });
        await writeFile(join(dir, file), draft.read(path) ?? '');
      }
      written = draft;
      return Promise.all(views.map((view) => render(now, dir, view)));
    },
  };
}
