// Loads packs as a game that can be played from start to end.
import { DEFAULTS_PACK, InputError, isRecord, peekAtPack, type Problem } from '@game/kernel';
import type { Content } from '../content/definitions.ts';
import { loadFollowing, type PackSource } from '../content/load.ts';
import { POOLS } from '../content/terms.ts';
import { hasGroups } from '../run/encounters.ts';
import { basicsFor, wholeBasics } from './basics.ts';

const NO_CARD: Problem = {
  message: 'The game has no card.',
  fix: 'Add one to a pack.',
  example: `cards:
  - { id: hit, name: Hit, type: attack, cost: 1, effects: [{ type: damage, amount: 6 }] }`,
};

const ENEMY = `enemies:
  - id: rat
    name: Rat
    hp: 20
    moves:
      bite: { effects: [{ type: damage, amount: 5 }] }`;

function lacksOfPlayer({ cards, characters, packs }: Content): Problem[] {
  const card = cards.all[0]?.id.replace(/^.*:/, '') ?? 'hit';
  const deck = `deck: [${Array(5).fill(card).join(', ')}]`;
  const noCharacter = {
    message: 'The game has no character.',
    fix: 'Add one to a pack, with the cards that it starts with.',
    example: `characters:\n  - { id: hero, name: Hero, ${deck} }`,
  };
  // A relic may bring the cards, and an added pack's character leaves the game playable.
  const unarmed = characters.all.filter(
    (each) =>
      each.deck.length + each.relics.length === 0 &&
      (characters.all.length === 1 || packs.some(({ id, stock }) => stock && id === each.pack)),
  );
  return [
    ...(cards.all.length === 0 ? [NO_CARD] : []),
    ...(characters.all.length === 0 ? [noCharacter] : []),
    ...unarmed.map(({ id }) => ({
      message: `The deck of ${id} is empty.`,
      fix: 'List the cards that it starts with.',
      example: deck,
    })),
  ];
}

function lacksOfEnemies(content: Content): Problem[] {
  if (content.enemies.all.length === 0)
    return [{ message: 'The game has no enemy.', fix: 'Add one to a pack.', example: ENEMY }];
  return content.acts.all
    .filter((act) => !POOLS.some((pool) => hasGroups(content, act, pool)))
    .map((act) => ({
      message: `No enemy can be met in ${act.id}.`,
      fix: 'Add an encounter, or an enemy that is not a minion, is not summoned and belongs to no other act.',
      example: ENEMY,
    }));
}

function requiresBasics(source: PackSource): boolean {
  const { requires } = peekAtPack(source);
  return isRecord(requires) && DEFAULTS_PACK in requires;
}

/** Adds the basics that the packs lack. Throws an `InputError` that names all else that a run needs. */
export function loadWholeGame(
  stock: readonly PackSource[],
  added: readonly PackSource[],
  earlier?: Content,
): Content {
  const isRequired = [...stock, ...added].some(requiresBasics);
  const written = loadFollowing(isRequired ? [...stock, wholeBasics()] : stock, added, earlier);
  const basics = basicsFor(written);
  const isNeeded = isRequired || Boolean(basics.acts?.length || basics.rooms?.length);
  const content = isNeeded ? loadFollowing([...stock, basics], added, earlier) : written;
  const problems = [...lacksOfPlayer(content), ...lacksOfEnemies(content)];
  if (problems.length > 0) throw new InputError('invalid', problems);
  return content;
}
