import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import{fixChart}from"./chunk-FAF3EZ4U.js";import"./chunk-WYAC3BYV.js";import"./chunk-PIN37CNL.js";import"./chunk-AFDRHP5S.js";import"./chunk-KNTWGWDW.js";import"./chunk-4O6YIXQP.js";
import"./chunk-F6OIRZRW.js";import"./chunk-XY6U7D3R.js";export{fixChart};
