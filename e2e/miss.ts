import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const MISSES = fileURLToPath(new URL('misses', import.meta.url));

export const argumentsOf = (name) => [join(MISSES, name, 'to'), `--from=${join(MISSES, name, 'from')}`];
