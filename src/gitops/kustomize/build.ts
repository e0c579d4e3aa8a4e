// Has kustomize build a part of the repository, and tells which file each object came from.
import { existsSync } from 'node:fs';
import { mkdir, readFile, realpath, symlink, writeFile } from 'node:fs/promises';
import { basename, join, relative, resolve } from 'node:path';
import { withoutContent } from '../../chart/declared/kustomize-error.ts';
import { canonical, isRecord, memo, unique, type Values, valueAt } from '../../model/data.ts';
import { BadInput } from '../../model/errors.ts';
import { isInFolder } from '../../model/folders.ts';
import { annotation, type KubeObject } from '../../model/kube.ts';
import { clip, withoutCredentials } from '../../model/words.ts';
import { clusterEnv } from '../../tools/helm.ts';
import { BUILD, KUSTOMIZATION, kustomizeFrom, writeKustomization } from '../../tools/kustomize.ts';
import { objectsAmong } from '../../tools/manifest.ts';
import { roomyHeap, run } from '../../tools/process.ts';
import type { Programs } from '../../tools/programs.ts';
import type { Workspace } from '../../tools/workspace.ts';
import { parseYaml } from '../../tools/yaml.ts';
import { assertAliasesBounded } from '../../tools/yaml-aliases.ts';
import { type Files, isKustomization } from '../files.ts';
import { builtFrom, edited, folderOf, isRemote, listIn, patchesOf, pathsWrittenIn, wayOut } from './kustomization.ts';
import { isBuiltInPlugin, plainFilesOf, pluginsAt, pluginsIn } from './plugins.ts';

const ORIGIN = 'config.kubernetes.io/origin';
const ORIGINS = { buildMetadata: ['originAnnotations'] };
const FETCHED = '.fetched-';
const HEAP_MIB = 1024;
/** Only kustomize sees what it fetches, so the aliases in that cannot be counted first. */
const IN_BOUNDED_MEMORY = ['sh', '-c', `ulimit -d ${HEAP_MIB * 1024}; exec "$@"`, 'sh'];

/** What to build: files and kustomizations of the repository, and what a controller lays over them. */
export interface Order {
  resources: string[];
  components?: string[];
  overlay?: Values;
  /** The one resource is the folder's own kustomization. The controller adds the rest to that, and not around it. */
  inPlace?: boolean;
}

export interface Built {
  object: KubeObject;
  /** As kustomize printed it. */
  text: string;
  file: string;
}

export interface Unfetched {
  file: string;
  address: string;
}

export function parseBuilt(text: string, file: string): KubeObject[] {
  return objectsAmong(parseYaml(text, file)).map((object) => {
    const { [ORIGIN]: _origin, ...annotations } = object.metadata.annotations ?? {};
    return { ...object, metadata: { ...object.metadata, annotations } };
  });
}

/** The folder to build, and what stands for the top of the repository in the paths that kustomize gives. */
interface Written {
  dir: string;
  top: string;
}

async function writeAround(
  files: Files,
  { resources, components = [], overlay }: Order,
  dir: string,
): Promise<Written> {
  const inCopy = (paths: string[]): string[] =>
    paths.map((path) => join(files.dir, isKustomization(path) ? folderOf(path) : path));
  await writeKustomization(dir, {
    ...overlay,
    resources: inCopy(resources),
    components: inCopy(components),
    ...ORIGINS,
  });
  return { dir, top: files.dir };
}

/** Other builds read the same folder, so the edited kustomization goes in a twin of it, among links to what it names. */
async function writeEdited(files: Files, order: Order, top: string): Promise<Written> {
  const [file = ''] = order.resources;
  const [folder, components] = [folderOf(file), (order.components ?? []).map(folderOf)];
  const dir = join(top, folder);
  await mkdir(dir, { recursive: true });
  const wanted = [
    ...files.namesIn(folder).map((name) => join(folder, name)),
    ...pathsWrittenIn(files, file),
    ...components,
  ];
  // Each path is linked where it leaves the way to the folder.
  const links = wanted
    .flatMap((path) => {
      const names = path.split('/').filter((name) => name && name !== '.');
      return (
        names.map((_name, depth) => join(...names.slice(0, depth + 1))).find((start) => !isInFolder(folder, start)) ??
        []
      );
    })
    .filter((path) => existsSync(join(files.dir, path)) && !(isKustomization(path) && folderOf(path) === folder));
  await Promise.all(unique(links).map((path) => symlink(join(files.dir, path), join(top, path))));
  // From the disk, where it may have been prepared.
  const content = parseYaml(await readFile(join(files.dir, file), 'utf8'), file).find(isRecord) ?? {};
  const edits = { ...order.overlay, components: components.map((path) => relative(dir, join(top, path))) };
  assertAliasesBounded(JSON.stringify(edits), 'a patch');
  await writeFile(join(dir, KUSTOMIZATION), JSON.stringify({ ...edited(content, edits), ...ORIGINS }));
  return { dir, top };
}

/** Most of a repository is the same on both sides, and is built once. */
export class Kustomize {
  private readonly builds = new Map<string, Promise<Built[]>>();
  private readonly fetches = new Map<string, Promise<string | undefined>>();
  private readonly prepared = new WeakMap<Files, Map<string, Promise<Unfetched[]>>>();

  constructor(
    private readonly workspace: Workspace,
    private readonly programs: Programs,
  ) {}

