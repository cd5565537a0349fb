import { randomBot, type Battle, type BattleOptions } from '@game/battle-engine';
import { loadSalu } from '@game/catalog/cards';
import { Seat } from '@game/kernel';
import { simulate } from '@game/sim';
import type { Comparison } from '../comparison.ts';
import { playOnBoardgameIo } from './boardgame-io.ts';

export const REFERENCE_FIGHT: BattleOptions = {
  deck: [...Array<string>(5).fill('strike'), ...Array<string>(4).fill('defend'), 'bash'],
  enemies: [{ id: 'jaw_worm' }],
};

const RUNS_PER_SLICE = 2000;

export function referenceFight(): Comparison {
  const engine = loadSalu().engines.battle;
  const start = engine.prepare?.(REFERENCE_FIGHT) as (seed: number) => Battle;
  let seed = 0;

  const batch = (): number => {
    const { metrics } = simulate({
      engine,
      options: REFERENCE_FIGHT,
      bot: randomBot,
      runs: RUNS_PER_SLICE,
      seed: seed++,
    });
    return (metrics.actions?.mean ?? 0) * RUNS_PER_SLICE;
  };

  // Keeping the last event stops the compiler from optimizing events away.
  const heard: unknown[] = [];
  const listening = (): number => {
    let actions = 0;
    for (let run = 0; run < RUNS_PER_SLICE; run++) {
      const battle = start(++seed);
      const seat = new Seat(battle, seed);
      battle.listen((event) => (heard[0] = event));
      while (battle.outcome() === 'ongoing') battle.apply(seat.ask(randomBot));
      actions += battle.metrics().actions;
    }
    return actions;
  };

  return {
    title: 'The reference fight: a ten-card deck against the Jaw Worm, played at random',
    unit: 'actions',
    baseline: { name: 'boardgame.io', work: () => playOnBoardgameIo().actions },
    contenders: [
      { name: 'Triptych, simulate()', work: batch, target: 100 },
      { name: 'Triptych, events on', work: listening },
    ],
  };
}
