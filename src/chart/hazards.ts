import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Chart, type Subject, type Variant, variantOf } from '../model/chart.ts';
import { canonical, uniqueBy } from '../model/data.ts';
import type { Objection } from '../model/finding.ts';
import { annotation, HOOK, isCrd, isKept } from '../model/kube.ts';
import { mapLimited } from '../tools/parallel.ts';
import { filesIn } from './metadata.ts';
import type { Renderer } from './render.ts';

const SECRET_BYTES = 1024 * 1024;
const ANNOTATION_BYTES = 256 * 1024;

async function changingOutput(
  renderer: Renderer,
  { chart, valueArgs, values, objects }: Variant,
): Promise<Objection[]> {
  const again = new Set(
    (await renderer.again(chart, { args: valueArgs, merged: values })).objects.map(({ digest }) => digest),
  );
  return objects
    .filter(({ digest, placement }) => placement === 'template' && !again.has(digest))
    .map(({ object, file }) => ({
      rule: 'not-deterministic',
      severity: 'note',
      cause: 'The chart renders differently every time without a cluster, so Argo CD never sees it in sync.',
      remedy:
        'Let users supply the generated value. lookup keeps it steady under Helm and Flux, but not under Argo CD.',
      detail: `${object.kind} ${object.metadata.name}`,
      file,
    }));
}

function hooks({ objects }: Variant): Objection[] {
  return objects
    .filter(({ object, placement }) => placement === 'hook' && !annotation(object, HOOK).startsWith('test'))
    .flatMap(({ object, file }): Objection[] => {
      const base = {
        rule: 'uses-hooks',
        file,
        detail: `${object.kind} ${object.metadata.name} (${annotation(object, HOOK)})`,
      } as const;
      if (isCrd(object)) {
        const cause = 'shipped as a hook. Helm 3 cannot run it twice, and Argo CD deletes it on every sync.';
        return [
          {
            ...base,
            severity: 'warning',
            crd: object.metadata.name,
            cause,
            remedy: 'Make it an ordinary template with helm.sh/resource-policy: keep.',
          },
        ];
      }
      if (object.kind !== 'Job' && object.kind !== 'Pod') return [];
      return [
        {
          ...base,
          severity: 'note',
          cause: 'The chart has hooks that run pods.',
          remedy: 'Use a cluster with pods to see what they do.',
        },
      ];
    });
}

async function lookups(chart: Chart): Promise<Objection[]> {
  const templates = (await filesIn(chart.dir)).filter((file) => /(^|\/)templates\/.*\.(ya?ml|tpl)$/.test(file));
  const found = await mapLimited(templates, async (file): Promise<Objection[]> => {
    const lines = (await readFile(join(chart.dir, file), 'utf8')).split('\n');
    const line = lines.findIndex((text) => /\{\{.*[\s({]lookup\s+["$(.]/.test(text)) + 1;
    const cause = 'The chart calls lookup, which finds nothing under Argo CD or helm template.';
    const remedy = 'Make sure that the chart is right when lookup returns nothing.';
    return line ? [{ rule: 'uses-lookup', severity: 'note', cause, remedy, file, line }] : [];
  });
  return found.flat();
}

/** Helm stores the manifest and the top chart's own files, as gzipped JSON in base64. */
async function releaseSize({ chart, objects, mode }: Variant): Promise<Objection[]> {
  const own = (await filesIn(chart.dir)).filter((file) => !file.startsWith('charts/'));
  const files = await mapLimited(own, (file) =>
    readFile(join(chart.dir, file), file === 'values.yaml' ? 'utf8' : 'base64'),
  );
  const manifest = objects.filter(({ placement }) => placement !== 'crds').map(({ object }) => object);
  const share = (gzipSync(JSON.stringify([files, manifest])).length * 4) / 3 / SECRET_BYTES;
  if (share < 0.8) return [];
  return [
    {
      rule: 'release-too-large',
      severity: 'warning',
      cause: `The release is ${share < 1 ? 'near' : 'past'} the 1 MiB that Helm can store in a Secret.`,
      remedy: "Strip descriptions from the CRDs, or move them to a subchart's crds/, which Helm does not store.",
      detail: `about ${Math.round(share * 100)}% of the limit in mode ${mode.name}`,
    },
  ];
}

function crdHazards({ crds }: Variant, isDefault: boolean): Objection[] {
  return crds.flatMap(({ object, file, placement }) => {
    const where = { crd: object.metadata.name, file };
    const bytes = Buffer.byteLength(JSON.stringify(object));
    const found: Objection[] = [];
    if (bytes > ANNOTATION_BYTES) {
      found.push({
        ...where,
        rule: 'crd-too-large',
        severity: 'note',
        cause: 'past the 256 KiB annotation limit, so client-side apply by kubectl or Argo CD fails.',
        remedy: 'Tell users to apply server-side, or strip descriptions from the CRD.',
        detail: `${Math.round(bytes / 1024)} KiB as JSON`,
      });
    }
    if (isDefault && placement === 'template' && !isKept(object)) {
      found.push({
        ...where,
        rule: 'crd-not-kept',
        severity: 'warning',
        cause: 'templated without keep, so an uninstall deletes the CRD and every resource of its kind.',
        remedy: 'Render the annotation helm.sh/resource-policy: keep on each CRD.',
      });
    }
    return found;
  });
}

/** What can be seen to be risky without a cluster. */
export async function findHazards(renderer: Renderer, subject: Subject): Promise<Objection[]> {
  const perMode = await mapLimited(subject.modes, async (mode) => {
    const variant = variantOf(subject, 'current', mode.name);
    const own = [...crdHazards(variant, mode === subject.modes[0]), ...hooks(variant), ...(await releaseSize(variant))];
    return [...own, ...(await changingOutput(renderer, variant))];
  });
  const unused = subject.unusedKeepValues.map(
    (path): Objection => ({
      rule: 'keep-value-unused',
      severity: 'warning',
      cause: `values.yaml offers ${path}, but no template reads it, so the CRDs are not kept.`,
      remedy: `Render helm.sh/resource-policy: keep on each CRD when ${path} is true.`,
      file: 'values.yaml',
    }),
  );
  return uniqueBy([...unused, ...perMode.flat(), ...(await lookups(subject.chart))], canonical);
}
