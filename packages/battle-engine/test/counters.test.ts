import { describe, expect, it } from 'vitest';
import { block, damage, gain, type Effect } from '../src/authoring/index.ts';
import { battleEngine, shownCount } from '../src/index.ts';
import { copies, Fight, on, relic, stage } from './stage.ts';

const effects = [gain('mark', 1)];
const counting = (effect: Effect) =>
  stage({ pack: { relics: [relic('r', on('cardPlayed', effect))] }, draw: copies(5, 'blank') });
const nextBattle = ({ content, battle }: Fight) =>
  new Fight(content, { ...battle.handBack(), enemies: [{ hp: 50 }] }, 1);

/** Which of seven cards set the effect off: three on turn 1, two on turn 2, two in the next battle. */
function firing(effect: Effect): number[] {
  let fight = counting(effect);
  return [1, 2, 3, 4, 5, 6, 7].filter((nth) => {
    if (nth === 4) fight.endTurn();
    if (nth === 6) fight = nextBattle(fight);
    return fight.play('blank').told('statusChanged').length > 0;
  });
}

it.each<[Effect, number[]]>([
  [{ type: 'every', n: 2, per: 'turn', effects }, [2, 5, 7]],
  [{ type: 'every', n: 2, per: 'battle', effects }, [2, 4, 7]],
  [{ type: 'every', n: 2, effects }, [2, 4, 6]],
  [{ type: 'once', per: 'turn', effects }, [1, 4, 6]],
  [{ type: 'once', effects }, [1, 6]],
  [{ type: 'once', per: 'run', effects }, [1]],
])('%j fires for the cards %j', (effect, cards) => expect(firing(effect)).toEqual(cards));

it("a relic shows how far it has come, and a turn's count lapses", () => {
  const fight = counting({ type: 'every', n: 3, per: 'turn', effects });
  const shown = () => shownCount(fight.view.relics[0]!.data, fight.view.turn);
  expect(shown()).toBeUndefined();
  fight.play('blank').play('blank');
  expect(shown()).toBe(2);
  fight.endTurn();
  expect(shown()).toBe(0);
});

it('an intent foresees what a count will let through', () => {
  const move: Effect[] = [
    { type: 'once', effects: [damage(2)] },
    { type: 'every', n: 3, effects: [damage(7)] },
  ];
  const fight = stage({ enemies: [{ hp: 9, moves: [move] }] });
  for (const hit of [2, 0, 7, 0]) {
    expect(fight.view.enemies[0]?.intent?.damage).toBe(hit);
    expect(fight.endTurn().hits[0] ?? 0).toBe(hit);
  }
});

describe("a card's counter", () => {
  const growing = (lasting: boolean): Effect[] => [
    damage({ value: 'counter', plus: 5 }),
    { type: 'count', by: 3, lasting },
  ];

  it.each([
    [false, 5],
    [true, 8],
  ])('grows one copy, and shows in its text (lasting: %s)', (lasting, later) => {
    const fight = stage({ it: growing(lasting) })
      .play()
      .endTurn();
    expect(fight.text('it')).toContain('Deal 8 damage.');
    expect(nextBattle(fight).play().hits).toEqual([later]);
    expect(fight.play().hits).toEqual([8]);
  });

  it('is 0 if a host or a save holds no number for it', () => {
    const draw = [{ id: 'it', data: { counter: 'many' } }];
    const fight = stage({ it: growing(true), draw });
    expect(fight.text('it')).toContain('Deal 5 damage.');
    expect(fight.play().hits).toEqual([5]);
  });
});

it('chance takes one branch as often as it says, and stops undo', () => {
  const { content } = stage({
    it: [{ type: 'chance', percent: 25, effects: [block(1)], otherwise: [block(2)] }],
  });
  const start = battleEngine(content).prepare!({ draw: ['it'], enemies: [{ hp: 1 }] });
  const blocks = Array.from({ length: 1000 }, (_, seed) => {
    const battle = start(seed);
    expect(battle.apply({ type: 'play', card: 0 })).toEqual({ ok: true, revealed: true });
    return battle.view().player.block;
  });
  expect(new Set(blocks)).toEqual(new Set([1, 2]));
  expect(blocks.filter((each) => each === 1).length / 1000).toBeCloseTo(0.25, 1);
});
