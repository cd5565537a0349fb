/** @module-tag slow */
import { greedyBot, type Run, type RunEvent } from '@game/battle-engine';
import { Seat } from '@game/kernel';
import { expect, it } from 'vitest';
import { modded, stock } from './helpers.ts';

const RUNS = process.env.npm_lifecycle_event === 'test:release' ? 300 : 4;

/** What each enemy showed as a turn ended, and what it then dealt. */
function* intentsIn(seed: number) {
  const { characters } = stock.content;
  const character = characters.all[seed % characters.all.length]!.id;
  let events: RunEvent[] = [];
  const run = stock.engines.run.start(seed, { character }, (event) => events.push(event));
  const seat = new Seat<Run>(run, seed);
  while (run.outcome() === 'ongoing') {
    const action = seat.ask(greedyBot);
    const enemies = action.type === 'endTurn' ? run.view().battle.enemies : [];
    events = [];
    run.apply(action);
    for (const [index, { id, intent }] of enemies.entries()) {
      let dealt = 0;
      for (const event of events)
        if (event.type === 'damaged' && event.who === 'player' && event.by === index)
          dealt += event.damage.total;
      if (intent) yield { seed, id, dealt, ...intent };
    }
  }
}

it(`in ${RUNS} runs every enemy deals its intent's total, and under a tenth of attacks are uncertain`, () => {
  const all = Array.from({ length: RUNS }, (_, seed) => [...intentsIn(seed)]).flat();
  const attacks = all.filter(({ signs }) => signs.includes('attack'));
  expect(
    all.filter(({ dealt, total, uncertain }) => (uncertain ? dealt > total : dealt !== total)),
  ).toEqual([]);
  expect(attacks.filter(({ uncertain }) => uncertain).length).toBeLessThan(attacks.length / 10);
}, 600_000);

it('the stock and sample packs hold nothing that can never act', () => {
  expect(modded.content.packs.flatMap(({ ineffective }) => ineffective)).toEqual([]);
});
