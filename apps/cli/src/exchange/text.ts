import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { refuse } from '@game/kernel';
import { exportText, textsOf } from '@game/pack-tools';
import { onDisk, readBytes, replaceFile } from '@game/terminal/storage';
import type { Cli } from '../cli.ts';
import { textOf } from '../input/files.ts';
import { GAME_IDS, namedGame, type GameSelection } from '../input/games.ts';
import { readPacks } from '../input/packs.ts';
import { m } from '../messages/index.ts';
import { writeNewFile } from '../output.ts';
import { playerFor } from '../project/assemble.ts';
import { findProject } from '../project/find.ts';
import { readProject } from '../project/read.ts';

export async function textExport(
  cli: Cli,
  id: string | undefined,
  flags: GameSelection & { lang?: string; out?: string },
): Promise<void> {
  const { input, language, t } = cli;
  const { out } = flags;
  if (flags.lang === undefined)
    refuse('Name the language to translate into.', 'Add --lang, as in --lang pt.');
  if (out !== undefined && !/\.po$/i.test(out))
    refuse('It would not load as a pack.', 'End its name in .po.', out);
  const game = await namedGame(input, flags, id);
  const found = flags.game === undefined ? undefined : findProject(input.cwd, flags.game);
  const project = found && (await readProject(input, found.file));
  const packs = [...(project?.packs ?? []), ...(await readPacks(input, flags.pack))];
  const { catalogs } = playerFor(
    cli,
    GAME_IDS.includes(game.engine.game) ? game.engine.game : 'own',
  );
  const earlier = out !== undefined && existsSync(resolve(input.cwd, out)) ? out : undefined;
  const { po, texts, missing } = exportText({
    ...{ game, language, catalogs, packs },
    more: project && textsOf(project.settings),
    earlier:
      earlier === undefined
        ? undefined
        : { file: earlier, text: textOf(readBytes(input.cwd, earlier), earlier, input.encoding) },
  });
  if (out === undefined) cli.host.stdout.write(po);
  else if (earlier) onDisk(out, () => replaceFile(resolve(input.cwd, out), po));
  else writeNewFile(input.cwd, out, po);
  cli.warn(t(m.text.counts, { texts, missing }));
}
