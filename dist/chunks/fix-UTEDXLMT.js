import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  fixChart
} from "./chunk-S4L5PT43.js";
import "./chunk-WS5L3ZOJ.js";
import "./chunk-ZEXTTOI7.js";
import "./chunk-FM53FYWS.js";
import "./chunk-KNDWXCW3.js";
import "./chunk-VMO4MTEN.js";
import "./chunk-OYSINDWI.js";
import "./chunk-SXE7TIQD.js";
export {
  fixChart
};
