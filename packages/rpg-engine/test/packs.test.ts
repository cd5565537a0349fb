import { describe, expect, it } from 'vitest';
import type { Pack } from '../src/authoring/index.ts';
import { runEngine } from '../src/index.ts';
import { complaint, contentOf, enemy, fight, hashOf, HEAD, on, passive } from './stage.ts';
import { realm, rulesWith, run, skill, type Body } from './stage.ts';

const mod = (body: Body, id = 'mod'): Pack => ({ ...HEAD, id, requires: { t: '*' }, ...body });
const job = { name: 'job', level: 1, goals: [{ defeat: 'crab' }], rewards: [] };

describe('loading', () => {
  it.each<[string, Body, RegExp]>([
    ['an unknown name', { enemies: [enemy('eel', { element: 'watr' })] }, /watr[^]*water/],
    ['an unknown effect', { skills: [skill('it', [{ type: 'damag' } as never])] }, /damage/],
    ['a number that is not finite', { enemies: [enemy('eel', { level: NaN })] }, /level/],
    ['an unknown enemy type', { enemies: [enemy('eel', { type: 'elit' })] }, /elit"[^]*elite/],
    [
      'an element that the rules lack',
      { elements: [{ id: 'wood', name: 'wood' }] },
      /no element "wood"/,
    ],
    [
      'an unknown grade',
      { quests: [{ ...job, id: 'a', goals: [{ grade: 'Z' }] }] },
      /no grade "Z"/,
    ],
    [
      'an unknown quality in a reward',
      { quests: [{ ...job, id: 'a', rewards: [{ type: 'equipment', quality: 'epik' }] }] },
      /epik[^]*epic/,
    ],
    [
      'an unknown enemy type deep in a hook',
      {
        passives: [
          passive(
            'it',
            on('kill', {
              type: 'chance',
              percent: 5,
              effects: [{ type: 'fight', enemyType: 'bos' }],
            }),
          ),
        ],
      },
      /no enemy type "bos"/,
    ],
    [
      'a goal of two things',
      { quests: [{ ...job, id: 'a', goals: [{ defeat: 'crab', floor: 1 }] }] },
      /one thing/,
    ],
    [
      'quests in a circle',
      {
        quests: [
          { ...job, id: 'a', after: 'b' },
          { ...job, id: 'b', after: 'a' },
        ],
      },
      /after itself/,
    ],
    ['a pill that can be sold', { realms: [realm('land', { pill: 'potion' })] }, /keepsake/],
    [
      'a realm without weather',
      { realms: [realm('land', { weathers: { rain: 0 } })] },
      /No weather/,
    ],
    [
      'an adventure with no free choice',
      {
        adventures: [
          { id: 'a', name: 'a', choices: [{ label: 'a', cost: 1, outcomes: [{ text: 'a' }] }] },
        ],
      },
      /costs nothing/,
    ],
    ['bad rules', { rules: { flee: { chance: 7 } } }, /flee\.chance/],
  ])('reports %s', (_what, body, message) => {
    expect(complaint(() => contentOf(body))).toMatch(message);
  });

  it('reports every problem at once', () => {
    const enemies = [enemy('a', { element: 'x1' }), enemy('b', { skills: ['x2'] })];
    expect(complaint(() => contentOf({ enemies }))).toMatch(/x1[^]*x2/);
  });

  it('a game names the realms of its rule set that no pack fills', () => {
    expect(complaint(() => runEngine(contentOf()).start(1, { rules: 'classic' }))).toContain(
      '"barren"',
    );
  });
});

describe('an added pack', () => {
  it('replaces nothing by using the same name', () => {
    const added = [mod({ enemies: [enemy('crab', {}, { hp: 7 })] })];
    expect(fight({ added, foes: ['crab', 't:crab'] }).enemyHp).toEqual([7, 100]);
  });

  it('changes what it patches', () => {
    const added = [mod({ patches: [{ target: 't:crab', set: { 'overrides.test.hp': 7 } }] })];
    expect(fight({ added, foes: ['crab'] }).enemyHp).toEqual([7]);
  });

  it('lays its rules over the rule set', () => {
    const added = [mod({ rules: { player: { attack: 7 } } })];
    expect(fight({ added }).attack().hitsBy(0)).toEqual([7]);
  });

  it('has its content appear by itself', () => {
    const play = run({
      added: [
        mod({
          enemies: [enemy('constructor', {}, { hp: 1 })],
          skills: [skill('bolt', [], { level: 1 })],
          items: [{ id: 'tea', name: 'tea', level: 1, effects: [] }],
          equipment: [{ id: 'oar', name: 'oar', realm: 'ocean', slot: 'weapon', stats: {} }],
          quests: [{ ...job, id: 'job' }],
          dungeons: [{ id: 'cave', name: 'cave', level: 1, rooms: [['crab']], rewards: [] }],
        }),
      ],
    });
    const { shop, knownSkills, questsOffered, dungeons } = play.world;
    expect(shop.potions.map(({ id }) => id)).toContain('mod:tea');
    expect([shop.gear[0]!.equipment, knownSkills[0], questsOffered[0], dungeons[0]!.id]).toEqual([
      'mod:oar',
      'mod:bolt',
      'mod:job',
      'mod:cave',
    ]);
    expect(play.go('reef').win(9).view.codex).toHaveProperty(['mod:constructor']);
  });

  it('plays the same in any load order', () => {
    const added = ['a', 'b'].map((id) => mod({ enemies: [enemy('eel', {}, { hp: 1 })] }, id));
    const [one, other] = [added, added.toReversed()].map((packs) =>
      hashOf(run({ added: packs }).go('reef').win(9).game),
    );
    expect(one).toBe(other);
  });
});

it("a game keeps its own copy of the caller's rules", () => {
  const rules = structuredClone(rulesWith()) as { id: string };
  const game = runEngine(contentOf()).start(1, { rules: rules as never });
  const before = hashOf(game);
  rules.id = 'changed';
  expect(hashOf(game)).toBe(before);
});
