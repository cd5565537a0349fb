import { randomBot, type Battle, type BattleEvent, type BattleOptions } from '@game/battle-engine';
import type { Salu } from '@game/catalog/cards';
import { Seat, type Listener } from '@game/kernel';

export const REFERENCE_FIGHT: BattleOptions = {
  deck: [...Array<string>(5).fill('strike'), ...Array<string>(4).fill('defend'), 'bash'],
  enemies: [{ id: 'jaw_worm' }],
};

const FIGHTS_PER_SLICE = 500;

/** Work that plays a fight at random through the library, on ever new seeds, and counts its actions. */
export function playing(
  { engines }: Salu,
  options: BattleOptions,
  listener?: Listener<BattleEvent>,
): () => number {
  const start = engines.battle.prepare?.(options) as (seed: number) => Battle;
  let seed = 0;
  return () => {
    let actions = 0;
    for (let fight = 0; fight < FIGHTS_PER_SLICE; fight++) {
      const battle = start(++seed);
      const seat = new Seat(battle, seed);
      battle.listen(listener);
      while (battle.outcome() === 'ongoing') battle.apply(seat.ask(randomBot));
      actions += battle.metrics().actions;
    }
    return actions;
  };
}
