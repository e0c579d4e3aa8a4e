import * as core from '@actions/core';
import { explainError } from '../commands/command.ts';
import { interruption } from '../commands/interruption.ts';
import { printable } from '../model/words.ts';
import { readInputs } from './inputs.ts';
import { present, safe, say, setOutputs } from './present.ts';
import { WORK_DIR_STATE } from './state.ts';

const signal = interruption();
// Until a command says otherwise: a process that just runs out of things to wait for has not passed.
process.exitCode = 3;
try {
  const { command, operands, given } = readInputs();
  await command.perform(operands, given, {
    signal,
    present,
    log: { info: (line) => say(printable(line)), warn: (line) => core.warning(safe(line)) },
    screen: { width: 110, colour: false },
    onWorkspace: (dir) => core.saveState(WORK_DIR_STATE, dir),
  });
} catch (error) {
  const { exitStatus, message } = explainError(error, signal);
  core.error(safe(message), { title: 'seatrial' });
  setOutputs({ exitStatus });
}
