import { existsSync } from 'node:fs';
import * as core from '@actions/core';
import { cleanUp } from '../commands/clean.ts';
import { messageOf } from '../model/errors.ts';
import { WORK_DIR_STATE } from './state.ts';

// A main step that ends by itself removes its folder, so one that is still there was killed.
const dir = core.getState(WORK_DIR_STATE);
if (dir && existsSync(dir)) {
  await cleanUp(dir, { info: core.info, warn: core.warning }).catch((error: unknown) =>
    core.warning(`Could not clean up: ${messageOf(error)}`),
  );
}
