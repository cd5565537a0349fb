// Builds the `game` command when npm packs this repository, as it does to install it from a git URL.
import { execSync } from 'node:child_process';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const { INIT_CWD = '', npm_command: command } = process.env;

// npm also runs this after an install inside the repository, which needs no build.
const isOwnInstall = (INIT_CWD + sep).startsWith(ROOT) && command !== 'pack';

// Both apps bundle the libraries from source, so those need no build of their own.
const STEPS = [
  'node tools/scripts/ensure-installed.js',
  'npm run build --workspace @game/web --workspace @game/cli',
];

// Standard output is kept clear for `npm pack --json`.
if (!isOwnInstall) for (const step of STEPS) execSync(step, { cwd: ROOT, stdio: ['ignore', 2, 2] });
