import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as core from '@actions/core';
import { exec } from '@actions/exec';
import { messageOf } from '../model/errors.ts';
import { CLEAN_ONLY_VARIABLE } from '../tools/workspace.ts';
import { WORK_DIR_STATE } from './state.ts';

// A main step that ends by itself removes its folder, so one that is still there was killed.
const dir = core.getState(WORK_DIR_STATE);
if (dir && existsSync(dir)) {
  const cli = fileURLToPath(new URL('cli.js', import.meta.url));
  // A step in between may have changed TMPDIR, which is where `clean` looks.
  const env = { ...process.env, TMPDIR: dirname(dir), [CLEAN_ONLY_VARIABLE]: dir };
  // The first argument is split at spaces unless it is quoted.
  await exec(`"${process.execPath}"`, [cli, 'clean'], { env }).catch((error: unknown) =>
    core.warning(`Could not clean up: ${messageOf(error)}`),
  );
}
