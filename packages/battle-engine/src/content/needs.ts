// What each built-in effect and value needs of its position in order to do anything.
import { isFriendly } from '../effects/contract.ts';
import type { Target } from './definitions.ts';
import type { Position } from './positions.ts';
import type { Params } from './walk.ts';

export interface Need {
  isMet(position: Position, params: Params): boolean;
  /** Completes "... does nothing here:". */
  readonly lack: string;
  readonly fix: string;
}

const battle: Need = {
  isMet: ({ time }) => time === 'battle',
  lack: 'no battle is under way',
  fix: 'Move it to a battleStart hook, of a relic or of a status that this gives.',
};
const card: Need = {
  isMet: ({ card }, { target }) => card !== undefined || target !== undefined,
  lack: 'there is no current card',
  fix: 'Put it inside "chooseCards", or in a hook about a card.',
};
const enemy: Need = {
  isMet: ({ side }) => side === 'enemy',
  lack: 'only an enemy can do it',
  fix: 'Move it to an enemy, or to a status that an enemy holds.',
};
const counts: Need = {
  isMet: ({ counts }) => counts === true,
  lack: 'only a card, status, relic, enemy or difficulty keeps a count',
  fix: 'Move it to one of those.',
};
const turnToCome: Need = {
  isMet: ({ turnOver }) => !turnOver,
  lack: "the player's turn is over, and energy is refilled before the next",
  fix: 'Give the player a status that modifies "energy".',
};
const moveToCome: Need = {
  isMet: ({ moved }) => !moved,
  lack: 'the enemy has begun its move, and picks a new one when the round ends',
  fix: 'Use a rule in its "behaviour".',
};
const foes: Need = {
  ...battle,
  isMet: ({ time }, { target }) =>
    time === 'battle' || typeof target !== 'string' || isFriendly(target as Target),
};
const opponent: Need = {
  isMet: ({ opponent }, { target }) => target !== 'opponent' || opponent === 'living',
  lack: 'its target is "opponent", and there is no living one',
  fix: 'Set "target" to "self", "allOpponents" or "randomOpponent".',
};
const outlasts: Need = {
  isMet: ({ time }) => time !== 'won',
  lack: 'it ends with the battle, which is already won',
  fix: 'Move it to a roomEntered hook.',
};
const piles: Need = {
  ...battle,
  isMet: ({ time }, { from, top }) =>
    time !== 'between' ||
    top !== undefined ||
    typeof from !== 'string' ||
    from === 'deck' ||
    from === 'draw',
  fix: 'Set "from" to "deck".',
};
const copyKept: Need = {
  ...battle,
  isMet: ({ time }, { to }) => time === 'battle' || to === 'deck',
  fix: 'Set "to" to "deck".',
};
const repeats: Need = {
  isMet: ({ once }, { per }) =>
    !once || (once === 'turn' ? per !== 'turn' : once === 'battle' && per === 'run'),
  lack: 'the count starts again before it is reached a second time',
  fix: 'Give "per" a longer span.',
};

const TARGETED = [foes, opponent];

export const EFFECT_NEEDS: ReadonlyMap<unknown, readonly Need[]> = new Map(
  Object.entries({
    damage: TARGETED,
    heal: TARGETED,
    loseHp: TARGETED,
    block: [battle, opponent],
    loseBlock: [battle, opponent],
    status: [...TARGETED, outlasts],
    setStatus: [...TARGETED, outlasts],
    cleanse: [...TARGETED, outlasts],
    energy: [battle, turnToCome],
    summon: [enemy],
    flee: [enemy],
    setMove: [moveToCome],
    draw: [battle],
    addCard: [battle],
    chooseCards: [piles],
    copyCard: [card, copyKept],
    echoCard: [card],
    moveCard: [card, battle],
    setCost: [card, battle],
    changeCost: [card, battle],
    upgradeCard: [
      card,
      { ...outlasts, isMet: ({ time }, { lasting }) => time !== 'won' || lasting === true },
    ],
    setHp: TARGETED,
    playCard: [card, battle],
    changeCard: [card, battle],
    discover: [battle],
    shuffle: [battle],
    addToken: [battle],
    copyToken: [battle],
    fireToken: [battle],
    removeToken: [battle],
    endTurn: [battle],
    extraTurn: [battle],
    removeCard: [card],
    transformCard: [card],
    every: [counts, repeats],
    once: [counts],
    count: [counts],
  }),
);

/** For any value that has `of`. */
export const SOMEONE: Need = {
  isMet: ({ opponent }, { of }) => of !== 'opponent' || opponent !== undefined,
  lack: 'it is about the opponent, and there is none',
  fix: 'Ask it where there is a target or an attacker.',
};

export const VALUE_NEEDS: ReadonlyMap<unknown, readonly Need[]> = new Map(
  Object.entries({
    cardIs: [card],
    cardCost: [card],
    counter: [counts],
    amount: [
      {
        isMet: ({ amount }: Position) => amount === true,
        lack: 'nothing with a size set it off',
        fix: 'Use it in a hook whose trigger has an amount.',
      },
    ],
    attacking: [
      {
        isMet: ({ side }: Position, { of }: Params) => (side === 'enemy') === (of === 'self'),
        lack: 'it is about the player, who has no intent',
        fix: 'Change "of".',
      },
    ],
  }),
);
