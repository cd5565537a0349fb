import { printable } from '@game/kernel';
import { showPack } from '@game/pack-tools';
import type { Cli } from '../cli.ts';
import type { GameSelection } from '../input/games.ts';
import { packsAt } from './load.ts';

export async function packShow(
  cli: Cli,
  path: string,
  flags: GameSelection & { json?: boolean },
): Promise<void> {
  const packs = await packsAt(cli.input, path, flags);
  const shown = packs.flatMap((pack) => showPack(pack, cli.language));
  if (flags.json) return cli.printJson(shown);
  const { bold, dim } = cli.colors;
  for (const { id, name, facts, rules } of shown)
    cli.print(
      `${bold(printable(name))} ${dim(printable([id, ...facts].join(' · ')))}`,
      ...rules.map((line) => `  ${printable(line)}`),
    );
}
