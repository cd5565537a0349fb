import { describe, expect, it } from 'vitest';
import { cast, caster, damage, enemy, fight, on, passive, skill, type Play } from './stage.ts';

const order = (play: Play) => play.told('moved').map(({ who }) => who);
const pack = {
  enemies: [enemy('fast', {}, { speed: 60 }), enemy('even', {}, { speed: 50 })],
  skills: [skill('jab', [damage(1)], { priority: 1 })],
};

describe('a round', () => {
  it('goes by speed', () => {
    expect(order(fight({ pack, foes: ['dummy', 'fast'] }).attack(1))).toEqual([2, 0, 1]);
  });

  it('gives a tie to the hero, then to the enemies from the left', () => {
    expect(order(fight({ pack, foes: ['even', 'even'] }).attack(1))).toEqual([0, 1, 2]);
  });

  it('lets quick skills and defending go first', () => {
    expect(
      order(
        fight({ pack, foes: ['fast'] })
          .cast('jab')
          .defend(),
      ),
    ).toEqual([0, 1, 0, 1]);
  });

  it('turns the hero to the next enemy if the target has fallen', () => {
    const enemies = [caster('bomb', 'burst', { hp: 10, speed: 99 })];
    const skills = [skill('burst', [{ type: 'loseHp', percent: 100 }])];
    expect(fight({ pack: { enemies, skills }, foes: ['bomb', 'dummy'] }).attack(1).enemyHp).toEqual(
      [0, 900],
    );
  });
});

describe('the fallen', () => {
  it('neither move nor retaliate', () => {
    const passives = [passive('thorns', on('hitTaken', damage(1)))];
    const enemies = [enemy('urchin', { passives: ['thorns'] }, { hp: 100 })];
    const play = fight({ pack: { passives, enemies }, foes: ['urchin', 'dummy'] }).attack(1);
    expect([play.hitsBy(1), play.hero.hp]).toEqual([[], 990]);
  });

  it('stop in the middle of their own blows', () => {
    const play = fight({
      pack: {
        passives: [passive('thorns', on('hitTaken', damage(1)))],
        skills: [skill('flurry', [{ ...damage(1), hits: 3 }])],
        enemies: [caster('imp', 'flurry', { hp: 100 })],
      },
      hero: { talents: ['thorns'] },
      foes: ['imp', 'dummy'],
    });
    expect(play.defend().hitsBy(1)).toEqual([10]);
  });

  it('take no more hits', () => {
    expect(cast([{ ...damage(1), hits: 3 }], { foes: ['crab', 'dummy'] }).hitsBy(0)).toEqual([100]);
  });
});

it('a double knockout has one ending: defeat', () => {
  const passives = [passive('burst', on('falling', damage(999)))];
  const enemies = [enemy('bomb', { passives: ['burst'] }, { hp: 1 })];
  const play = fight({ pack: { passives, enemies }, foes: ['bomb'] }).attack();
  expect(play.told('battleEnded').map(({ result }) => result)).toEqual(['defeat']);
  expect([play.game.outcome(), play.game.actions()]).toEqual(['defeat', []]);
  expect(play.refusal({ type: 'attack' })).toBe('gameOver');
});
