import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { winningKeys, workspace } from '../test/game.ts';

const BIN = fileURLToPath(new URL('../bin/game.js', import.meta.url));
const TMUX_KEYS: Record<string, string> = { down: 'Down', return: 'Enter' };

test('the built command plays to a win in a real terminal, and leaves it as it was', async () => {
  const { cwd } = workspace();
  const tmux = (...args: string[]) =>
    execFileSync('tmux', ['-u', '-S', join(cwd, 'tmux'), ...args], { encoding: 'utf8' });
  const shows = (text: string) =>
    vi.waitFor(() => expect(tmux('capture-pane', '-p')).toContain(text), 60_000);
  const { seed, keys } = winningKeys();
  const command = `"${process.execPath}" "${BIN}" play cards --lang en --seed ${seed} --save run.json; echo "exit $?"; cat`;
  tmux('new-session', '-d', '-x', '80', '-y', '24', '-c', cwd, command);
  onTestFinished(() => void tmux('kill-server'));

  await shows('Fight 1 of');
  tmux('send-keys', ...keys.map((key) => TMUX_KEYS[key] ?? key));
  await shows('Victory! The act is won.');
  tmux('send-keys', 'q');
  await shows('exit 0');
  expect(tmux('display', '-p', '#{alternate_on} #{cursor_flag}')).toBe('0 1\n');
});
