import * as core from '@actions/core';
import type { Result } from '../commands/command.ts';
import { interruption } from '../commands/interruption.ts';
import { logProgress } from '../commands/progress.ts';
import { explainError } from '../library/failure.ts';
import { forLog } from '../model/words.ts';
import { comment } from './comment.ts';
import { type CommentInputs, readCommentInputs, readInputs } from './inputs.ts';
import { present, setOutputs } from './present.ts';
import { WORK_DIR_STATE } from './state.ts';

const signal = interruption();
const progress = logProgress((text) => process.stdout.write(text), true);
// Until a command says otherwise: a process that just runs out of things to wait for has not passed.
process.exitCode = 3;
let wanted: CommentInputs | undefined;
let result: Result | undefined;
try {
  wanted = readCommentInputs();
  const { command, operands, given } = readInputs();
  await command.perform(operands, given, {
    signal,
    present(own) {
      result = own;
      return present(own);
    },
    progress,
    log: { info: (line) => progress.say(line), warn: (line) => core.warning(forLog(line)) },
    screen: { width: 110, colour: false },
    onWorkspace: (dir) => core.saveState(WORK_DIR_STATE, dir),
  });
} catch (error) {
  const { exitStatus, message } = explainError(error, signal);
  core.error(forLog(message), { title: 'seatrial' });
  setOutputs({ exitStatus });
  result = undefined;
}
// A job is often cancelled for a newer one, whose comment must stand.
if (wanted && !signal.aborted) await comment(wanted, result, signal);
