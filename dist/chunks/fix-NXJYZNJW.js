import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import{fixChart}from"./chunk-IVCWJU3S.js";import"./chunk-5P76C2ZZ.js";import"./chunk-YAJMY2MM.js";import"./chunk-AFDRHP5S.js";import"./chunk-KNTWGWDW.js";import"./chunk-4O6YIXQP.js";
import"./chunk-F6OIRZRW.js";import"./chunk-XY6U7D3R.js";export{fixChart};
