// A project's files, and the game that they make.
import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { didYouMean, Document, InputError, loadGame, peekAtPack, refuse } from '@game/kernel';
import type { GameModule, GameParts } from '@game/kernel';
import { locate } from '@game/kernel/engine';
import { replacePacks } from '@game/lab';
import { readProjectFile, translated, type PackFile, type Project } from '@game/pack-tools';
import { findModule, importDefault, requireConsent } from '../input/code.ts';
import { readDocument, readEach } from '../input/files.ts';
import { folderOnDisk } from '../input/folder.ts';
import type { FoundGame } from '../input/modules.ts';
import type { InputOptions } from '../input/options.ts';
import { isCodeFile, readPack } from '../input/packs.ts';
import { findProject } from './find.ts';

interface Engine {
  load(packs: readonly unknown[], own: readonly never[]): object | Promise<object>;
}

const ENGINES = new Map<string, () => Promise<Engine>>([
  ['cards', async () => (await import('@game/battle-engine')).cardsModule],
  ['defense', async () => (await import('@game/realtime-defense')).defenseModule],
  ['rpg', async () => (await import('@game/rpg-engine')).rpgModule],
]);

/** The command holds these, so that they need no installing. */
const STOCK_PACKS = new Map<string, () => Promise<unknown>>([
  ['@game/content-cards', async () => (await import('@game/content-cards')).cardsPack],
  ['@game/content-enemies', async () => (await import('@game/content-enemies')).enemiesPack],
  ['@game/content-defense', async () => (await import('@game/content-defense')).defensePack],
  ['@game/content-rpg', async () => (await import('@game/content-rpg')).rpgPack],
]);

export interface OpenProject extends Project {
  readonly entry: FoundGame;
  /** Those of its packs that are not stock ones. */
  readonly ownPacks: readonly PackFile[];
  /** The absolute paths of its own modules. */
  readonly module?: string;
  readonly screens?: string;
}

/** The `game.yaml` that a command's argument stands for. */
export function projectFileAt(cwd: string, given: string): string {
  const fix = 'Give the folder of a game, or make one with "game new NAME".';
  const plain = join(given, 'game.yaml');
  return (
    findProject(cwd, given)?.file ??
    (existsSync(resolve(cwd, plain))
      ? plain
      : refuse('There is no game.yaml here.', fix, resolve(cwd, given)))
  );
}

function codeAt(
  input: InputOptions,
  document: Document,
  key: 'game' | 'screens',
  written: string,
): string {
  const folder = resolve(input.cwd, dirname(document.file as string));
  const path = resolve(folder, written);
  const module = existsSync(path) && statSync(path).isFile() ? path : findModule(folder, written);
  if (!module) {
    const fix =
      key === 'game' && !/[./]/.test(written)
        ? didYouMean(written, [...ENGINES.keys()])
        : 'Check the path.';
    const message = `There is no ${key === 'game' ? 'game or ' : ''}module "${written}".`;
    throw new InputError('invalid', [{ ...locate(document, [key]), message, fix }]);
  }
  requireConsent(input, document.file as string, `Its "${key}" is code (${written})`);
  return module;
}

async function ownEngine(module: string, name: string): Promise<Engine> {
  // Node imports each address once, and `game dev` must see every save.
  const own = (await importDefault(module, name, 'game', statSync(module).mtimeMs)) as GameModule;
  return { load: (packs, first) => loadGame(own, [...first, ...packs], name) };
}

/** Reads it all, but loads nothing. Throws an `InputError`. */
export async function readProject(input: InputOptions, file: string): Promise<OpenProject> {
  const document = readDocument(input, file);
  const written = readProjectFile(document);
  const { game } = written;
  const root = dirname(file);
  const module = ENGINES.has(game) ? undefined : codeAt(input, document, 'game', game);
  if (written.screens && !module)
    refuse('"screens" goes with a module of your own.', 'Remove it, or name one as "game".', file);
  const screens = written.screens && codeAt(input, document, 'screens', written.screens);
  const packs = await readEach(written.packs, async (given): Promise<PackFile> => {
    const stock = STOCK_PACKS.get(given);
    if (stock) return { document: new Document(await stock(), given) };
    if (isCodeFile(given)) requireConsent(input, file, `Its pack ${given} is code`);
    return readPack({ ...input, module: module ?? game }, given, root);
  });
  const settings = translated(
    written,
    packs.map((pack) => pack.document),
  );
  const { title, tagline } = settings;
  const targetsFile = join(root, settings.targets ?? 'targets.yaml');
  const hasTargets = settings.targets !== undefined || existsSync(resolve(input.cwd, targetsFile));
  const targets = hasTargets ? readDocument(input, targetsFile) : undefined;
  const engine = await (module ? ownEngine(module, game) : ENGINES.get(game)?.());
  const documents = packs.map((pack) => pack.document);
  const load = async (given: readonly unknown[]): Promise<GameParts> => {
    const [own, added] = replacePacks<unknown>(documents, given, (pack) => peekAtPack(pack).id);
    return {
      ...((await engine?.load(added, own as never[])) as GameParts),
      ...(targets && { targets: () => targets }),
      title,
      saveName: `game-${settings.id}`,
    };
  };
  return {
    ...{ document, settings, packs, targets, module, screens },
    folder: folderOnDisk(input.cwd, root),
    ownPacks: packs.filter((pack) => !STOCK_PACKS.has(pack.document.file as string)),
    entry: { id: game, title, tagline, load, documents },
  };
}
