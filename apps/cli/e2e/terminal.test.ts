import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { winningKeys, workspace } from '../test/game.ts';

const BIN = fileURLToPath(new URL('../bin/game.js', import.meta.url));
const TMUX_KEYS: Record<string, string> = { down: 'Down', return: 'Enter' };

/** Runs the built command in a real terminal. */
function inTmux(args: string) {
  const { cwd } = workspace();
  const tmux = (...args: string[]) =>
    execFileSync('tmux', ['-u', '-S', join(cwd, 'tmux'), ...args], { encoding: 'utf8' });
  const command = `"${process.execPath}" "${BIN}" ${args} --lang en --save run.json; echo "exit $?"; cat`;
  tmux('new-session', '-d', '-x', '80', '-y', '24', '-c', cwd, command);
  onTestFinished(() => void tmux('kill-server'));
  const shows = (text: string) =>
    vi.waitFor(() => expect(tmux('capture-pane', '-p')).toContain(text), 60_000);
  return { tmux, shows };
}

test('the built command plays to a win in a real terminal, and leaves it as it was', async () => {
  const { seed, keys } = winningKeys();
  const { tmux, shows } = inTmux(`play cards --seed ${seed}`);

  await shows('Fight 1 of');
  tmux('send-keys', ...keys.map((key) => TMUX_KEYS[key] ?? key));
  await shows('Victory! The act is won.');
  tmux('send-keys', 'q');
  await shows('exit 0');
  expect(tmux('display', '-p', '#{alternate_on} #{cursor_flag}')).toBe('0 1\n');
});

test('ChaosSaga fights a battle, follows a resize, and sums up the sitting on Ctrl-C', async () => {
  const { tmux, shows } = inTmux('play rpg --seed tide --rules classic --difficulty easy');
  await shows('What next?');
  tmux('send-keys', 'n', 'n', 'n');
  await shows('Round 1');
  tmux('send-keys', 'Enter', 'x');
  await shows('Environment');
  tmux('resize-window', '-x', '50', '-y', '20');
  tmux('send-keys', 'b', 'l');
  await shows('第2回合');
  await shows('q:退出');
  tmux('send-keys', 'l', 'a');
  await shows('Victory in');
  tmux('send-keys', 'C-c');
  await shows('exit 0');
  await shows('This sitting: Won 1 of 1');
  expect(tmux('display', '-p', '#{alternate_on} #{cursor_flag}')).toBe('0 1\n');
});
