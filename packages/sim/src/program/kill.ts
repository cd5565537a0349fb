import { spawnSync } from 'node:child_process';

function signal(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** None where there is no `ps`. */
function descendantsOf(root: number): number[] {
  const { stdout } = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
  const rows = (stdout ?? '').split('\n').map((row) => row.trim().split(/\s+/).map(Number));
  const found = new Set([root]);
  for (const each of found)
    for (const [pid, parent] of rows) if (pid && parent === each) found.add(pid);
  return [...found].slice(1);
}

/** Ends what the leader of a process group has left running. */
export function killGroup(leader: number): void {
  if (process.platform !== 'win32') signal(-leader);
}

/** Ends a running leader with all that it started, in its group or not. It does not wait, so it can be called at exit. */
export function killTree(leader: number): void {
  if (process.platform === 'win32')
    return void spawnSync('taskkill', ['/pid', `${leader}`, '/t', '/f'], { windowsHide: true });
  for (const pid of [leader, ...descendantsOf(leader)]) {
    killGroup(pid);
    signal(pid);
  }
}
