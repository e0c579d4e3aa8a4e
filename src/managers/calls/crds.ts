import { allowing } from '../../cluster/api/status.ts';
import { awaitDiscovery, listCrds } from '../../cluster/crds.ts';
import { normalizeSpec } from '../../crd/normalize.ts';
import { memo } from '../../model/data.ts';
import type { Crd, KubeObject } from '../../model/kube.ts';
import { SERVER_SIDE_APPLY } from '../../model/replay.ts';
import { count } from '../../model/words.ts';
import { digestOf } from '../../tools/digest.ts';
import { atMost } from '../../tools/wait.ts';
import type { Call, StepTools } from '../manager.ts';
import { createOrReplace, writeAll } from './objects.ts';

export type Writing = 'apply' | 'create' | 'replace';

const WORDS = {
  apply: 'apply server-side, forcing conflicts,',
  create: 'create if absent',
  replace: 'create or replace',
};

const digests = new WeakMap<object, string>();

/** A CRD's spec is large and is met again and again, so its digest is kept. */
function keyOf({ metadata, spec }: Crd): unknown {
  return [metadata, memo(digests, spec, () => digestOf(spec))];
}

export async function awaitServed(tools: StepTools, crds: Crd[]): Promise<void> {
  await awaitDiscovery(
    tools.api,
    crds.map(({ spec }) => normalizeSpec(spec)),
  );
}

/** Waits until the CRDs that are being deleted are gone, as a controller does. Helm returns before that. */
export const AWAIT_CRD_DELETIONS: Call = {
  key: 'await CRD deletions',
  async run({ api, signal }) {
    const going = async (): Promise<string | undefined> =>
      (await listCrds(api)).find(({ metadata }) => metadata.deletionTimestamp)?.metadata.name;
    await atMost(going, { seconds: 30, whileMoving: true, signal });
    return undefined;
  },
};

/** Writes CRDs outside any Helm release, and waits until their kinds are served. */
export function writeCrds(crds: Crd[], writing: Writing, fieldManager: string, who: string): Call[] {
  const run = async (tools: StepTools): Promise<undefined> => {
    const write = (crd: KubeObject): Promise<unknown> => {
      if (writing === 'apply') return tools.api.apply(crd, { fieldManager });
      return writing === 'create'
        ? tools.api.create(crd, { fieldManager }).catch(allowing(409))
        : createOrReplace(tools.api, crd, fieldManager);
    };
    const apply = `${SERVER_SIDE_APPLY} --field-manager=${fieldManager} --filename=-`;
    const byHand = writing === 'apply' ? tools.commandsThatPrint(crds).map((print) => `${print} | ${apply}`) : [];
    tools.note(`${who}: ${WORDS[writing]} ${count(crds.length, 'CRD')}`, byHand);
    // A CRD has no namespace, though charts often give it one.
    await writeAll(
      crds.map((crd) => ({ ...crd, metadata: { ...crd.metadata, namespace: undefined } })),
      write,
    );
    await awaitServed(tools, crds);
    return undefined;
  };
  return crds.length > 0 ? [{ key: [writing, fieldManager, crds.map(keyOf)], run }] : [];
}
