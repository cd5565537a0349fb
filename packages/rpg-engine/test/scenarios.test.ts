import { describe, expect, it } from 'vitest';
import { loadScenarios } from '../src/index.ts';
import { complaint, contentOf, damage, enemy, fight, rulesWith, skill } from './stage.ts';

describe('a skirmish', () => {
  it('is fights in a row, without rest or reward', () => {
    const play = fight({ fights: [['crab'], ['crab']], hero: { gold: 0 } })
      .defend()
      .attack();
    expect([play.game.outcome(), play.hero.hp]).toEqual(['ongoing', 990]);
    expect(play.attack().view).toMatchObject({ outcome: 'victory', hero: { gold: 0, exp: 0 } });
  });

  it('is lost by fleeing', () => {
    const play = fight({ rules: { flee: { min: 1, max: 1 } } }).act({ type: 'flee' });
    expect(play.game.outcome()).toBe('defeat');
  });

  it("draws an enemy of a type, at the hero's level", () => {
    const pack = { enemies: [enemy('shark', { type: 'elite' })] };
    const play = fight({ pack, hero: { level: 2 }, fights: [[{ type: 'elite' }]] });
    expect(play.enemy).toMatchObject({ enemy: 't:shark', level: 2 });
  });

  it.each([
    [{ foes: ['crap'] }, 'crab'],
    [{ foes: [] }, 'fights'],
    [{ fights: [[{ type: 'elit' }]] }, 'elite'],
    [{ hero: { level: 7 } }, 'hero.level'],
    [{ difficulty: 'hardd' }, '"hard"'],
  ])('refuses %j', (options, hint) => {
    expect(complaint(() => fight(options))).toContain(hint);
  });
});

describe('a scenario', () => {
  const content = contentOf({
    skills: [
      skill('bolt', [damage(2), { type: 'status', status: 'mark' }], { cost: 60, level: 1 }),
    ],
  });
  const BOLT = { type: 'skill', skill: 'bolt' };
  const play = (more: object) =>
    loadScenarios(content, {
      rules: rulesWith(),
      fights: [['dummy']],
      actions: [BOLT],
      ...more,
    })[0]!.run();

  it('passes when the result is as expected', () => {
    const expected = { hp: 990, mp: 40, rounds: 1, statuses: { mark: 1 }, enemies: [{ hp: 800 }] };
    expect(play({ expect: expected }).failures).toEqual([]);
  });

  it('names what differs', () => {
    expect(play({ expect: { hp: 1 } }).failures).toEqual([expect.stringContaining('990')]);
  });

  it('fails at a refused action, unless it expects that', () => {
    const actions = [BOLT, BOLT];
    expect(play({ actions }).failures).toEqual([expect.stringContaining('Action 2')]);
    expect(play({ actions, expect: { error: { code: 'notEnoughMp' } } }).failures).toEqual([]);
  });
});
