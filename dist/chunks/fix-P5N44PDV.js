import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  fixChart
} from "./chunk-RGXQGLTO.js";
import "./chunk-XNDJJ6SU.js";
import "./chunk-EBDYIGUV.js";
import "./chunk-FM53FYWS.js";
import "./chunk-TZULSPFN.js";
import "./chunk-NII7FATD.js";
import "./chunk-OYSINDWI.js";
import "./chunk-SXE7TIQD.js";
export {
  fixChart
};
