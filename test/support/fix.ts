import { join } from 'node:path';
import { execaSync } from 'execa';
import { orNothing } from '../../src/chart/render.ts';
import { resolveSettings } from '../../src/config/settings.ts';
import { Draft } from '../../src/fix/draft.ts';
import { FIXES } from '../../src/fix/fixes.ts';
import { generatedAdvice } from '../../src/fix/generated.ts';
import { whyNoFix } from '../../src/fix/no-fix.ts';
import { loadChart } from '../../src/library/load.ts';
import { Git } from '../../src/tools/git.ts';
import { Programs } from '../../src/tools/programs.ts';
import { Workspace } from '../../src/tools/workspace.ts';
import { commit, git } from './cli.ts';
import { quietHost } from './programs.ts';

/** The first edit that is proposed for some hits, applied with git, and what the chart then renders. */
export async function propose(dir, some, given = { from: 'none' }) {
  const hits = [some].flat();
  const [hit] = hits;
  commit(dir, {});
  const settings = await resolveSettings(join(dir, 'demo'), given);
  await using workspace = await Workspace.open(quietHost);
  const programs = new Programs(workspace);
  const loadAll = ({ edits }) => loadChart(workspace, programs, { ...settings, edits });
  const load = async (edited) => (await loadAll(edited)).underTest;
  const draft = new Draft();
  const { underTest, tools } = await loadAll(draft);
  const look = (edited) => load(edited).catch(orNothing);
  const context = { draft, underTest, tools, kubernetesVersion: settings.kubernetesVersion, look };
  for (const fix of FIXES.filter((one) => one.takes(hit))) {
    for await (const proposal of fix.propose(context, hits)) {
      if (proposal.draft === draft) continue;
      const advice = await generatedAdvice(await Git.around(workspace, dir), draft, proposal);
      const patch = proposal.draft.patch(dir);
      execaSync('git', ['apply', '--index'], { cwd: dir, input: patch });
      const { variants } = await load(new Draft());
      const changed = patch.split(/\r?\n/).filter((line) => /^[-+](?![-+]{2} )/.test(line));
      const files = git(dir, 'diff', '--cached', '--name-only').split('\n');
      return { ...proposal, dir, advice, changed, files, variants, rendered: variants['0/default/'] };
    }
  }
  return { why: await whyNoFix(context.underTest, draft, { ...hit, hits }) };
}
