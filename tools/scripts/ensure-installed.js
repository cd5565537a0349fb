// Lets `npm start` and `npm test` work on a fresh clone, and after a pull that changed the lockfile.
// The arguments are folders with a lockfile; the default is the root.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';

function ensureInstalled(folder) {
  const root = new URL(`../../${folder}/`, import.meta.url);
  const lockfile = new URL('package-lock.json', root);
  const stamp = new URL('node_modules/.lockfile-hash', root);
  const npmRecord = new URL('node_modules/.package-lock.json', root);

  const wanted = createHash('sha256').update(readFileSync(lockfile)).digest('hex');
  const stamped = existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted;
  // npm writes its own record last, so a newer one means that someone just installed by hand.
  const installedByHand =
    existsSync(npmRecord) && statSync(npmRecord).mtimeMs >= statSync(lockfile).mtimeMs;

  if (!stamped && !installedByHand) {
    console.error('Installing dependencies...');
    const { status } = spawnSync('npm ci --ignore-scripts --include=dev', {
      cwd: root,
      stdio: 'inherit',
      shell: true,
    });
    if (status !== 0) process.exit(status ?? 1);
  }
  writeFileSync(stamp, wanted);
}

const folders = process.argv.slice(2);
for (const folder of folders.length > 0 ? folders : ['.']) ensureInstalled(folder);
