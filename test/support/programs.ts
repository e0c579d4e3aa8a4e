import { serverPrograms } from '../../src/cluster/local/control-plane.ts';
import { Programs } from '../../src/tools/programs.ts';
import { Workspace } from '../../src/tools/workspace.ts';

export const quietHost = { log: { info() {}, warn() {} }, signal: new AbortController().signal };

export async function program(name, version) {
  await using workspace = await Workspace.open(quietHost);
  return (await new Programs(workspace).get(name, version)).path;
}

/** Gets the programs once, before tests that would each fetch them. */
export default async function setup(project) {
  await using workspace = await Workspace.open({ ...quietHost, log: console });
  const programs = new Programs(workspace);
  await Promise.all([programs.get('helm', '3'), programs.get('helm', '4')]);
  if (project.name !== 'programs')
    await Promise.all([
      serverPrograms(programs, '1.34'),
      serverPrograms(programs, '1.30'),
      programs.get('kubectl', '1.34'),
    ]);
}
