import type { Command } from 'commander';
import type { CommandKit } from '../command-kit.ts';

export function addBalanceCommands(program: Command, kit: CommandKit): void {
  kit.group(
    program,
    'balance',
    { en: 'Show the RPG formulas as tables', zh: '以表格查看 RPG 公式' },
    'game balance stats --level 1-10 --rules classic',
  );
}
