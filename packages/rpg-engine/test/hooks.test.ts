import { Session } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import type { TriggerName } from '../src/authoring/index.ts';
import { skirmishEngine } from '../src/index.ts';
import { contentOf, damage, enemy, fight, on, passive, rulesWith, skill } from './stage.ts';
import type { Hook, Modifier, Skirmish } from './stage.ts';

const MARK = { type: 'status', status: 'mark' } as const;

/** The hero holds the parts as a passive. */
function holding(parts: (Hook | Modifier)[], { pack, hero, ...rest }: Skirmish = {}) {
  const passives = [passive('gift', ...parts), ...(pack?.passives ?? [])];
  return fight({ pack: { ...pack, passives }, hero: { talents: ['gift'], ...hero }, ...rest });
}

describe('triggers', () => {
  it.each<[TriggerName, number]>([
    ['battleStart', 1],
    ['roundStart', 4],
    ['roundEnd', 3],
    ['skillUsed', 1],
    ['defended', 1],
    // The battle ends at the last blow, before that blow's own hooks.
    ['hitDealt', 2],
    ['critDealt', 1],
    ['hitTaken', 5],
    ['kill', 2],
    ['falling', 0],
    ['victory', 1],
  ])('%s fires %i times in a battle of four rounds', (trigger, times) => {
    const crit = { of: 'critRate', add: 100, when: { value: 'round', equals: 3 } } as const;
    const play = holding([on(trigger, MARK), crit], {
      pack: { skills: [skill('tap', [damage(0.1)])] },
      foes: ['crab', 'crab'],
    });
    play.defend().cast('tap', 1).attack(1).attack(2);
    expect(play.told('triggered')).toHaveLength(times);
  });

  it('falling can save its owner', () => {
    const once = {
      ...on('falling', { type: 'heal', percent: 50 }, MARK),
      when: { value: 'stacks', status: 'mark', atMost: 0 },
    } as const;
    const pack = {
      passives: [passive('tough', once)],
      enemies: [enemy('crab', { passives: ['tough'] }, { hp: 100 })],
    };
    const play = fight({ pack, foes: ['crab'] }).attack();
    expect([play.enemy.hp, play.attack().game.outcome()]).toEqual([50, 'victory']);
  });

  it('allyFell reaches the enemies that stand, with the killer as target', () => {
    const pack = {
      passives: [passive('wrath', on('allyFell', damage(5)))],
      enemies: [enemy('mate', { passives: ['wrath'] })],
    };
    expect(
      fight({ pack, foes: ['crab', 'mate'] })
        .attack(1)
        .hitsBy(2),
    ).toEqual([50, 10]);
  });

  it('a higher priority runs first', () => {
    const play = holding([
      on('defended', damage(1)),
      { ...on('defended', damage(2)), priority: 1 },
    ]);
    expect(play.defend().hitsBy(0)).toEqual([200, 100]);
  });

  it('thorns do not answer thorns', () => {
    const pack = { enemies: [enemy('dummy', { passives: ['gift'] })] };
    const play = holding([on('hitTaken', damage(0.5))], { pack }).attack();
    expect([play.hitsBy(0), play.hitsBy(1)]).toEqual([
      [100, 50],
      [5, 10],
    ]);
  });
});

it('hooks that feed each other are named and taken back, and the session plays on', () => {
  const undying = passive(
    'undying',
    on('falling', { type: 'heal', percent: 1 }, { type: 'loseHp', percent: 100 }),
  );
  const enemies = [enemy('crab', { passives: ['undying'] }, { hp: 100 })];
  const engine = skirmishEngine(contentOf({ passives: [undying], enemies }));
  const session = Session.start(engine, 1, { rules: rulesWith(), fights: [['crab']] });
  const before = session.save();
  expect(session.sample().preview({ type: 'attack' })).toEqual([]);
  expect(session.apply({ type: 'attack' })).toMatchObject({
    code: 'runawayEffects',
    fault: { chain: ['t:undying'], packs: ['t'] },
  });
  expect(session.save()).toEqual(before);
  expect(session.apply({ type: 'defend' }).ok).toBe(true);
});

describe('modifiers', () => {
  it('add before they multiply', () => {
    const play = holding([
      { of: 'damageDealt', multiply: 2 },
      { of: 'damageDealt', add: 50 },
    ]);
    expect(play.attack().hitsBy(0)).toEqual([300]);
  });

  it.each<[Modifier, number]>([
    [{ of: 'damageTaken', multiply: 0.5 }, 5],
    [{ of: 'damageTaken', add: -500 }, 1],
    [{ of: 'defense', add: 400 }, 2],
  ])('%j takes a hit of 10 to %i', (modifier, taken) => {
    expect(holding([modifier]).attack().hitsBy(1)).toEqual([taken]);
  });

  it('change crits, costs and healing', () => {
    const play = holding(
      [
        { of: 'critRate', add: 500 },
        { of: 'critDamage', add: 50 },
        { of: 'skillCost', multiply: 0.5 },
        { of: 'healing', multiply: 2 },
      ],
      {
        pack: { skills: [skill('it', [damage(1), { type: 'heal', percent: 10 }], { cost: 40 })] },
        hero: { hp: 100 },
      },
    );
    expect(play.hero.skills[0]!.cost).toBe(20);
    expect([play.cast('it').enemy.hp, play.hero.mp, play.hero.hp]).toEqual([800, 80, 290]);
  });

  it('never dodge more than three hits in four', () => {
    const play = holding([{ of: 'dodge', add: 500 }]).defend(200);
    expect(play.told('dodged').length / 200).toBeCloseTo(0.75, 1);
  });
});
