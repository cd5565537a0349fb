import { listPacks } from '@game/pack-tools';
import { table } from '@game/terminal';
import type { Cli } from '../cli.ts';
import { EXIT, type ExitCode } from '../host.ts';
import { GAME_IDS, gameLoader, type GameSelection } from '../input/games.ts';

export async function packList(
  cli: Cli,
  flags: GameSelection & { json?: boolean },
): Promise<ExitCode> {
  const load = await gameLoader(cli.input, flags);
  const ids = flags.game === undefined ? GAME_IDS : [undefined];
  const list = listPacks(await Promise.all(ids.map((id) => load(id))), cli.language);
  const [head = [], ...rows] = list.table;
  if (flags.json) cli.printJson(list.data);
  else if (rows.length > 0) cli.print(...table([head.map(cli.colors.bold), ...rows], cli.width));
  else
    cli.print(
      cli.t({
        en: 'This game lists no packs. If it has some, give it the content that loadPacks returns.',
        zh: '该游戏没有列出内容包。如果它有内容包，请把 loadPacks 的返回值作为它的 content。',
      }),
    );
  return EXIT.ok;
}
