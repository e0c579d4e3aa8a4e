import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  fixChart
} from "./chunk-BR5GJRW7.js";
import "./chunk-BDT6PKVL.js";
import "./chunk-MHMXJMIB.js";
import "./chunk-Q477RO7D.js";
import "./chunk-L2GHRE54.js";
import "./chunk-KNDWXCW3.js";
import "./chunk-VMO4MTEN.js";
import "./chunk-OYSINDWI.js";
import "./chunk-SXE7TIQD.js";
export {
  fixChart
};
