import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  fixChart
} from "./chunk-L5B24R2L.js";
import "./chunk-H7MZOUMU.js";
import "./chunk-MHMXJMIB.js";
import "./chunk-2JZVXW6W.js";
import "./chunk-L2GHRE54.js";
import "./chunk-KNDWXCW3.js";
import "./chunk-VMO4MTEN.js";
import "./chunk-OYSINDWI.js";
import "./chunk-SXE7TIQD.js";
export {
  fixChart
};
