// Reads both sides of a repository, with real kustomize and no cluster.
import { expect } from 'vitest';
import { changing } from '../../e2e/bumps.ts';
import { resolveSettings } from '../../src/config/settings.ts';
import { openSides, repositoryOf } from '../../src/gitops/sides.ts';
import { readChanges } from '../../src/library/check/read.ts';
import { mergeValues } from '../../src/model/data.ts';
import { isPlain } from '../../src/model/declared.ts';
import { Manifests } from '../../src/tools/manifest.ts';
import { Programs } from '../../src/tools/programs.ts';
import { Workspace } from '../../src/tools/workspace.ts';
import { quietHost } from './programs.ts';

/** All that was read. `use` is given it while the copies are still there. */
export async function reading(dir, { paths = [dir], whole = false, use = (found) => found } = {}) {
  await using workspace = await Workspace.open(quietHost);
  const programs = new Programs(workspace);
  const settings = await resolveSettings(dir, {});
  const sides = await openSides(workspace, await repositoryOf(workspace, paths), {
    paths,
    base: 'HEAD~',
    reportDir: 'none',
  });
  const charts = async () => ({ workspace, helm: await programs.get('helm', '4'), manifests: new Manifests() });
  const secrets = new Set();
  // Where nothing changes, nothing would be built.
  const shared = { charts, secrets, whole: whole || sides.changed.files.length === 0 };
  return await use({ ...(await readChanges({ workspace, programs, settings }, sides, shared)), secrets }, charts);
}

/** The releases of charts. `more` gives further facts about each. */
export const read = (dir, paths = [dir], more = async (_change, _tools, _found) => ({})) =>
  reading(dir, {
    paths,
    async use(found, charts) {
      const tools = await charts();
      const releases = found.releases.filter(({ change }) => !isPlain(change));
      return Promise.all(
        releases.map(async ({ change, place }) => ({
          ...change,
          place,
          secrets: found.secrets,
          ...(await more(change, tools, found)),
        })),
      );
    },
  });

/** The releases, where these files are changed to those. A file that is null is removed. */
export const edit = (before, edits = {}) => read(changing(before, { ...before, ...edits }));
export const only = async (before, edits) => {
  const all = await edit(before, edits);
  expect(all.map(({ name }) => name)).toHaveLength(1);
  return all[0];
};
export const valuesOf = ({ after }) => mergeValues(...after.deployment.values.layers.map(({ values }) => values));
export const fates = (all) => all.map(({ name, status, step }) => [name, status, Boolean(step)]);
