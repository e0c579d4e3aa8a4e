import { THE_REST, testShapes } from '../release-shapes.ts';

testShapes(THE_REST);
