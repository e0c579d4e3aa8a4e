import { variantFor } from '../model/case.ts';
import { releaseOf, UNRELEASED, type Variant } from '../model/chart.ts';
import { unique } from '../model/data.ts';
import type { Step } from '../model/plan.ts';
import type { StepRecord } from '../model/record.ts';
import {
  annotateCommands,
  deleteCommands,
  keepOn,
  printCrdsCommands,
  SERVER_SIDE_APPLY,
  setArgs,
} from '../model/replay.ts';
import { commandLine, hideSetValues, listOf } from '../model/words.ts';
import { lostCrds } from '../outcome/losses.ts';
import type { JudgedStep } from '../verdict/judged-step.ts';
import { resourceChanges } from './changes.ts';
import { describePolicy } from './glossary.ts';

// Users have their own release, namespace and address for the chart, so those are variables.
const [RELEASE, CHART, NAMESPACE] = ['"$RELEASE"', '"$CHART"', '--namespace="$NAMESPACE"'];

/** On one line, so that none of it can be taken for a command. */
const remark = (text: string): string => `# ${text.replace(/\s+/g, ' ')}`;

function chartAt({ chart }: Variant): string {
  return chart.release === UNRELEASED ? CHART : `${CHART} ${commandLine([`--version=${releaseOf(chart)}`])}`;
}

function applyCrds(variant: Variant): string[] {
  const template = [NAMESPACE, commandLine(setArgs(variant.mode.values))].filter(Boolean).join(' ');
  const prints = printCrdsCommands(variant, variant.crds, { release: RELEASE, chart: chartAt(variant), template });
  return prints.length > 0
    ? prints.map((print) => `${print} | ${SERVER_SIDE_APPLY} --filename=-`)
    : ["# Save the chart's CRDs, and nothing else, as crds.yaml.", `${SERVER_SIDE_APPLY} --filename=crds.yaml`];
}

/** The flags that a Helm policy adds to an operation. */
function policyFlags({ policy: { config } }: Step, verb: string): string[] {
  const lists = [verb === 'install' || verb === 'upgrade' ? config.flags : [], config[`${verb}Flags`]];
  return lists.flatMap((list) => (Array.isArray(list) ? list.map(String) : []));
}

function helmCommand({ record, earlier }: JudgedStep, step: Step, variant: Variant): string {
  const verb = step.op === 'install' ? 'install' : step.op === 'goBack' ? 'rollback' : 'upgrade';
  // Users who stay in their mode have its values already.
  const switches = step.mode !== record.step.mode || (earlier && step.mode !== earlier.mode.name);
  const flags = [
    ...(step.op === 'adopt' || step.op === 'reconcile' ? ['--install'] : []),
    ...(switches && verb !== 'rollback' ? setArgs(variant.mode.values) : []),
    ...(verb === 'install' && variant.mode.skipCrds ? ['--skip-crds'] : []),
    ...[...policyFlags(step, verb), ...step.flags].map(hideSetValues),
  ];
  const chart = verb === 'rollback' ? '' : chartAt(variant);
  return [`helm ${verb}`, RELEASE, chart, NAMESPACE, commandLine(flags)].filter(Boolean).join(' ');
}

/** A controller is not run but configured, so its part is a remark between the commands. */
function controllerRemark({ record: { step: original } }: JudgedStep, step: Step, variant: Variant): string {
  const { title, values } = describePolicy(step.policy);
  const settings = [
    ...(step.policy.name === original.policy.name ? [] : [values || 'its default settings']),
    ...step.flags.map((flag) => `${flag}=true`),
    ...(step.mode === original.mode ? [] : [`the values ${commandLine(setArgs(variant.mode.values))}`]),
  ];
  return remark(
    `Have ${title} deploy ${variant.chart.release === UNRELEASED ? 'this release' : releaseOf(variant.chart)}${settings.length > 0 ? ` with ${settings.join(' and ')}` : ''}.`,
  );
}

/** A way past a failure counts as working even where the new schema then drops fields. Users must hear of that. */
function caution(remedy: StepRecord): string[] {
  const kinds = unique(resourceChanges(remedy, 'maintainer').flatMap(({ sample, kind }) => (sample ? kind : [])));
  return kinds.length > 0
    ? [remark(`Back up your ${listOf(kinds)} resources first: the new version harms some even this way.`)]
    : [];
}

function deletions(
  { underTest: { release } }: JudgedStep,
  { deleteFirst = [] }: Step,
): ReturnType<typeof deleteCommands> {
  const commands = deleteFirst.map(deleteCommands);
  const listed = (when: 'before' | 'after', heading: string): string[] => {
    const lines = commands
      .flatMap((own) => own[when])
      .map((line) => line.replace(new RegExp(`--namespace=${release.namespace}$`), () => NAMESPACE));
    return lines.length > 0 ? [remark(heading), ...lines] : [];
  };
  return {
    before: listed('before', `These names are those of a release called ${release.name}.`),
    after: listed('after', 'Once the new pods are ready:'),
  };
}

/** A remedy, as the chart's users would carry it out. */
export function userCommands(troubled: JudgedStep, remedy: StepRecord): string[] {
  const { step } = remedy;
  const variant = variantFor(troubled.underTest, step);
  const deploy = step.policy.traits.controller ? controllerRemark : helmCommand;
  const { before, after } = deletions(troubled, step);
  return [
    ...caution(remedy),
    ...before,
    // The trial annotated every live CRD. On a user's cluster, only these are the chart's and at risk.
    ...(step.first === 'annotateKeep' ? annotateCommands(keepOn(lostCrds(troubled.record).sort())) : []),
    ...(step.first === 'applyCrds' ? applyCrds(variant) : []),
    deploy(troubled, step, variant),
    ...(step.last === 'applyCrds' ? applyCrds(variant) : []),
    ...after,
  ];
}
