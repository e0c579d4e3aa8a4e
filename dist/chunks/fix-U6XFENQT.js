import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import{fixChart}from"./chunk-MGWOCBNH.js";import"./chunk-ICUEVIMC.js";import"./chunk-VNQX2GH2.js";import"./chunk-AFDRHP5S.js";import"./chunk-KNTWGWDW.js";import"./chunk-4O6YIXQP.js";
import"./chunk-F6OIRZRW.js";import"./chunk-XY6U7D3R.js";export{fixChart};