  private async run(dir: string, launcher: string[] = []): ReturnType<typeof run> {
    const env = { ...roomyHeap(HEAP_MIB), ...clusterEnv(this.workspace), GIT_TERMINAL_PROMPT: '0' };
    const [program, ...args] = [...launcher, (await kustomizeFrom(this.programs)).path, ...BUILD, dir];
    return run(this.workspace, program, args, { env });
  }

  private fetch(address: string): Promise<string | undefined> {
    return memo(this.fetches, address, async () => {
      const dir = await this.workspace.folder('remote');
      await writeFile(join(dir, KUSTOMIZATION), JSON.stringify({ resources: [address] }));
      const { ok, stdout } = await this.run(dir, IN_BOUNDED_MEMORY);
      return ok ? stdout : undefined;
    });
  }

  /**
   * Rewrites the copy of a kustomization so that it builds with no chart, no plugin and no network. Charts are
   * releases of their own, plugins are programs that a pull request could choose, and a remote may be out of reach.
   */
  private async prepare(files: Files, file: string): Promise<Unfetched[]> {
    const isOwn = (entry: unknown): boolean => pluginsAt(files, file, entry).every(isBuiltInPlugin);
    const { helmCharts: _charts, helmGlobals: _globals, bases: _bases, ...content } = files.mapIn(file);
    const unfetched: Unfetched[] = [];
    const resources: unknown[] = pluginsIn(files, file, 'generators').flatMap((one) => plainFilesOf(files, file, one));
    for (const [index, entry] of resourcesOf(files, file).entries()) {
      const text = isRemote(entry) && (await this.fetch(entry));
      if (text) await writeFile(join(files.dir, file + FETCHED + index), text);
      if (text === undefined) unfetched.push({ file, address: withoutCredentials(entry) });
      else resources.push(text ? basename(file) + FETCHED + index : entry);
    }
    const patches = { patches: patchesOf(files, file), patchesStrategicMerge: [], patchesJson6902: [] };
    const rewritten = { ...content, ...patches, resources, generators: listIn(content, 'generators').filter(isOwn) };
    // With its charts gone it may hold nothing else, and kustomize refuses an empty one.
    await writeFile(join(files.dir, file), JSON.stringify({ ...rewritten, ...ORIGINS }));
    return unfetched;
  }

  private async buildAnew(files: Files, order: Order): Promise<Built[]> {
    const { resources } = order;
    const scratch = await realpath(await this.workspace.folder('build'));
    const { dir, top } = await (order.inPlace ? writeEdited : writeAround)(files, order, scratch);
    const { ok, stdout, stderr } = await this.run(dir);
    if (!ok)
      throw new BadInput(
        `kustomize cannot build it: ${gistOf(stderr, [files.dir, scratch, relative(scratch, files.dir)])}`,
      );
    return stdout.split(/^---\n/m).flatMap((text) => {
      const [raw] = objectsAmong(parseYaml(text, 'what kustomize built'));
      const [origin] = raw ? parseYaml(annotation(raw, ORIGIN), ORIGIN) : [];
      const path = valueAt(origin, ['path']) ?? valueAt(origin, ['configuredIn']);
      const file = typeof path === 'string' ? relative(top, resolve(dir, path)) : (resources[0] ?? '');
      return parseBuilt(text, file).map((object) => ({ object, text, file: file.split(FETCHED)[0] ?? file }));
    });
  }

  async build(files: Files, order: Order): Promise<{ built: Built[]; unfetched: Unfetched[] }> {
    const inputs = builtFrom(files, [...order.resources, ...(order.components ?? [])]);
    const kustomizations = inputs.filter(isKustomization);
    files.assertBounded(inputs);
    for (const file of kustomizations) {
      // kustomize may read one that we cannot, and would then read files that nobody has looked at.
      files.documents(file);
      const path = wayOut(files, file);
      if (path) throw new BadInput(`${file}: ${path} leads outside the repository`);
    }
    const key = canonical([order, files.digest(inputs)]);
    const prepared = memo(this.prepared, files, () => new Map<string, Promise<Unfetched[]>>());
    const unfetched: Unfetched[] = [];
    for (const file of kustomizations.filter((path) => needsPreparing(files, path)))
      unfetched.push(...(await memo(prepared, file, () => this.prepare(files, file))));
    if (order.resources.length === 0) return { built: [], unfetched };
    return { built: await memo(this.builds, key, () => this.buildAnew(files, order)), unfetched };
  }
}

function resourcesOf(files: Files, file: string): string[] {
  return ['resources', 'bases'].flatMap((key) => listIn(files.mapIn(file), key)).map(String);
}

function needsPreparing(files: Files, file: string): boolean {
  return builtFrom(files, [file])
    .filter(isKustomization)
    .some((kustomization) => {
      const { helmCharts, generators } = files.mapIn(kustomization);
      return helmCharts !== undefined || generators !== undefined || resourcesOf(files, kustomization).some(isRemote);
    });
}

/** kustomize names every folder on the way to a fault, and the fault last. */
function gistOf(stderr: string, folders: string[]): string {
  const message = folders
    .toSorted((a, b) => b.length - a.length)
    .reduce(
      (text, folder) => text.replaceAll(`${folder}/`, ''),
      withoutContent(stderr).replace(/^# .*\n|^error: /gim, ''),
    );
  const parts = message
    .trim()
    .split(/'?:? ?(?:recursed accumulation of path|accumulating resources|accumulation err='):? ?/);
  return clip(withoutCredentials(unique(parts).at(-1) ?? message), 400);
}
