import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  fixChart
} from "./chunk-2L4NI3EP.js";
import "./chunk-ZLFTWXV2.js";
import "./chunk-POSEMHG2.js";
import "./chunk-FM53FYWS.js";
import "./chunk-TZULSPFN.js";
import "./chunk-NII7FATD.js";
import "./chunk-OYSINDWI.js";
import "./chunk-SXE7TIQD.js";
export {
  fixChart
};
