import { readdirSync, readFileSync } from 'node:fs';
import { GAMES, type GameId } from '@game/catalog';
import { parseFile } from '@game/kernel/files';

const FOLDER = 'tools/checks/releases';

export const RELEASES = readdirSync(FOLDER).map((version) => ({
  version,
  folder: `${FOLDER}/${version}`,
}));

/** What each release stored for each game. */
export const STORED = RELEASES.flatMap(({ version, folder }) =>
  (Object.keys(GAMES) as GameId[]).map((id) => {
    const path = (name: string) => `${folder}/${id}/${name}`;
    const pack = readdirSync(path('pack')).find((name) => name.startsWith('pack.'));
    return {
      version,
      id,
      path,
      pack: `pack/${pack}`,
      read: (name: string) => parseFile(readFileSync(path(name)), name),
    };
  }),
);
