import { fstatSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { onExit } from 'signal-exit';
import { runCommand } from './program.ts';

// A reader such as `head` that has seen enough is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  throw error;
});

process.exitCode = await runCommand(process.argv.slice(2), {
  stdin: process.stdin,
  stdout: process.stdout,
  stdoutStartsFile() {
    const stats = fstatSync(process.stdout.fd);
    return stats.isFile() && stats.size === 0;
  },
  stderr: process.stderr,
  env: process.env,
  cwd: process.cwd(),
  webRoot: fileURLToPath(new URL('web', import.meta.url)),
  playerRoot: fileURLToPath(new URL('player', import.meta.url)),
  startersRoot: fileURLToPath(new URL('starters', import.meta.url)),
  bundler: fileURLToPath(new URL('esbuild/lib/main.js', import.meta.url)),
  threadModule: new URL('thread.js', import.meta.url).href,
  // The rules are many small calls deep. Inlining more gains a fifth, but costs seconds of compiling.
  optimizeFor: (batch) =>
    setFlagsFromString(
      batch === 'long'
        ? '--max-inlined-bytecode-size=1500 --max-inlined-bytecode-size-cumulative=6000 --max-inlined-bytecode-size-absolute=12000'
        : '--max-inlined-bytecode-size-cumulative=350',
    ),
  onInterrupt(handler) {
    process.once('SIGINT', handler);
    return () => void process.off('SIGINT', handler);
  },
  onExit(handler) {
    const forget = onExit(handler);
    // A closed terminal shows in the input before its signal is handled. It cannot be restored, and
    // Node aborts if it tries to at an ordinary exit.
    const hangUp = (): void => {
      forget();
      process.kill(process.pid, 'SIGTERM');
    };
    process.stdin.on('end', hangUp).on('error', hangUp);
    return () => {
      forget();
      process.stdin.off('end', hangUp).off('error', hangUp);
    };
  },
});
