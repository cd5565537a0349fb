// Writes a tarball of each public package to dist/tarballs.
import { execSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';

const FOLDER = 'dist/tarballs';

// Two versions of one package could not be installed by a wildcard.
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
execSync(
  `npm pack --workspace packages --workspace apps/cli --loglevel warn --pack-destination ${FOLDER}`,
  { stdio: 'inherit' },
);
