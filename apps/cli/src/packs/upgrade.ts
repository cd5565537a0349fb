import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError, isRecord, PACK_FORMAT, packsFor, refuse } from '@game/kernel';
import type { Document, Problem } from '@game/kernel';
import { loadPack, upgradePack, upgradeSteps, type PackFile } from '@game/pack-tools';
import { onDisk, readBytes, replaceFile } from '@game/terminal/storage';
import type { Cli } from '../cli.ts';
import { readEach } from '../input/files.ts';
import { findGame, GAME_IDS, gameNameFor, type GameSelection } from '../input/games.ts';
import type { InputOptions } from '../input/options.ts';
import { readPacks } from '../input/packs.ts';
import { m } from '../messages/index.ts';

interface Plan {
  readonly file: string;
  readonly status: 'upgraded' | 'current' | 'byHand';
  readonly bytes?: Uint8Array;
  readonly steps?: readonly Problem[];
}

const headOf = ({ data }: Document): Record<string, unknown> => (isRecord(data) ? data : {});

/** Those of the packs that this one requires, directly or not. */
function requiredBy(pack: Document, packs: readonly Document[]): Document[] {
  const found = new Set([pack]);
  for (const each of found)
    for (const id of Object.keys(headOf(each).requires ?? {}))
      found.add(packs.find((other) => headOf(other).id === id) ?? pack);
  return [...found].slice(1);
}

async function planFor(
  input: InputOptions,
  flags: GameSelection,
  pack: PackFile,
  beneath: readonly Document[],
): Promise<Plan> {
  const { cwd, encoding } = input;
  const file = pack.document.file as string;
  const name = gameNameFor(pack.document, flags);
  const game = await findGame(input, name);
  const others = packsFor(name, beneath, GAME_IDS);
  // The data of a TypeScript pack is built from its source.
  const source = join(dirname(file), 'src', 'pack.ts');
  const isBuilt = /(^|[\\/])pack\.json$/.test(file) && existsSync(resolve(cwd, source));
  if (pack.module || isBuilt) {
    const found = upgradeSteps(await loadPack(game, pack, others));
    const steps = found.map(({ path, message }) => ({ path, message }));
    if (steps.length === 0) return { file, status: 'current' };
    return { file: isBuilt ? source : file, status: 'byHand', steps };
  }
  const bytes = await upgradePack({ game, file, bytes: readBytes(cwd, file), encoding, others });
  return { file, status: bytes ? 'upgraded' : 'current', bytes };
}

function checkPath(cwd: string, path: string): void {
  if (!existsSync(resolve(cwd, path))) refuse('There is no such file or folder.', undefined, path);
  if (/\.[cm]?ts$/.test(path))
    refuse(
      'A TypeScript pack is upgraded by hand.',
      'Build it, and pass its folder or its .js file for a list of the changes.',
      path,
    );
}

function overwrite(path: string, bytes: Uint8Array): void {
  // Replacing would get round a read-only file.
  accessSync(path, constants.W_OK);
  replaceFile(path, bytes);
}

/** No file is written unless every pack loads. */
export async function packUpgrade(
  cli: Cli,
  paths: readonly string[],
  flags: GameSelection & { json?: boolean },
): Promise<void> {
  const { input, colors, t } = cli;
  await readEach(paths, (path) => checkPath(input.cwd, path));
  const packs = await readPacks(input, paths);
  const given = (await readPacks(input, flags.pack)).map(({ document }) => document);
  const named = packs.map(({ document }) => document);
  const plans = await readEach(packs, (pack) => {
    const required = requiredBy(pack.document, [...given, ...named]);
    const code = given.filter(({ data, file }) => !isRecord(data) && file !== pack.document.file);
    return planFor(input, flags, pack, [...new Set([...code, ...required])]);
  });

  for (const { file, status, bytes, steps } of plans) {
    if (bytes)
      onDisk(file, () => overwrite(resolve(input.cwd, file), bytes), 'It was left as it is.');
    if (flags.json) continue;
    const mark = steps ? colors.yellow('!') : colors.green('✓');
    cli.print(`${mark} ${t(m.pack.upgrade.verdicts[status], { file, format: PACK_FORMAT })}`);
    if (steps) cli.print(new InputError('invalid', steps).message.replace(/^/gm, '  '));
    const schema = join(dirname(file), file.endsWith('.ts') ? '..' : '', 'pack.schema.json');
    if (status !== 'current' && existsSync(resolve(input.cwd, schema)))
      cli.print(`  ${t(m.pack.upgrade.oldSchema, { schema })}`);
  }
  if (flags.json) cli.printJson(plans.map(({ file, status, steps }) => ({ file, status, steps })));
  cli.conclude(plans.every(({ steps }) => !steps));
}
