import { describe, expect, it } from 'vitest';
import { apply, damage, gain } from '../src/authoring/index.ts';
import { on, relic, stage, status } from './stage.ts';

const statuses = [
  status('early', { decay: 'turnStart' }),
  status('late', { decay: 'turnEnd' }),
  status('mood', { allowNegative: true }),
];

describe('stacks', () => {
  it('add up, and the status keeps its place', () => {
    const fight = stage({ it: [gain('might', 2)], player: { statuses: { might: 1, mark: 1 } } });
    expect(Object.entries(fight.play().statuses())).toEqual([
      ['might', 3],
      ['mark', 1],
    ]);
  });

  it('at 0 or below remove the status, which then starts afresh at the back', () => {
    const fight = stage({
      it: [gain('might', -5), gain('might', 1), gain('agile', -1)],
      player: { statuses: { might: 1, mark: 1 } },
    });
    expect(Object.entries(fight.play().statuses())).toEqual([
      ['mark', 1],
      ['might', 1],
    ]);
  });

  it('may be 0 or below with allowNegative', () => {
    const fight = stage({
      it: [gain('mood', -1)],
      draw: ['it', 'it'],
      pack: { statuses },
      player: { statuses: { mood: 1 } },
    });
    expect(fight.play().statuses()).toEqual({ mood: 0 });
    expect(fight.play().statuses()).toEqual({ mood: -1 });
  });
});

describe('decay', () => {
  const cursing = (...effects: ReturnType<typeof apply>[]) => [
    { hp: 50, moves: [effects, [damage(10)], []] },
  ];

  it('takes one stack a round, and by default none', () => {
    const fight = stage({
      it: [gain('early', 3), gain('late', 3), gain('feeble', 3), gain('mark', 3)],
      pack: { statuses },
    });
    expect(fight.play().endTurn().statuses()).toEqual({ early: 2, late: 2, feeble: 2, mark: 3 });
  });

  it('at turn start happens on turn 1 too', () => {
    expect(stage({ pack: { statuses }, player: { statuses: { early: 2 } } }).statuses()).toEqual({
      early: 1,
    });
  });

  it('comes after the hooks of the same moment', () => {
    const fight = stage({ player: { statuses: { venom: 3 } } }).endTurn();
    expect([fight.view.player.hp, fight.statuses()]).toEqual([77, { venom: 2 }]);
  });

  it("at round end is skipped once by a status that came in the enemies' turn", () => {
    const fight = stage({ enemies: cursing(apply('exposed', 1)) });
    expect(fight.endTurn().statuses()).toEqual({ exposed: 1 });
    expect([fight.endTurn().hits, fight.statuses()]).toEqual([[15], {}]);
  });

  it('is not skipped by a status that the player had already', () => {
    const fight = stage({
      player: { statuses: { exposed: 1 } },
      enemies: cursing(apply('exposed', 2)),
    });
    expect(fight.endTurn().statuses()).toEqual({ exposed: 2 });
  });

  it("is not skipped by a status from the player's own turnEnd hook", () => {
    const fight = stage({ pack: { relics: [relic('curse', on('turnEnd', gain('feeble', 2)))] } });
    expect(fight.endTurn().statuses()).toEqual({ feeble: 1 });
  });

  it("is not skipped by an enemy's new status", () => {
    expect(
      stage({ enemies: cursing(gain('exposed', 2)) })
        .endTurn()
        .statuses(0),
    ).toEqual({ exposed: 1 });
  });

  it('is never skipped at any other timing', () => {
    const fight = stage({
      pack: { statuses },
      enemies: cursing(apply('early', 2), gain('late', 2)),
    }).endTurn();
    expect([fight.statuses(), fight.statuses(0)]).toEqual([{ early: 1 }, { late: 1 }]);
  });
});
