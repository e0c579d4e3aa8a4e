import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  fixChart
} from "./chunk-OKUIET4Q.js";
import "./chunk-RG3RN77D.js";
import "./chunk-MHMXJMIB.js";
import "./chunk-OT4VBXNX.js";
import "./chunk-L2GHRE54.js";
import "./chunk-KNDWXCW3.js";
import "./chunk-VMO4MTEN.js";
import "./chunk-OYSINDWI.js";
import "./chunk-SXE7TIQD.js";
export {
  fixChart
};
