import { listPacks } from '@game/pack-tools';
import { table } from '@game/terminal';
import type { Cli } from '../cli.ts';
import { GAME_IDS, gameLoader, type GameSelection } from '../input/games.ts';
import { m } from '../messages/index.ts';

export async function packList(cli: Cli, flags: GameSelection & { json?: boolean }): Promise<void> {
  const load = await gameLoader(cli.input, flags);
  const ids = flags.game === undefined ? GAME_IDS : [undefined];
  const list = listPacks(await Promise.all(ids.map((id) => load(id))), cli.language);
  const [head = [], ...rows] = list.table;
  if (flags.json) cli.printJson(list.data);
  else if (rows.length > 0) cli.print(...table([head.map(cli.colors.bold), ...rows], cli.width));
  else cli.print(cli.t(m.pack.list.empty));
}
