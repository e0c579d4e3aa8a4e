import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  WORK_DIR_STATE,
  getState,
  info,
  warning
} from "./chunks/chunk-2ILBKERY.js";
import {
  cleanUp,
  messageOf
} from "./chunks/chunk-AULUUKDR.js";
import "./chunks/chunk-SXE7TIQD.js";

// src/action/post.ts
import { existsSync } from "node:fs";
var dir = getState(WORK_DIR_STATE);
if (dir && existsSync(dir)) {
  await cleanUp(dir, { info, warn: warning }).catch(
    (error) => warning(`Could not clean up: ${messageOf(error)}`)
  );
}
