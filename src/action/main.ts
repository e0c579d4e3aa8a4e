import * as core from '@actions/core';
import { explainError } from '../commands/command.ts';
import { interruption } from '../commands/interruption.ts';
import { logProgress } from '../commands/progress.ts';
import { readInputs } from './inputs.ts';
import { present, safe, setOutputs } from './present.ts';
import { WORK_DIR_STATE } from './state.ts';

const signal = interruption();
const progress = logProgress((text) => process.stdout.write(text), true);
// Until a command says otherwise: a process that just runs out of things to wait for has not passed.
process.exitCode = 3;
try {
  const { command, operands, given } = readInputs();
  await command.perform(operands, given, {
    signal,
    present,
    progress,
    log: { info: (line) => progress.say(line), warn: (line) => core.warning(safe(line)) },
    screen: { width: 110, colour: false },
    onWorkspace: (dir) => core.saveState(WORK_DIR_STATE, dir),
  });
} catch (error) {
  const { exitStatus, message } = explainError(error, signal);
  core.error(safe(message), { title: 'seatrial' });
  setOutputs({ exitStatus });
}
