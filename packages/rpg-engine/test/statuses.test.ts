import { describe, expect, it } from 'vitest';
import { skirmishEngine } from '../src/index.ts';
import { SCENES } from './corrections.ts';
import {
  cast,
  caster,
  complaint,
  damage,
  fight,
  on,
  Play,
  skill,
  status,
  throughText,
} from './stage.ts';

const MARK = { type: 'status', status: 'mark' } as const;
const STUN = { type: 'status', status: 'stun' } as const;

it('a status counts down from the round after it was given', () => {
  const play = cast([{ ...MARK, rounds: 2 }]);
  const left = () => play.hero.statuses[0]?.rounds;
  expect([left(), play.defend() && left(), play.defend() && left()]).toEqual([2, 1, undefined]);
});

it('one without rounds lasts the battle, and no longer', () => {
  const play = cast([MARK], { fights: [['crab'], ['dummy']] }).defend(9);
  expect(play.hero.statuses).toEqual([{ id: 't:mark', stacks: 1, rounds: undefined }]);
  expect(play.attack().hero.statuses).toEqual([]);
});

it('giving it again adds stacks up to its limit, and never shortens it', () => {
  const play = cast([
    { ...MARK, stacks: 5, rounds: 4 },
    { ...MARK, stacks: 5, rounds: 1 },
  ]);
  expect(play.hero.statuses).toEqual([{ id: 't:mark', stacks: 9, rounds: 4 }]);
});

it('a harmful one goes to the target, where its hooks work', () => {
  const percent = { value: 'stacks', status: 'poison' } as const;
  const hooks = [on('roundEnd', { type: 'loseHp', percent })];
  const statuses = [status('poison', { positive: false, maxStacks: 3, hooks })];
  const play = cast([{ type: 'status', status: 'poison', stacks: 2, rounds: 1 }], {
    pack: { statuses },
  });
  expect(play.defend(3).enemy.hp).toBe(960);
});

describe('a stun', () => {
  it('takes one turn', () => {
    const play = cast([STUN]);
    expect([play.hero.hp, play.defend().hero.hp]).toEqual([1000, 990]);
  });

  it('leaves the hero only waiting', () => {
    const pack = {
      skills: [skill('bash', [STUN], { cooldown: 9 })],
      enemies: [caster('dummy', 'bash')],
    };
    const play = fight({ pack }).attack();
    expect([play.game.actions(), play.refusal({ type: 'flee' })]).toEqual([
      [{ type: 'wait' }],
      'stunned',
    ]);
    expect(play.act({ type: 'wait' }).attack().enemy.hp).toBe(800);
  });

  it('from a faster enemy cancels the move, which then costs nothing', () => {
    const skills = [skill('bash', [STUN]), skill('bolt', [damage(1)], { cost: 50, cooldown: 5 })];
    const play = fight({ pack: { skills, enemies: [caster('dummy', 'bash', { speed: 99 })] } });
    expect(play.cast('bolt').hero).toMatchObject({ mp: 100, skills: [{}, { wait: 0 }] });
    expect(play.enemy.hp).toBe(1000);
  });
});

describe('stacks that were given in different amounts', () => {
  it('run out apart, so a weak dose does not prolong a strong one', () => {
    expect(SCENES.weakDoseAfterStrong().hero.statuses).toEqual([
      { id: 't:mark', stacks: 1, rounds: 3 },
    ]);
  });

  it('each tick to their last round, in any order and across a save', () => {
    const hooks = [
      on('roundEnd', { type: 'loseHp', percent: { value: 'stacks', status: 'poison' } }),
    ];
    const pack = { statuses: [status('poison', { positive: false, maxStacks: 3, hooks })] };
    const groups = [
      { type: 'status', status: 'poison', stacks: 3, rounds: 1 } as const,
      { type: 'status', status: 'poison', stacks: 1, rounds: 3 } as const,
    ];
    for (const effects of [groups, groups.toReversed()]) {
      const { game } = cast(effects, { pack });
      // Released saves have them under this key.
      expect(JSON.stringify(game.serialize())).toContain('"doses":[');
      const loaded = new Play(() =>
        skirmishEngine(game.content).restore(throughText(game.serialize())),
      );
      expect(1000 - loaded.defend(6).enemy.hp).toBe(30 + 30 + 10 + 10);
    }
  });
});

it('stacks are never below 1', () => {
  expect(complaint(() => cast([{ ...MARK, stacks: -3 }]))).toContain('stacks');
});

it('one fall spends one revive', () => {
  expect(SCENES.twoRevives().hero).toMatchObject({ hp: 240, statuses: [{ id: 't:charm' }] });
});

it('a skill that a faster enemy has made too dear becomes a plain attack, and costs nothing', () => {
  const play = SCENES.drainedBeforeCasting();
  expect([play.hitsBy(0), play.hero.mp, play.hero.skills[0]!.wait]).toEqual([[100], 20, 0]);
  expect(play.told('skillFailed')).toEqual([{ type: 'skillFailed', skill: 't:bolt' }]);
});
