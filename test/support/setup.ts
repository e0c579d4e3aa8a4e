// Runs before each file of the tests that share their modules, where a hook that a module adds runs for the first file only.
import { afterAll } from 'vitest';
import { removeFolders } from './cli.ts';

afterAll(removeFolders);
