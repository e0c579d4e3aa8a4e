import { testPlanted } from './planted.ts';

testPlanted(6, 1);
