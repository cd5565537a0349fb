// Fights against partners that are the same in every game, in which nobody is near death.
import { weakMemo } from '@game/kernel/engine';
import { readOptions, type BattleOptions } from '../battle/options.ts';
import { prepareState } from '../battle/setup.ts';
import type { BattleState } from '../battle/state.ts';
import type { Content } from '../content/definitions.ts';
import type { Sandbox } from './sandbox.ts';
import { holdingsOf, playerWith, type Gains } from './trial-decks.ts';

const HP = 150;
const MAX_HP = 170;
const GAINS: Gains = {
  cards: 11,
  oddCards: 0,
  relics: 0,
  oddRelics: 0,
  bossRelics: 0,
  upgraded: 0,
};
const PARTNER: BattleOptions['enemies'][number] = {
  hp: 400,
  moves: [
    [{ type: 'damage', amount: 15 }],
    [{ type: 'damage', amount: 6, times: 3 }],
    [{ type: 'damage', amount: 10 }],
  ],
};

const partnerOf = weakMemo(
  (content: Content) => readOptions(content, { deck: [], enemies: [PARTNER] }).enemies,
);

/** It has not begun. */
export function sparring(sandbox: Sandbox, n: number, partners: number): BattleState {
  return prepareState(sandbox.content, {
    player: playerWith(sandbox, holdingsOf(sandbox, n, GAINS), HP, MAX_HP),
    statuses: [],
    stacked: false,
    isOpen: true,
    enemies: Array.from({ length: partners }, () => partnerOf(sandbox.content)).flat(),
  })(n);
}
