// What every format says of a repository's releases.

import { groupBy, unique } from '../model/data.ts';
import { count, listOf } from '../model/words.ts';
import type { Finding } from '../verdict/finding.ts';
import { destroyedIn } from './destroyed.ts';
import type { CheckedRelease, CheckReport, ReportTrial } from './schema.ts';
import { type Fact, firstOf, operationsOf } from './wording.ts';

type Side = NonNullable<CheckedRelease['before']>;

const versionOf = ({ version, resolved }: Side): string =>
  version && resolved && !version.endsWith(resolved.replace(/^v/, ''))
    ? `${version} (${resolved})`
    : (version ?? resolved ?? '');

function changeOf({ status, before, after, differences, plain }: CheckedRelease): string {
  if (plain && differences.length === 0) return status === 'removed' ? 'Removed.' : 'It drops manifests.';
  if (plain) return `${status === 'removed' ? 'Removed, with' : 'It'} ${listOf(differences, 8)}.`;
  const whole = (side: Side): string => `${side.chart} ${versionOf(side)}`.trim();
  if (status === 'removed') return before ? `Removed. It was ${whole(before)}.` : 'Removed.';
  if (!before || !after)
    return status === 'added' ? 'New.' : differences.includes('files') ? 'A file that it names changed.' : 'Changed.';
  const to = before.chart !== after.chart ? whole(after) : versionOf(before) !== versionOf(after) && versionOf(after);
  const others = differences.filter((name) => !to || !['chart', 'source', 'version'].includes(name));
  return `${whole(before)}${to ? ` to ${to}` : ''}${others.length > 0 ? `, with a change to its ${listOf(others, 6)}` : ''}.`;
}

export function releaseFacts(release: CheckedRelease, trials: ReportTrial[]): Fact[] {
  const { before, after, unresolved, untried, standIns, exercised, beside } = release;
  const side = after ?? before;
  const [trial] = trials;
  const facts: (Fact | false | null | undefined | '')[] = [
    { label: 'Change', text: changeOf(release) },
    side && {
      label: 'Manager',
      text: `${side.title}${trial?.controller === 'emulated' ? ', emulated,' : ''} with ${side.policy || 'its default settings'}.`,
    },
    exercised && {
      label: 'Watched',
      text: `${exercised.crds > 0 ? `${count(exercised.crds, 'CRD')} and ${count(exercised.resources, 'resource')} of this repository` : 'Its objects'}, on ${trial?.cluster === 'local' ? 'a control plane without pods' : trial?.cluster}.`,
    },
    beside.length > 0 && { label: 'Tried with', text: `${listOf(beside, 8)}.` },
    untried && { label: 'Not tried', text: `Nothing is at risk: ${untried}.` },
    // A file's name keeps its case.
    unresolved && {
      label: 'No answer',
      text: unresolved.replace(/^(?!helmfile)[a-z](?=[a-z]*,? )/, (first) => first.toUpperCase()),
    },
    standIns.length > 0 && { label: 'Stand-ins', text: `These cannot be known: ${listOf(standIns, 12)}.` },
    ...(trial?.caveats ?? []).map((text) => ({ label: 'Caveat', text })),
  ];
  return facts.filter((fact): fact is Fact => Boolean(fact));
}

/** Every changed file, by what it comes to. */
export function filesOf({ files, releases }: CheckReport): Fact[] {
  const isOpen = (name: string): boolean => releases.some((release) => release.name === name && release.unresolved);
  const outcomeOf = ({ outcome, deployments }: CheckReport['files'][number]): [label: string, text: string] => {
    const names = listOf(outcome === 'not-checked' ? deployments.filter(isOpen) : deployments, 4);
    if (outcome === 'unused') return ['Not deployed', 'Nothing that is deployed depends on'];
    if (outcome === 'not-checked') return ['Not checked', `There is no answer for ${names}, which depends on`];
    return names
      ? ['Checked', `${names} ${deployments.length > 1 ? 'are' : 'is'} made from`]
      : ['No effect', 'Nothing that is deployed changes with'];
  };
  const alike = [...groupBy(files, (file) => outcomeOf(file).join()).values()].map((group) => {
    const [label, text] = outcomeOf(group[0]);
    return {
      label,
      text: `${text} ${listOf(
        group.map(({ file }) => file),
        6,
      )}.`,
    };
  });
  const order = ['Not checked', 'Checked', 'No effect', 'Not deployed'];
  return order.flatMap((label) =>
    firstOf(
      alike.flatMap((fact) => (fact.label === label ? fact.text : [])),
      20,
    ).map((text) => ({ label, text })),
  );
}

