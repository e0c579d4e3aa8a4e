// Runs before each file of test/unit/. To keep those quick, a test there fails if it starts a program.
import childProcess, { ChildProcess } from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';

function refuse() {
  throw new Error('a test in test/unit/ must start no program: move it up to test/');
}

ChildProcess.prototype.spawn = refuse;
Object.assign(childProcess, { spawnSync: refuse, execSync: refuse, execFileSync: refuse });
syncBuiltinESMExports();
