// A program that passes what Helm renders through kustomize, as Flux's postRenderers do.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Values } from '../model/data.ts';
import { commandLine } from '../model/words.ts';
import { BUILD, writeKustomization } from './kustomize.ts';
import type { Program } from './programs.ts';
import type { Workspace } from './workspace.ts';

export const POST_RENDERER = '--post-renderer=';
const PLUGIN = 'patches';

/** `layers` are kustomizations without resources, and each is applied to the result of the one before. */
export async function writePostRenderer(workspace: Workspace, kustomize: Program, layers: Values[]): Promise<string> {
  const home = join(await workspace.folder('plugins'), PLUGIN);
  for (const [index, layer] of layers.entries()) {
    const dir = join(home, 'layers', String(index));
    await mkdir(dir, { recursive: true });
    await writeKustomization(dir, { ...layer, resources: [join(dir, '..', index ? String(index - 1) : 'in.yaml')] });
  }
  const program = join(home, 'run');
  // Each call has its own copy, since several clusters may call at once.
  const script = [
    '#!/bin/sh -e',
    `cd "$(mktemp -d ${commandLine([join(home, 'call.XXXXXX')])})"`,
    'cp -R ../layers/. .',
    'cat >in.yaml',
    `exec ${commandLine([kustomize.path, ...BUILD, String(layers.length - 1)])}`,
  ];
  await writeFile(program, `${script.join('\n')}\n`, { mode: 0o755 });
  const runtimeConfig = { platformCommand: [{ command: `\${HELM_PLUGIN_DIR}/run` }] };
  const plugin = { apiVersion: 'v1', type: 'postrenderer/v1', runtime: 'subprocess', runtimeConfig };
  await writeFile(join(home, 'plugin.yaml'), JSON.stringify({ ...plugin, name: PLUGIN, version: '1.0.0' }));
  return program;
}

/** Helm 3 takes a post-renderer by its path, and Helm 4 only as a plugin. */
export function asPlugin(args: string[]): { args: string[]; env?: Record<string, string> } {
  const flag = args.find((arg) => arg.startsWith(POST_RENDERER));
  if (!flag) return { args };
  return {
    args: args.map((arg) => (arg === flag ? POST_RENDERER + PLUGIN : arg)),
    env: { HELM_PLUGINS: dirname(dirname(flag.slice(POST_RENDERER.length))) },
  };
}
