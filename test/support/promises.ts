// Makes the calls of test/stored/interface-1.json, and tells what a program that reads the answer would depend on.
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { ROOT } from '../../scripts/seatrial.ts';
import { leaves, unique } from '../../src/model/data.ts';
import { commit, folder, write } from './cli.ts';
import { STORED } from './reports.ts';
import { listening } from './servers.ts';

/** A repository with the files that the calls name. Its cluster refuses everyone, so `run` gets as far as needing one. */
export async function stageCalls(files) {
  const server = await listening(createServer((_request, response) => response.writeHead(401).end()));
  const kubeconfig = {
    clusters: [{ name: 'own', cluster: { server: server.url, 'insecure-skip-tls-verify': true } }],
    users: [{ name: 'own', user: {} }],
    contexts: [{ name: 'own', context: { cluster: 'own', user: 'own' } }],
  };
  const cwd = folder({ ...files, kubeconfig });
  cpSync(join(ROOT, 'examples/widget-operator'), cwd, { recursive: true, verbatimSymlinks: true });
  for (const name of ['report-1', 'report-2']) cpSync(join(STORED, `${name}.json`), join(cwd, name, 'report.json'));
  write(commit(cwd, {}), { 'v2/README.md': 'Changed.' });
  return { ...server, cwd, tmp: folder() };
}

export function asArguments({ command, operands, flags }) {
  const each = (name, value) => (value === true ? `--${name}` : `--${name}=${value}`);
  return [
    command,
    ...operands,
    ...Object.entries(flags).flatMap(([name, all]) => [all].flat().map((one) => each(name, one))),
  ];
}

export function asInputs({ command, operands, flags }) {
  const inputs = { command, [command === 'merge' ? 'reports' : 'chart']: operands, ...flags };
  return Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, [value].flat().join('\n')]));
}

/** Each key of the JSON with its type, as `trials.*.id: string`. */
export function keysIn(json) {
  const keys = leaves(JSON.parse(json))
    .filter(([, value]) => typeof value !== 'object')
    .map(([path, value]) => `${path.map((key) => (typeof key === 'number' ? '*' : key)).join('.')}: ${typeof value}`);
  return unique(keys);
}

export const filesIn = (dir) => (existsSync(dir) ? readdirSync(dir).sort() : []);
