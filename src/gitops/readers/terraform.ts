// Terraform is not read. This finds the part of a module that is about a cluster, so that the rest may change freely.
import { posix } from 'node:path';
import type { Files } from '../files.ts';
import { folderOf } from '../kustomize/kustomization.ts';

export const TERRAFORM = /\.(tf|tofu|tfvars)$/;
const DEPLOYS = /^resource "(helm_release|kubernetes_\w+|kubectl_manifest)"/m;

export interface Block {
  file: string;
  text: string;
}

/** Whatever begins at the left margin, up to the next that does. */
function blocksIn(files: Files, file: string): Block[] {
  const text = files.mentions(file, /\w/) ? files.text(file) : '';
  return text.split(/^(?=\w)/m).map((own) => ({ file, text: own }));
}

function deploys(files: Files, { file, text }: Block): boolean {
  const source = /^module [\s\S]*?\bsource *= *"(\.[^"]*)"/.exec(text)?.[1];
  const called = source && files.find(folderOf(file), source);
  return (
    DEPLOYS.test(text) ||
    (called ? files.below(called) : []).some((one) => TERRAFORM.test(one) && files.mentions(one, DEPLOYS))
  );
}

/** How other blocks refer to one. An assignment is in a file of variables. */
function addressOf({ text }: Block): string {
  const [first = '', ...labels] = (text.split(/[{=\n]/)[0] ?? '').match(/[\w-]+/g) ?? [];
  if (first === 'locals') return 'local.';
  if (first === 'variable' || labels.length === 0) return `var.${labels[0] ?? first}`;
  return [...(first === 'resource' ? [] : [first]), ...labels].join('.');
}

/** Some providers take manifests as a setting, as Talos's does. */
function pathsOfManifests(files: Files, file: string): Block[] {
  const paths = files.mentions(file, /\.ya?ml"/) ? (files.text(file).match(/[\w./-]+\.ya?ml(?=")/g) ?? []) : [];
  return paths
    .filter((path) => {
      const found = files.find(folderOf(file), path.replace(/^\//, ''));
      return found !== undefined && files.mentions(found, /^metadata:/m);
    })
    .map((path) => ({ file, text: path.replace(/^\//, '') }));
}

/** With the variables that are kept in a folder below it, as in envs/prod.tfvars. */
function filesOfModule(files: Files, folder: string): string[] {
  const own = files
    .namesIn(folder)
    .filter((name) => TERRAFORM.test(name))
    .map((name) => posix.join(folder, name));
  const isLoose = (file: string): boolean => !files.namesIn(folderOf(file)).some((name) => /\.(tf|tofu)$/.test(name));
  return [...own, ...files.below(folder).filter((file) => file.endsWith('.tfvars') && isLoose(file))];
}

/** A file's blocks that deploy something, and those in its folder that they take input from. */
export function blocksAboutCluster(files: Files, file: string): Block[] {
  const found = new Set(blocksIn(files, file).filter((block) => deploys(files, block)));
  const others = (found.size > 0 ? filesOfModule(files, folderOf(file)) : []).flatMap((one) => blocksIn(files, one));
  for (const { text } of found)
    for (const other of others)
      if (text.replace(/depends_on *= *\[[^\]]*\]/, '').includes(addressOf(other))) found.add(other);
  return [...found, ...pathsOfManifests(files, file)];
}
