import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import{WORK_DIR_STATE,exec,getState,warning}from"./chunks/chunk-JUBNZXFQ.js";import"./chunks/chunk-2JLOJDFP.js";import"./chunks/chunk-5SITZ5J4.js";import{CLEAN_ONLY_VARIABLE}from"./chunks/chunk-ENZJZALV.js";
import{messageOf}from"./chunks/chunk-NJRVEWBC.js";import"./chunks/chunk-XY6U7D3R.js";import{existsSync}from"node:fs";import{dirname}from"node:path";import{fileURLToPath}from"node:url";var dir=getState(WORK_DIR_STATE);if(dir&&existsSync(dir)){let cli=fileURLToPath(new URL("cli.js",import.meta.url)),env={...process.env,TMPDIR:dirname(dir),[CLEAN_ONLY_VARIABLE]:dir};await exec(`"${process.
execPath}"`,[cli,"clean"],{env}).catch(error=>warning(`Could not clean up: ${messageOf(error)}`))}
