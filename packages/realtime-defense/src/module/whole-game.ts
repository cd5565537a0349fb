import { InputError, type Problem } from '@game/kernel';
import type { Content } from '../content/definitions.ts';
import { loadContent, type PackSource } from '../content/load.ts';
import { defaultsFor } from './defaults.ts';

const NO_WEAPON: Problem = {
  message: 'The game has no weapon that attacks.',
  fix: 'Add one with "damage" to a pack.',
  example: 'weapons:\n  - { id: arrow, name: Arrow, damage: 5, cooldown: 1, price: 10 }',
};

const NO_ENEMY: Problem = {
  message: 'The game has no enemy.',
  fix: 'Add one to a pack.',
  example: 'enemies:\n  - { id: raider, name: Raider, hp: 10, speed: 60, damage: 5 }',
};

/** What no default can stand in for. */
function missingFrom({ weapons, items, characters, enemies }: Content): Problem[] {
  const canAttack =
    weapons.all.some(({ trajectory }) => trajectory) ||
    [...weapons.all, ...items.all, ...characters.all].some(({ hooks }) => hooks.length > 0);
  return [...(canAttack ? [] : [NO_WEAPON]), ...(enemies.all.length > 0 ? [] : [NO_ENEMY])];
}

/** Content that plays as a whole run. Throws an `InputError` that says what to add. */
export function loadWholeGame(stock: readonly PackSource[], added: readonly PackSource[]): Content {
  // Defaults come from the game's own packs where they can, so that a mod adds to them and can patch them.
  const own = loadContent(stock);
  const basis = added.length > 0 && missingFrom(own).length > 0 ? loadContent(stock, added) : own;
  const missing = missingFrom(basis);
  if (missing.length > 0) throw new InputError('invalid', missing);
  const defaults = defaultsFor(basis);
  if (defaults) return loadContent([...stock, defaults], added);
  return basis === own && added.length > 0 ? loadContent(stock, added) : basis;
}
