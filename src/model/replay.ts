import type { Rendered, Source, Variant } from './chart.ts';
import { groupBy, isRecord, unique, type Values } from './data.ts';
import { CRD, type Crd, isCrd, KEEP } from './kube.ts';
import type { Annotating, Deletion } from './plan.ts';
import { commandLine } from './words.ts';

// Trials run on seatrial's own copies of charts and values. These are the same things as a person would type them.

export const SERVER_SIDE_APPLY = 'kubectl apply --server-side --force-conflicts';

export const TEST_KUBECONFIG = 'THROWAWAY_KUBECONFIG';

/**
 * A trial's command line in a form that reaches no cluster but the one that the variable names. Where that is unset or
 * empty, the shell refuses the line. Helm would otherwise let HELM_KUBEAPISERVER override the kubeconfig.
 */
export function onTestCluster(line: string): string {
  if (line.startsWith('#')) return line;
  return line.replace(
    /'[^']*'|\\.|(?<=^|\| )(helm|kubectl) (?!--kubeconfig=|show |template )/g,
    (all, program?: string) =>
      program
        ? `${program} --kubeconfig="\${${TEST_KUBECONFIG}:?}" ${program === 'helm' ? '--kube-apiserver= ' : ''}`
        : all,
  );
}

const worktreeOf = (commit: string): string => `../chart-${commit.slice(0, 12)}`;

/** Helm reads no chart from git, so one that came from there must be checked out first. */
export function checkoutCommand({ inGit }: Source): string | undefined {
  return inGit && commandLine(['git', 'worktree', 'add', '--detach', worktreeOf(inGit.commit), inGit.commit]);
}

/** The arguments that name a chart to Helm. */
export function chartArgs({ source, version, inGit }: Source): string[] {
  if (inGit) return [[worktreeOf(inGit.commit), inGit.path].filter(Boolean).join('/')];
  const [, registry] = /^(oci:\/\/[^/]+\/[^:@]+)(?::.+)?$/.exec(source) ?? [];
  if (registry) return [registry, `--version=${version}`];
  const [, repository, name, query = ''] = /^(https?:\/\/[^?]+)\/([^/@?]+)(?:@[^/?]+)?(\?.*)?$/.exec(source) ?? [];
  return name && !name.endsWith('.tgz') ? [name, `--repo=${repository}${query}`, `--version=${version}`] : [source];
}

/** Where a file of the chart is. For a chart that is not a folder, that is relative to an unpacked copy. */
export function fileInChart(chart: Source, file: string): string {
  return chart.inGit || chart.origin ? `${chartArgs(chart)[0]}/${file}` : file;
}

/** Values as Helm's flags. JSON keeps the type of whatever `--set` would read otherwise. */
export function setArgs(values: Values, above = ''): string[] {
  return Object.entries(values).flatMap(([name, value]) => {
    const key = above + name.replace(/[\\,.=[]/g, '\\$&');
    if (isRecord(value) && Object.keys(value).length > 0) return setArgs(value, `${key}.`);
    if (typeof value === 'boolean' || value === null) return `--set=${key}=${String(value)}`;
    return typeof value === 'string' && /^[\w./:@-]+$/.test(value)
      ? `--set-string=${key}=${value}`
      : `--set-json=${key}=${JSON.stringify(value)}`;
  });
}

/** One command for each kind and namespace. */
export function annotateCommands({ refs, key, value }: Annotating): string[] {
  return [...groupBy(refs, ({ kind, namespace }) => `${kind} ${namespace}`).values()].map((own) => {
    const [{ kind, namespace }] = own;
    const objects = [kind === CRD.kind ? 'crd' : kind.toLowerCase(), ...own.map(({ name }) => name)];
    const place = namespace ? [`--namespace=${namespace}`] : [];
    return commandLine(['kubectl', 'annotate', '--overwrite', ...place, ...objects, `${key}=${value}`]);
  });
}

export function keepOn(crds: string[]): Annotating {
  return { refs: crds.map((name) => ({ ...CRD, name })), key: KEEP, value: 'keep' };
}

/** Parts of a command line, quoted already. `template` is all that `helm template` needs besides the chart. */
export interface HelmWords {
  release: string;
  chart: string;
  template: string;
}

/** Commands that each print some of a variant's CRDs, or none where Helm cannot print these and nothing else. */
export function printCrdsCommands(variant: Variant, crds: Rendered<Crd>[], words: HelmWords): string[] {
  const inDir = ({ placement }: Rendered): boolean => placement === 'crds';
  const files = unique(crds.filter((crd) => !inDir(crd)).map(({ file }) => file));
  const mixed = variant.objects.some(({ file, object }) => files.includes(file) && !isCrd(object));
  if (mixed || (crds.some(inDir) && crds.filter(inDir).length < variant.crds.filter(inDir).length)) return [];
  const only = commandLine(files.map((file) => `--show-only=${file}`));
  return [
    ...(crds.some(inDir) ? [`helm show crds ${words.chart}`] : []),
    ...(files.length > 0 ? [`helm template ${words.release} ${words.chart} ${words.template} ${only}`] : []),
  ];
}

/** What was run, in a form that can reach only a throwaway cluster. */
export function forTestCluster<T extends { command: string; byHand?: string[] }>(commands: T[]): T[] {
  return commands.map((ran) => ({
    ...ran,
    command: onTestCluster(ran.command),
    ...(ran.byHand && { byHand: ran.byHand.map(onTestCluster) }),
  }));
}

/** A Deployment's old pods can serve until the new ones do. Other kinds' stand in the way of the new ones. */
export function straysCanStay({ ref }: Deletion): boolean {
  return ref.kind === 'Deployment';
}

export function deleteCommands(deletion: Deletion): { before: string[]; after: string[] } {
  const { ref, orphan, strays } = deletion;
  const remove = (...words: string[]): string =>
    commandLine(['kubectl', 'delete', ...words, ...(ref.namespace ? [`--namespace=${ref.namespace}`] : [])]);
  const own = remove(ref.kind.toLowerCase(), ref.name, ...(orphan ? ['--cascade=orphan'] : []));
  if (!strays) return { before: [own], after: [] };
  return straysCanStay(deletion)
    ? { before: [own], after: [remove('replicaset', `--selector=${strays}`)] }
    : { before: [own, remove('pod', `--selector=${strays}`)], after: [] };
}
