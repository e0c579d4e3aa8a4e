import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execaSync } from 'execa';

export const INCIDENTS = fileURLToPath(new URL('incidents', import.meta.url));

interface Case {
  scenario: string;
  target?: string;
  prerequisite?: string;
  /** The errors and warnings of that trial under Helm 3 and Helm 4; one entry where they agree. */
  findings: string[][];
}

/** The trial that takes each incident's steps. */
export const CASES: Record<string, Case> = {
  'control-crds-dir': { scenario: 'upgrade', findings: [[]] },
  'control-no-crds': { scenario: 'upgrade', findings: [[]] },
  'control-templates-keep': { scenario: 'upgrade', findings: [[]] },
  'conversion-webhook-gone': { scenario: 'uninstall', findings: [['warning conversion-orphaned']] },
  'crd-as-hook': { scenario: 'upgrade', findings: [['error operation-failed'], []] },
  'crds-dir-stale': { scenario: 'upgrade', findings: [['warning crd-stale']] },
  'crds-dir-to-templates': { scenario: 'upgrade', findings: [['error operation-failed']] },
  'drifted-resource': { scenario: 'drift-object-edited', findings: [[]] },
  'field-removed': { scenario: 'upgrade', findings: [['error sample-damaged']] },
  'field-required': { scenario: 'upgrade', findings: [['error sample-damaged']] },
  'finalizer-terminating': { scenario: 'uninstall', findings: [['error crd-deleted']] },
  'immutable-selector': { scenario: 'upgrade', findings: [['error operation-failed']] },
  'keep-live-only': { scenario: 'uninstall', findings: [['error crd-deleted']] },
  'keep-too-late': { scenario: 'upgrade-switch', target: 'crds-off', findings: [['error crd-deleted']] },
  'keep-value-unused': { scenario: 'uninstall', findings: [['error crd-deleted']] },
  'kept-crd-new-name': { scenario: 'reinstall-renamed', findings: [[]] },
  'last-applied-too-large': { scenario: 'upgrade', findings: [['warning crd-stale']] },
  'preapplied-crd-conflict': {
    scenario: 'install',
    prerequisite: 'from/crds',
    findings: [['warning crd-stale'], ['error operation-failed']],
  },
  'regenerated-ca': { scenario: 'repeat', findings: [['warning not-deterministic']] },
  'release-too-large': { scenario: 'upgrade', findings: [['error operation-failed']] },
  'resource-beside-crd': { scenario: 'install', findings: [['error operation-failed']] },
  'rollback-deletes-crd': { scenario: 'rollback', findings: [['warning crd-deleted']] },
  'rollback-to-kept-crd': { scenario: 'switch-rollback', target: 'crds-off', findings: [[]] },
  'second-release': { scenario: 'second-release', findings: [[]] },
  'shared-crd-overwritten': {
    scenario: 'install',
    prerequisite: 'other',
    findings: [['warning crd-stale'], ['error sample-damaged']],
  },
  'stored-version-dropped': { scenario: 'upgrade', findings: [['error operation-failed']] },
  'templates-to-crds-dir': { scenario: 'upgrade', findings: [['error crd-deleted']] },
  'toggle-off': { scenario: 'switch-mode', target: 'crds-off', findings: [['error crd-deleted']] },
};

/** Those that `npm test` takes: one for each kind of step, and each thing that a trial has to observe. */
export const QUICK_CASES = [
  'control-templates-keep',
  'crds-dir-stale',
  'drifted-resource',
  'field-required',
  'finalizer-terminating',
  'kept-crd-new-name',
  'rollback-deletes-crd',
  'second-release',
  'shared-crd-overwritten',
  'toggle-off',
];

/** Copies an incident into a folder, and gives the arguments that judge it. */
export function stage(name: string, dir: string): string[] {
  cpSync(join(INCIDENTS, name), dir, { recursive: true });
  if (existsSync(join(dir, 'make.sh'))) execaSync('sh', ['make.sh'], { cwd: dir });
  const prerequisite = CASES[name]?.prerequisite;
  return [
    join(dir, 'to'),
    `--from=${existsSync(join(dir, 'from/Chart.yaml')) && !prerequisite ? join(dir, 'from') : 'none'}`,
    ...readdirSync(dir).flatMap((file) => (file.startsWith('samples') ? `--samples=${join(dir, file)}` : [])),
    ...(prerequisite ? [`--prerequisites=${join(dir, prerequisite)}`] : []),
  ];
}
