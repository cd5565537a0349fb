import { readRecord } from '@game/kernel';
import { showReplay } from '@game/terminal/play';
import type { Cli } from '../cli.ts';
import { readUnicodeDocument } from '../input/files.ts';
import { selectGame, type GameSelection } from '../input/games.ts';
import { screensFor } from '../play/screens.ts';
import { findProject } from '../project/find.ts';

interface Flags extends GameSelection {
  readonly step?: boolean;
  readonly json?: boolean;
}

export async function replay(cli: Cli, file: string, flags: Flags): Promise<void> {
  const document = readUnicodeDocument(cli.input, file);
  const id = readRecord(document).game;
  const project = flags.game === undefined ? undefined : findProject(cli.input.cwd, flags.game);
  const asRecorded = await showReplay(cli, await selectGame(cli.input, flags, id, file), {
    document,
    json: flags.json,
    stepWith: flags.step
      ? (game) => screensFor(String(project?.game ?? flags.game ?? id), game)
      : undefined,
  });
  cli.conclude(asRecorded);
}
