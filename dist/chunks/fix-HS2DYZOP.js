import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  fixChart
} from "./chunk-P7WVCRMX.js";
import "./chunk-VOB3VQXX.js";
import "./chunk-MHMXJMIB.js";
import "./chunk-6JJBX7BN.js";
import "./chunk-L2GHRE54.js";
import "./chunk-KNDWXCW3.js";
import "./chunk-VMO4MTEN.js";
import "./chunk-OYSINDWI.js";
import "./chunk-SXE7TIQD.js";
export {
  fixChart
};
