import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import{checkRepository,recordRepository}from"./chunk-HRPDN7WX.js";import"./chunk-YCE5WSEA.js";import"./chunk-6UVFVGTC.js";import"./chunk-AFDRHP5S.js";import"./chunk-ENZJZALV.js";
import"./chunk-NJRVEWBC.js";import"./chunk-F6OIRZRW.js";import"./chunk-XY6U7D3R.js";export{checkRepository,recordRepository};
