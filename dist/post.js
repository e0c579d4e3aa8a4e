import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  WORK_DIR_STATE,
  exec,
  getState,
  warning
} from "./chunks/chunk-KG57WDBR.js";
import "./chunks/chunk-BFLNGGKH.js";
import "./chunks/chunk-27RSSVI7.js";
import {
  CLEAN_ONLY_VARIABLE
} from "./chunks/chunk-TZULSPFN.js";
import {
  messageOf
} from "./chunks/chunk-NII7FATD.js";
import "./chunks/chunk-SXE7TIQD.js";

// src/action/post.ts
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
var dir = getState(WORK_DIR_STATE);
if (dir && existsSync(dir)) {
  const cli = fileURLToPath(new URL("cli.js", import.meta.url));
  const env = { ...process.env, TMPDIR: dirname(dir), [CLEAN_ONLY_VARIABLE]: dir };
  await exec(`"${process.execPath}"`, [cli, "clean"], { env }).catch(
    (error) => warning(`Could not clean up: ${messageOf(error)}`)
  );
}
