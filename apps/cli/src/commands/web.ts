import type { ChaosSaga } from '@game/catalog/rpg';
import type { Text } from '@game/kernel';
import { NARRATED_GAME, type GameFlags } from '../input/flags.ts';
import { GAME_IDS, gameLoader } from '../input/games.ts';
import { readPacks } from '../input/packs.ts';
import { narratorOf } from '../narrator/narrator.ts';
import { narratorRoute } from '../narrator/route.ts';
import { Site } from '../site.ts';
import type { Cli } from '../cli.ts';

export async function web(
  cli: Cli,
  flags: GameFlags & { pack?: string[]; port: number; host: string },
): Promise<void> {
  const { host, input } = cli;
  const narrator = narratorOf(flags, host.env);
  const site = new Site(cli);
  // A broken pack is better reported here than in the page.
  const load = await gameLoader(input, flags);
  await Promise.all(GAME_IDS.map((id) => load(id)));
  site.putPacks(await readPacks(input, flags.pack));
  if (narrator) {
    const { content } = (await load(NARRATED_GAME)) as ChaosSaga;
    const warn = (notice: Text): void => cli.warn(cli.t(notice));
    site.routes.set('/narrator', narratorRoute(narrator, content, flags.host, warn));
    site.put('/narrator.json', '{"enabled":true}');
  }
  await site.serve(flags.port, flags.host);
}
