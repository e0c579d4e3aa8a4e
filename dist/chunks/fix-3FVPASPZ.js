import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import{fixChart}from"./chunk-UEBIRLH2.js";import"./chunk-MU76IV3K.js";import"./chunk-LYXOPTN3.js";import"./chunk-AFDRHP5S.js";import"./chunk-KNTWGWDW.js";import"./chunk-4O6YIXQP.js";
import"./chunk-F6OIRZRW.js";import"./chunk-XY6U7D3R.js";export{fixChart};
