import { testPlanted } from './planted.ts';

testPlanted(4, 1);
