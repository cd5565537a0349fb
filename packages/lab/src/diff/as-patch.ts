import { bareName, InputError, isRecord, type LoadedGame } from '@game/kernel';
import { patchPack } from '../edits/overrides.ts';
import type { StampedGame } from '../loader.ts';
import { recipeOf, type Recipe } from '../recipe.ts';
import type { Setups } from '../setups.ts';
import { changesBetween, contentEntries } from './changes.ts';
import type { ContentChange } from './result.ts';

/** Fields of a pack that no run depends on. */
const ABOUT = /^(version|name|description|translations)($|\.)/;

const ownHashes = ({ packs }: LoadedGame): string =>
  packs.flatMap(({ stock, hash }) => (stock ? hash : [])).join();

function playedChanges(before: StampedGame, after: StampedGame): ContentChange[] {
  const listed = (side: StampedGame): Parameters<typeof changesBetween>[0] => ({
    ...side,
    entries: contentEntries(side, {}),
  });
  return changesBetween(listed(before), listed(after)).filter(
    ({ section, id, path = '' }) => section !== 'packs' || (id !== '' && !ABOUT.test(path)),
  );
}

/**
 * The new version as the old one with a patch, where that is the same content. A bot that calibrates measures
 * all of a game's own packs afresh when one is edited, and the noise of that would pass for the edit's effect.
 */
export async function asPatch(setups: Setups, before: Recipe, after: Recipe): Promise<Recipe> {
  const [old, now] = [await setups.load(before), await setups.load(after)];
  const { bots, content, packs } = now.game;
  const calibrates = Object.values(bots).some((bot) => 'calibrations' in bot);
  if (!calibrates || ownHashes(old.game) === ownHashes(now.game)) return after;
  const changes = playedChanges(old, now);
  const isInDefinition = ({ section, path }: ContentChange): boolean =>
    path !== undefined && section !== 'rules' && section !== 'packs';
  if (!changes.every(isInDefinition) || !changes.some(({ kind }) => kind === 'number'))
    return after;

  const patches = new Map<string, { target: string; in: string; set: Record<string, unknown> }>();
  for (const { section, id, path = '' } of changes) {
    const [key = ''] = path.split('.');
    const { data } = content.written(id, section);
    const patch = patches.get(`${section} ${id}`) ?? { target: id, in: section, set: {} };
    patch.set[key] = (isRecord(data) ? data[key] : undefined) ?? null;
    patches.set(`${section} ${id}`, patch);
  }
  const requires = Object.fromEntries(old.game.engine.packs.map(({ id }) => [id, '*']));
  const data: Record<string, unknown> = {
    ...patchPack(old.game, []),
    requires,
    patches: [...patches.values()],
  };
  const patched = {
    ...after,
    game: before.game,
    packs: recipeOf(before, { packs: [{ file: 'the changed numbers', data }] }).packs,
  };
  try {
    // A name that two packs share may mean another thing in the patch.
    const names = content.definitions.map(({ section, id }) => `${section} ${bareName(id)}`);
    const isPlain = new Set(names).size === names.length && packs.every(({ isCode }) => !isCode);
    const left = isPlain ? playedChanges(await setups.load(patched), now) : changes;
    return left.every(({ id }) => id === data.id) ? patched : after;
  } catch (error) {
    if (error instanceof InputError) return after;
    throw error;
  }
}
