import { randomBot, type BattleOptions } from '@game/battle-engine';
import { loadSalu, type Salu } from '@game/catalog/cards';
import { Seat } from '@game/kernel';
import type { Figure } from '../figure.ts';
import { Rounds, speedOf } from '../measure.ts';
import { playing, REFERENCE_FIGHT } from './fights.ts';

const COPIES_PER_SLICE = 200;

function spreadOver<T>(all: readonly T[], count: number): T[] {
  return Array.from(
    { length: count },
    (_, index) => all[Math.floor((index * all.length) / count)] as T,
  );
}

/** The starting deck, 20 of the Ironclad's cards and 15 relics, taken evenly from the stock. `busy` takes only relics that act in battle. */
export function lateOptions({ content }: Salu, busy = false): BattleOptions {
  const cards = content.cards.all.filter(
    ({ character, rarity, isUpgrade }) =>
      character?.id === 'cards:ironclad' && rarity !== 'starter' && !isUpgrade,
  );
  const outside = ['roomEntered', 'runStart', 'cardGained', 'goldGained', 'battleEnd'];
  const relics = content.relics.all.filter(
    ({ hooks, modifiers }) =>
      !busy ||
      hooks.some(({ on }) => !outside.includes(on.id)) ||
      modifiers.some(({ of }) => /^(damage|block|energy|draw)/.test(of.id)),
  );
  return {
    player: { character: 'ironclad', relics: spreadOver(relics, 15).map(({ id }) => id) },
    deck: [...(REFERENCE_FIGHT.deck ?? []), ...spreadOver(cards, 20).map(({ id }) => id)],
    enemies: ['jaw_worm', 'cultist', 'fungi_beast'].map((id) => ({ id, hp: 90 })),
  };
}

export async function lateFight(): Promise<Figure[]> {
  const salu = loadSalu();
  const options = lateOptions(salu);
  const actions = await Rounds.of(
    {
      reference: speedOf(playing(salu, REFERENCE_FIGHT)),
      late: speedOf(playing(salu, options)),
      busy: speedOf(playing(salu, lateOptions(salu, true))),
    },
    'actions/s',
  );

  const battle = salu.engines.battle.start(1, options);
  const seat = new Seat(battle, 1);
  while (battle.metrics().turns < 3) battle.apply(seat.ask(randomBot));
  const state = battle.serialize();
  const kept: unknown[] = [];
  const copying = (copy: () => unknown) => (): number => {
    for (let index = 0; index < COPIES_PER_SLICE; index++) kept[index] = copy();
    return COPIES_PER_SLICE;
  };
  const copies = await Rounds.of(
    {
      ours: speedOf(copying(() => battle.clone())),
      structured: speedOf(copying(() => structuredClone(state))),
    },
    'copies/s',
  );
  return [
    {
      name: 'Cost of a late action, to a reference one',
      ...actions.ratio('reference', 'late'),
      atMost: 4,
    },
    {
      name: 'The same if all 15 relics act in battle',
      ...actions.ratio('reference', 'busy'),
      atMost: 4,
    },
    {
      name: 'Cloning the late fight, to structuredClone',
      ...copies.ratio('ours', 'structured'),
      atLeast: 20,
    },
  ];
}
