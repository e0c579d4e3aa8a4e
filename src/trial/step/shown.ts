import { join } from 'node:path';
import { SKIP_VALIDATION } from '../../managers/calls/helm.ts';
import type { Case } from '../../model/case.ts';
import type { Chart, Source, Variant } from '../../model/chart.ts';
import type { Crd } from '../../model/kube.ts';
import { chartArgs, printCrdsCommands } from '../../model/replay.ts';
import { commandLine, hideSetValues } from '../../model/words.ts';
import { POST_RENDERER } from '../../tools/post-renderer.ts';

/** A companion chart in a folder on disk is named from its owner's folder. */
function placed(companion: Chart, owner: Source): Chart {
  const { source, origin, inGit } = companion;
  const beside = owner.origin && !origin && !inGit && !/^\/|:\/\/|\.tgz$/.test(source);
  return beside ? { ...companion, source: join(owner.source, source) } : companion;
}

/** A command as a person would type it: with the charts' and the values files' own names, and no secret of --set. */
export function shownCommand({ variants }: Case, program: string, args: string[]): string {
  const all = Object.values(variants);
  const charts = all.flatMap(({ chart, companion }) => [chart, ...(companion ? [placed(companion.chart, chart)] : [])]);
  // A mode's arguments begin with the default's, so the longest list that fits is the one that was used.
  const [used] = all
    .filter(({ chart, valueArgs }) => [chart.dir, ...valueArgs].every((arg) => arg && args.includes(arg)))
    .sort((a, b) => b.valueArgs.length - a.valueArgs.length);
  const words = args.flatMap((arg) => {
    if (arg.startsWith('--api-versions=') || arg === SKIP_VALIDATION) return [];
    if (arg.startsWith(POST_RENDERER)) return `${POST_RENDERER}YOUR_PATCHES`;
    if (used?.valueArgs.includes(arg)) return arg === used.valueArgs[0] ? (used.typedArgs ?? []) : [];
    const chart = charts.find(({ dir }) => dir === arg);
    return chart ? chartArgs(chart) : hideSetValues(arg);
  });
  return commandLine([program, ...words]);
}

/** Commands that print these CRDs, where some version of the chart renders them all. */
export function commandsThatPrint({ variants, release }: Case, crds: Crd[]): string[] {
  const own = (variant: Variant): Variant['crds'] =>
    variant.crds.filter(({ object }) => crds.some(({ spec }) => spec === object.spec));
  const variant = Object.values(variants).find((entry) => own(entry).length === crds.length);
  if (!variant) return [];
  return printCrdsCommands(variant, own(variant), {
    release: commandLine([release.name]),
    chart: commandLine(chartArgs(variant.chart)),
    template: commandLine([`--namespace=${release.namespace}`, ...(variant.typedArgs ?? [])]),
  });
}
