import { Seat } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { greedyBot, runEngine } from '../src/index.ts';
import { at, gun, on, run, throughText, troll, wave } from './stage.ts';

const skill = { name: 'Zap', cooldown: 3 };
const hooks = [on('skillUsed', { type: 'damage', amount: { value: 'amount' }, target: 'target' })];
const spawns = [{ enemy: 'imp', count: 2, group: 2 }];
const pack = {
  weapons: [gun('gun', { range: 60 })],
  enemies: [troll('imp', { speed: 60 })],
  waves: [1, 2].map((number) => wave(number, { seconds: 8, spawns })),
};

/** Two seconds into a wave, with two enemies in one lane and 20 damage a second that reaches neither. */
function staged(hero: object = { skill, hooks }) {
  const play = run({ pack, hero: { bay: [at(0, 0), at(1, 0)], ...hero } });
  play.act({ type: 'startWave' }).wait(2);
  return { play, use: { type: 'useSkill', lane: play.enemy.lane } as const };
}

describe("a character's skill", () => {
  it("sets off hooks on the lane's front enemy, with the bay's damage a second", () => {
    const { play, use } = staged();
    expect(play.game.actions()).toContainEqual(use);
    expect(play.act(use).enemyHp).toEqual([80, 100]);
  });

  it('recharges, also through a save, and is ready as the next wave starts', () => {
    const { play, use } = staged();
    expect(play.act(use).wait(1).refusal(use)).toBe('notReady');
    expect(play.game.actions()).not.toContainEqual(use);
    const restored = runEngine(play.content).restore(throughText(play.game.serialize()));
    expect(restored.view().skillReadyIn).toBe(2);
    play.wait(4).act(use).wait(2);
    expect(play.act({ type: 'startWave' }).view.skillReadyIn).toBe(0);
  });

  it('is not wasted on an empty lane, or on none', () => {
    const { play, use } = staged();
    for (const lane of [(use.lane + 1) % 5, -1, 0.5])
      expect(play.refusal({ ...use, lane })).toBe('noTarget');
  });

  it('is refused to a character without one', () => {
    const { play, use } = staged({});
    expect([play.refusal(use), play.view.skillReadyIn]).toEqual(['invalidAction', undefined]);
  });

  it('is used by the greedy bot whenever it is ready', () => {
    const play = run({ pack, hero: { gold: 0, skill, hooks } });
    const seat = new Seat(play.game, 1);
    while (play.view.wave === 1) play.act(seat.ask(greedyBot));
    expect(play.told('skillUsed')).toHaveLength(2);
  });
});
