import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { load } from 'js-yaml';
import { ROOT } from '../../scripts/seatrial.ts';
import { ENV, folder } from './cli.ts';

export const ACTION = load(readFileSync(join(ROOT, 'action.yml'), 'utf8'));

/** The runner starts actions with Node 24, whatever runs the tests. */
const NODE = process.env.SEATRIAL_TEST_NODE || process.execPath;

function entries(file) {
  return Object.fromEntries(
    [...readFileSync(file, 'utf8').matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]),
  );
}

export const WORKFLOW_TOKEN = 'ghs_workflow';

/** An input's default, with its expression worked out. */
function defaultOf({ default: text = '' }, matrix) {
  const known = { 'github.token': WORKFLOW_TOKEN, 'toJSON(matrix)': JSON.stringify(matrix, null, 2) };
  return text.replace(/\$\{\{ (.*?) \}\}/g, (_all, expression) => known[expression]);
}

/** Starts the action as the runner does: from a copy with no node_modules, with every input set, if only to nothing. */
export function startAction(inputs, { cwd = folder(), env = {}, omitEmpty = false, matrix = null } = {}) {
  const home = folder({ output: '', state: '', summary: '' });
  cpSync(join(ROOT, 'dist'), join(home, 'dist'), { recursive: true });
  const defaults = Object.entries(ACTION.inputs).map(([name, input]) => [name, defaultOf(input, matrix)]);
  const all = omitEmpty ? inputs : { ...Object.fromEntries(defaults), ...inputs };
  const variables = {
    ...ENV,
    ...Object.fromEntries(Object.entries(all).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    GITHUB_ACTIONS: 'true',
    // No test may reach GitHub, or comment on the pull request that runs the tests.
    GITHUB_API_URL: 'http://127.0.0.1:9',
    GITHUB_EVENT_PATH: '',
    GITHUB_WORKSPACE: cwd,
    GITHUB_OUTPUT: join(home, 'output'),
    GITHUB_STATE: join(home, 'state'),
    GITHUB_STEP_SUMMARY: join(home, 'summary'),
    ...env,
  };
  const step = (entry, more) =>
    execa(NODE, [join(home, ACTION.runs[entry])], { cwd, reject: false, all: true, env: { ...variables, ...more } });
  const state = () => entries(join(home, 'state'));
  return {
    main: step('main'),
    post: () =>
      step('post', Object.fromEntries(Object.entries(state()).map(([name, value]) => [`STATE_${name}`, value]))),
    state,
    outputs: () => entries(join(home, 'output')),
    summary: () => readFileSync(join(home, 'summary'), 'utf8'),
  };
}
