// The things that a card pack's expressions can name.
import type { Text } from '@game/kernel';
import { NONE, type Name, type Type } from '@game/kernel/engine';
import { PLAYER, type Combatant } from '../battle/combatant.ts';
import { isEndingTurn } from '../battle/flow.ts';
import type { Reader } from '../battle/reader.ts';
import { rowOf } from '../battle/tokens.ts';
import type { Pile } from '../content/definitions.ts';
import { m } from '../messages/index.ts';

const TEXT = m.model.names;

function name(type: Type, doc: string, text: Text, read: Name<Reader>['read']): Name<Reader> {
  return { type, doc, text, read };
}

export function living(
  { state }: Reader,
  which: (fighter: Combatant) => boolean = () => true,
): number[] {
  return state.fighters
    .filter((fighter) => fighter.hp > 0 && which(fighter))
    .map(({ slot }) => slot);
}

function pile(which: Pile | 'deck', doc: string): Name<Reader> {
  return name('card[]', doc, TEXT.piles[which], (battle) =>
    battle.pile(which).map(({ uid }) => uid),
  );
}

const orNothing = (uid: number): number | undefined => (uid === NONE ? undefined : uid);

export const names: Readonly<Record<string, Name<Reader>>> = {
  foes: name('fighter[]', 'The living on the other side, from the left.', TEXT.foes, (battle) =>
    living(battle, ({ slot }) => (slot === PLAYER) !== (battle.site.self === PLAYER)),
  ),
  allies: name('fighter[]', 'The living on the same side, without `self`.', TEXT.allies, (battle) =>
    living(
      battle,
      ({ slot }) => battle.site.self !== PLAYER && slot !== PLAYER && slot !== battle.site.self,
    ),
  ),
  everyone: name('fighter[]', 'The player and the living enemies.', TEXT.everyone, (battle) =>
    living(battle),
  ),
  card: name(
    'card',
    'The current card: the one being played or chosen, or that an event or a number is about.',
    m.parties.cardWords.that,
    ({ site }) => orNothing(site.subject),
  ),
  previousCard: name(
    'card',
    'The last card played in this battle, before any that is being played.',
    TEXT.previousCard,
    ({ state: { deck, extras } }) =>
      orNothing(
        deck.playing !== NONE || deck.resolving.includes(extras.lastCard)
          ? extras.cardBefore
          : extras.lastCard,
      ),
  ),
  hand: pile('hand', 'In the order drawn. A card that is being played has left it.'),
  draw: pile(
    'draw',
    'The draw pile, in an order that is not its own. For its top, use `chooseCards`.',
  ),
  discard: pile('discard', 'The discards, the latest last.'),
  exhaust: pile('exhaust', 'The exhausted cards, the latest last.'),
  aside: pile('aside', 'The cards that effects have set aside.'),
  deck: pile('deck', 'The cards that the player owns, wherever they are.'),
  powers: name(
    'card[]',
    'The powers that have been played.',
    TEXT.powers,
    ({ state: { deck, isBetweenBattles } }) =>
      deck.spent.filter((uid) => !isBetweenBattles && deck.card(uid).definition.type === 'power'),
  ),
  tokens: name('token[]', "The player's row, the oldest first.", TEXT.tokens, ({ state }) =>
    rowOf(state).map(({ key }) => key),
  ),
  oldestToken: name(
    'token',
    'The first in the row.',
    m.tokenEffects.oldest,
    ({ state }) => rowOf(state)[0]?.key,
  ),
  newestToken: name(
    'token',
    'The last in the row.',
    m.tokenEffects.newest,
    ({ state }) => rowOf(state).at(-1)?.key,
  ),
  relics: name(
    'relic[]',
    "The player's relics, as in `any(relics, it == 'lantern')`.",
    TEXT.relics,
    ({ relics }) => relics.map(({ id }) => id),
  ),
  belt: name('potion[]', "The player's potions.", TEXT.belt, ({ potions }) =>
    potions.map(({ id }) => id),
  ),
  room: name('room', 'The kind of room that the player is in.', TEXT.room, ({ room }) => room?.id),
  character: name(
    'character',
    "The player's character.",
    TEXT.character,
    ({ character }) => character?.id,
  ),
  inBattle: name(
    'test',
    'Whether a battle is under way.',
    TEXT.inBattle,
    ({ state }) => !state.isBetweenBattles,
  ),
  isPlayersTurn: name(
    'test',
    'Whether it is a battle, and the turn has not been ended.',
    TEXT.isPlayersTurn,
    ({ state }) => !state.isBetweenBattles && !isEndingTurn(state),
  ),
};