/** The releases that have no section, and what else bounds the result. */
export function othersOf({ releases, remarks, base, settings }: CheckReport): Fact[] {
  const rest = releases.filter(({ verdict }) => !verdict);
  const added = rest.filter(({ status, unresolved }) => status === 'added' && !unresolved).map(({ name }) => name);
  const unchanged = rest.filter(({ status, unresolved }) => status === 'unchanged' && !unresolved);
  const unread = rest.flatMap(({ unresolved, name }) => (unresolved ? name : []));
  return [
    {
      label: 'Base',
      text: `${base}.${unchanged.length > 0 ? ` ${count(unchanged.length, 'other release')} had to be read, and did not change.` : ''}`,
    },
    ...(settings.length > 0
      ? [{ label: 'Settings', text: `${listOf(settings, 8)} changed, with no effect on what is deployed.` }]
      : []),
    ...(added.length > 0 ? [{ label: 'New', text: `${listOf(added, 12)}. A first install is not tried.` }] : []),
    ...(unread.length > 0 ? [{ label: 'Not read', text: `${listOf(unread, 5)}, which did not change.` }] : []),
    ...firstOf(remarks, 10).map((text) => ({ label: 'Note', text })),
  ];
}

function countOf({ crds, resources, data }: CheckReport['destroyed']): string {
  const parts = [
    crds.length > 0 && count(crds.length, 'CRD'),
    resources.length > 0 && `${count(resources.length, 'resource')} of this repository`,
    data.length > 0 && `${count(data.length, 'object')} that ${data.length === 1 ? 'holds' : 'hold'} data`,
  ];
  return listOf(parts.filter((part) => part !== false));
}

/** Whether a release's change may be merged: a word or two, and the rest of the sentence. */
export interface Answer {
  word: string;
  why: string;
}

function harmOf(findings: Finding[]): string {
  const destroyed = destroyedIn(findings);
  const [lost, damaged] = [countOf(destroyed), destroyed.damaged.length];
  const failed = findings.filter(({ rule }) => rule === 'operation-failed').flatMap(({ hits }) => hits);
  return [
    lost && `it would destroy ${lost}`,
    damaged > 0 && `it would damage ${count(damaged, 'resource')} of this repository`,
    failed.length > 0 && `the ${operationsOf({ hits: failed }) || 'change'} would fail`,
  ]
    .filter(Boolean)
    .join(', and ');
}

/** Only a release that was tried, and has no finding beyond notes, is called safe. Accepting harm does not make it so. */
export function answerOf({ unresolved, untried }: CheckedRelease, findings: Finding[], trials: ReportTrial[]): Answer {
  const graded = (severity: Finding['severity']): Finding[] =>
    findings.filter((finding) => finding.severity === severity && !finding.accepted);
  const accepted = findings.filter((finding) => finding.accepted);
  const [errors, warnings, notes] = [graded('error'), graded('warning'), graded('note')];
  const told = (some: Finding[], noun: string): string =>
    harmOf(some) || `it has ${count(some.length, noun)} (${listOf(unique(some.map(({ rule }) => rule)))})`;
  if (errors.length > 0) return { word: 'Not safe', why: told(errors, 'error') };
  if (unresolved) return { word: 'Not known', why: 'it could not be checked' };
  if (warnings.length > 0) return { word: 'May not be safe', why: told(warnings, 'warning') };
  if (accepted.length > 0) return { word: 'Risk accepted', why: told(accepted, 'accepted finding') };
  if (untried) return { word: 'Nothing at risk', why: untried };
  if (!trials.some(({ steps }) => steps.length > 0)) return { word: 'Not known', why: 'it was not tried' };
  const toRead = notes.length > 0 ? `, and has ${count(notes.length, 'note')}` : '';
  return { word: 'Safe', why: `it was tried with no error or warning${toRead}` };
}

/** A line for each thing that `destructionOf` counts. */
export function lossesOf({ destroyed: { crds, resources, data, damaged } }: CheckReport): string[] {
  return [
    ...crds.map((name) => `CustomResourceDefinition ${name}`),
    ...resources,
    ...data.map((name) => name.replace(/(?<=(?:^| )[A-Z]\w+)\//g, ' ')),
    ...damaged.map((name) => `${name} (damaged)`),
  ];
}

/** The count of what would be destroyed. */
export function destructionOf({ destroyed, releases, problems }: CheckReport): string {
  const { damaged } = destroyed;
  const open = problems.length > 0 || releases.some(({ verdict, unresolved }) => verdict && unresolved);
  const harmed =
    damaged.length > 0 ? ` Would be damaged: ${count(damaged.length, 'resource')} of this repository.` : '';
  return `Would be destroyed: ${countOf(destroyed) || 'nothing'}${open ? ', as far as could be told' : ''}.${harmed}`;
}
