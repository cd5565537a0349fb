import { didYouMean, Document, refuse, type LoadedGame } from '@game/kernel';
import { patchPack } from '@game/lab';
import { toYaml } from '@game/pack-tools';
import { exportNumbers, importNumbers } from '@game/pack-tools/sheets';
import { readBytes } from '@game/terminal/storage';
import type { Cli } from '../cli.ts';
import { textOf } from '../input/files.ts';
import { checkGameId, namedGame, openGame, type GameSelection } from '../input/games.ts';
import { readPacks } from '../input/packs.ts';
import { m } from '../messages/index.ts';
import { writeNewFile } from '../output.ts';

interface Flags extends GameSelection {
  readonly out?: string;
  readonly section?: readonly string[];
  readonly decimal?: 'point' | 'comma';
}

export async function sheetExport(cli: Cli, id: string | undefined, flags: Flags): Promise<void> {
  const { out, section: sections } = flags;
  if (out !== undefined && !/\.(csv|xlsx)$/i.test(out))
    refuse('The name does not say what to write.', 'End it in .xlsx or .csv.', out);
  const game = await namedGame(cli.input, flags, id);
  const known = [...new Set(game.content.definitions.map(({ section }) => section))];
  const unknown = sections?.find((each) => !known.includes(each));
  if (unknown !== undefined)
    refuse(`There is no section "${unknown}".`, didYouMean(unknown, known));
  const format = /\.xlsx$/i.test(out ?? '') ? 'xlsx' : 'csv';
  const bytes = await exportNumbers(game, { format, sections, language: cli.language });
  if (out === undefined) {
    const ignoreBOM = cli.host.stdoutStartsFile?.();
    return void cli.host.stdout.write(new TextDecoder('utf-8', { ignoreBOM }).decode(bytes));
  }
  writeNewFile(cli.host.cwd, out, bytes);
  cli.warn(cli.t(m.lab.wrote, { file: out }));
}

export async function sheetImport(cli: Cli, file: string, flags: Flags): Promise<void> {
  const { input, t } = cli;
  const { out, decimal } = flags;
  const decode = (bytes: Uint8Array): string => textOf(bytes, file, input.encoding);
  const sheet = importNumbers(readBytes(input.cwd, file), file, { decode, decimal });
  const name = flags.game ?? checkGameId(sheet.game, file);
  const packs = (await readPacks(input, flags.pack)).map(({ document }) => document);
  const load = (...more: Document[]): Promise<LoadedGame> =>
    openGame(input, name, [...packs, ...more]);
  const game = await load();
  const edits = sheet.editsFor(game);
  const pack = patchPack(game, edits);
  // A number that the game refuses is reported at its cell.
  const cellOf = ([, index, , path]: readonly unknown[]): { file: string; path?: string } => {
    const patch = (pack.patches as { target: string; in: string }[])[Number(index)];
    const edit = edits.find(
      (each) => each.patch === patch?.target && each.in === patch?.in && each.path === path,
    );
    return { file, path: edit?.cell };
  };
  await load(new Document(pack, file, undefined, undefined, cellOf));
  if (out === undefined) cli.printJson(pack);
  else
    writeNewFile(
      input.cwd,
      out,
      /\.ya?ml$/i.test(out) ? toYaml(pack) : `${JSON.stringify(pack, null, 2)}\n`,
    );
  cli.warn(t(m.sheet.changed, { count: edits.length }));
}
