import { QUICK, testShapes } from './release-shapes.ts';

testShapes(QUICK);
