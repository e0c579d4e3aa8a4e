import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  checkRepository,
  recordRepository
} from "./chunk-VVXCAUKB.js";
import "./chunk-HA26P23K.js";
import "./chunk-JJGWLYAC.js";
import "./chunk-FM53FYWS.js";
import "./chunk-KNDWXCW3.js";
import "./chunk-VMO4MTEN.js";
import "./chunk-OYSINDWI.js";
import "./chunk-SXE7TIQD.js";
export {
  checkRepository,
  recordRepository
};
