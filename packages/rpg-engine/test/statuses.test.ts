import { describe, expect, it } from 'vitest';
import { cast, caster, damage, fight, on, skill, status } from './stage.ts';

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
  const statuses = [status('poison', { harmful: true, maxStacks: 3, hooks })];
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
