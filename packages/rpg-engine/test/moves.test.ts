import { describe, expect, it } from 'vitest';
import type { Effect } from '../src/authoring/index.ts';
import { contentOf, damage, enemy, fight, passive, run, skill, status } from './stage.ts';

const BOLT = { type: 'skill', skill: 't:bolt' } as const;
const POTION = { type: 'use', item: 't:potion' } as const;

describe('an attack', () => {
  it('hits for the attack, and restores a little MP', () => {
    const play = fight({ hero: { mp: 0 }, rules: { campaign: { attackMp: 0.05 } } }).attack();
    expect([play.enemy.hp, play.hero.hp, play.hero.mp]).toEqual([900, 990, 5]);
  });

  it('needs a standing target once there are several', () => {
    const play = fight({ foes: ['crab', 'dummy', 'dummy'] }).attack(1);
    for (const target of [undefined, 0, 1, 4])
      expect(play.refusal({ type: 'attack', target })).toBe('badTarget');
    expect(play.attack(3).enemyHp).toEqual([0, 1000, 900]);
  });
});

it('defending raises defense by half for the round, and restores more MP', () => {
  const pack = { enemies: [enemy('brute', {}, { attack: 100 })] };
  const play = fight({
    pack,
    foes: ['brute'],
    hero: { mp: 0 },
    rules: { player: { defense: 100 } },
  });
  expect(play.defend().attack().hitsBy(1)).toEqual([40, 50]);
  expect(play.hero.mp).toBe(15);
});

describe('a skill', () => {
  const bolt = (more: object) => ({ skills: [skill('bolt', [damage(2)], more)] });

  it('costs MP, scaled by the rule set', () => {
    const play = fight({ pack: bolt({ cost: 30 }), rules: { skillCost: 2 } }).cast('bolt');
    expect([play.enemy.hp, play.hero.mp, play.refusal(BOLT)]).toEqual([800, 40, 'notEnoughMp']);
  });

  it('waits out its cooldown', () => {
    const play = fight({ pack: bolt({ cooldown: 2 }) }).cast('bolt');
    expect([play.hero.skills[0]!.wait, play.refusal(BOLT)]).toEqual([2, 'coolingDown']);
    expect(play.defend().refusal(BOLT)).toBe('coolingDown');
    expect(play.defend().cast('bolt').enemy.hp).toBe(600);
  });

  it('is ready again in the next battle', () => {
    const play = fight({ pack: bolt({ cooldown: 9 }), fights: [['crab'], ['dummy']] });
    expect(play.cast('bolt').cast('bolt').enemy.hp).toBe(800);
  });

  it('must be prepared', () => {
    expect(fight({ pack: bolt({}), hero: { skills: [] } }).refusal(BOLT)).toBe('notPrepared');
  });

  it.each<[Effect, boolean]>([
    [damage(1), true],
    [{ ...damage(1), target: 'foes' }, false],
    [{ type: 'status', status: 'stun' }, true],
    [{ type: 'status', status: 'stun', target: 'foes' }, false],
    [{ type: 'status', status: 'stun', target: 'self' }, false],
    [{ type: 'status', status: 'mark' }, false],
    [{ type: 'status', status: 'mark', target: 'target' }, true],
    [{ type: 'choose', options: [{ label: 'a', effects: [{ type: 'dispel' }] }] }, true],
  ])('with %j asks for a target: %s', (effect, aimed) => {
    expect(contentOf({ skills: [skill('it', [effect])] }).skills.get('t:it').aimed).toBe(aimed);
  });
});

describe('a potion', () => {
  it('takes the turn, and is used up', () => {
    const play = fight({ hero: { hp: 100, items: { potion: 1 } } }).act(POTION);
    expect([play.hero.hp, play.hero.items, play.refusal(POTION)]).toEqual([390, {}, 'notOwned']);
  });

  it('works outside battle, unless it is for foes', () => {
    const wine = { type: 'status', status: 'drunk', target: 'self' } as const;
    const items = [
      { id: 'bomb', name: 'bomb', effects: [{ ...damage(1), target: 'foes' } as const] },
      { id: 'wine', name: 'wine', effects: [wine] },
    ];
    const play = run({
      pack: { items, statuses: [status('drunk', { positive: false })] },
      hero: { hp: 100, items: { potion: 1, bomb: 1, wine: 1 } },
    });
    expect(play.refusal({ type: 'use', item: 't:bomb' })).toBe('notNow');
    play.act(POTION, { type: 'use', item: 't:wine' });
    expect(play.hero).toMatchObject({ hp: 400, statuses: [{ id: 't:drunk' }] });
  });
});

describe('fleeing', () => {
  it.each([
    [[50], 0.3],
    [[45], 0.4],
    [[40, 70], 0.2],
    [[0], 0.9],
    [[99], 0.1],
  ])('from speeds %j has the chance %d', (speeds, chance) => {
    const enemies = speeds.map((speed) => enemy(`s${speed}`, {}, { speed }));
    const play = fight({ pack: { enemies }, foes: enemies.map(({ id }) => id) });
    expect(play.view.battle!.fleeChance).toBeCloseTo(chance);
  });

  it('works about as often as shown, and a failure costs the turn', () => {
    const pack = { passives: [passive('slow', { of: 'speed', multiply: 0.8 })] };
    const { game } = fight({ pack, hero: { talents: ['slow'] } });
    const tries = Array.from({ length: 400 }, (_, seed) => game.sample(seed));
    for (const each of tries) each.apply({ type: 'flee' });
    const caught = tries.filter((each) => each.view().battle);
    expect(caught.length / tries.length).toBeCloseTo(0.7, 1);
    expect(caught[0]!.view().hero.hp).toBe(990);
  });

  it('pays nothing, and leaves the hero where they were', () => {
    const play = run({ hero: { gold: 5 }, rules: { flee: { min: 1, max: 1 } } }).go('reef');
    expect(play.explore().act({ type: 'flee' }).view).toMatchObject({
      battle: undefined,
      place: { id: 't:reef' },
      hero: { gold: 5, exp: 0 },
    });
  });
});

it('each action has its time and place', () => {
  const play = run();
  expect(play.refusal({ type: 'attack' })).toBe('notNow');
  expect(play.refusal({ type: 'explore' })).toBe('notNow');
  expect(play.go('reef').refusal({ type: 'rest' })).toBe('notInTown');
  expect(play.explore().refusal({ type: 'travel', to: 'town' })).toBe('notNow');
  expect(play.refusal({ type: 'wait' })).toBe('notNow');
});
