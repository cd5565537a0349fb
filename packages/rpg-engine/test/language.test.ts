import { plainText } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { aimsOf, Chronicle, explainHit, skirmishEngine, spreadOf } from '../src/index.ts';
import { piece } from './corrections.ts';
import {
  cast,
  caster,
  complaint,
  contentOf,
  damage,
  enemy,
  fight,
  hashOf,
  run,
  skill,
  status,
  throughText,
} from './stage.ts';
import type { Body, Play, Skirmish } from './stage.ts';

const named = (id: string, more: object) => ({ id, name: id, ...more });
/** A fight in which the hero has a passive with these fields. */
const holding = (fields: object, { pack, hero, ...rest }: Skirmish = {}) =>
  fight({
    ...rest,
    pack: { ...pack, passives: [named('p', fields)] },
    hero: { ...hero, talents: ['p'] },
  });
const reloaded = ({ game }: Play) =>
  skirmishEngine(game.content).restore(throughText(game.serialize()));
const WOLF: Body = { allies: [named('pup', { maxHp: 100, attack: 20, speed: 1 })] };
const allyHp = (play: Play) => play.view.battle!.allies!.map(({ hp }) => hp);

describe('a hit', () => {
  it('with a formula is worked out for each one hit, and explains itself', () => {
    const play = cast([{ type: 'damage', amount: 'target.hp / 10', target: 'foes' }], {
      foes: ['dummy', 'crab'],
      rules: { damage: { spread: 0.2 } },
    });
    expect(play.enemyHp).toEqual([900, 90]);
    const [hit] = play.told('hit');
    expect(spreadOf(play.game, hit!)).toEqual([100, 100]);
    expect(explainHit(play.game, hit!, 'en').map(({ result }) => result)).toEqual(
      Array(7).fill(100),
    );
  });

  it('needs one size', () => {
    expect(complaint(() => contentOf({ skills: [skill('s', [{ type: 'damage' }])] }))).toMatch(
      /"ratio" is missing/,
    );
    expect(
      complaint(() => contentOf({ skills: [skill('s', [{ ...damage(1), amount: 1 }])] })),
    ).toMatch(/Keep one/);
  });

  it('shows what a hook made of it', () => {
    const play = holding({ hooks: [{ before: 'hitTaken', amount: 3 }] }).defend();
    expect(play.hero.hp).toBe(997);
    expect(
      explainHit(play.game, play.told('hit')[0]!, 'en')
        .slice(6)
        .map(({ result }) => result),
    ).toEqual([10, 3]);
  });

  it('deals nothing in an element that counts for 0', () => {
    const immune = named('p', {
      modifiers: [{ of: 'elementRate', set: 0, when: "element == 'fire'" }],
    });
    const pack = { passives: [immune], enemies: [enemy('dummy', { passives: ['p'] })] };
    expect(cast([{ ...damage(1), element: 'fire' }, damage(0.5)], { pack }).enemyHp).toEqual([950]);
  });

  it('tells the next effect what it took', () => {
    const effects = [
      { ...damage(2), target: 'foes' },
      { type: 'heal', amount: 'result' },
    ] as const;
    expect(cast([...effects], { foes: ['dummy', 'crab'], hero: { hp: 100 } }).hero.hp).toBe(390);
  });
});

describe('a party', () => {
  const hero = { party: ['pup'] };

  it('joins each battle whole, and keeps what lasts the run', () => {
    const hooks = [
      { on: 'battleStart', effects: [{ type: 'change', variable: 'fights', add: 1 }] },
    ];
    const variables = [named('fights', { owner: 'fighter', lasts: 'run', hooks })];
    const play = fight({
      pack: { ...WOLF, variables },
      hero,
      fights: [['crab'], ['dummy', 'dummy']],
    }).attack();
    expect(play.view.battle!.allies).toMatchObject([{ slot: 3, hp: 100, badges: [{ value: 2 }] }]);
    expect(play.enemies.map(({ badges }) => badges![0]!.value)).toEqual([1, 1]);
  });

  it('is targeted by threat, can be covered, and is named in the log', () => {
    const shy = { modifiers: [{ of: 'threat', set: 0 }] };
    const play = holding(shy, { pack: WOLF, hero }).defend();
    expect([play.hero.hp, ...allyHp(play)]).toEqual([1000, 90]);
    const chronicle = new Chronicle(play.game);
    expect(play.events.map((event) => plainText(chronicle.note(event)?.('en') ?? []))).toContain(
      'pup takes 10 damage.',
    );
    const covered = holding(
      { ...shy, hooks: [{ before: 'targeted', for: 'allies', redirect: 'self' }] },
      { pack: WOLF, hero },
    ).defend();
    expect([covered.hero.hp, ...allyHp(covered)]).toEqual([990, 100]);
  });

  it('is healed and revived by what is aimed at allies', () => {
    const skills = [
      skill('mend', [{ type: 'heal', amount: 5, target: 'target' }], { aim: 'ally' }),
      skill('raise', [{ type: 'revive', percent: 50 }], { aim: 'fallenAlly' }),
      skill('doom', [{ type: 'loseHp', amount: 100, target: 'allies - self' }]),
    ];
    const play = fight({ pack: { ...WOLF, skills }, hero });
    expect(play.refusal({ type: 'skill', skill: 't:raise' })).toBe('badTarget');
    expect(play.refusal({ type: 'skill', skill: 't:mend', target: 1 })).toBe('badTarget');
    expect(
      aimsOf(play.game, { type: 'skill', skill: 't:mend', target: 1 }).map(
        ({ action }) => action.target,
      ),
    ).toEqual([0, 2]);
    expect(allyHp(play.cast('doom'))).toEqual([0]);
    expect(hashOf(reloaded(play))).toBe(hashOf(play.game));
    expect(allyHp(play.cast('raise'))).toEqual([50]);
    expect(play.cast('mend', 2).told('hpChanged').at(-1)).toMatchObject({ who: 2, by: 5 });
  });

  it('takes orders, also after a load', () => {
    const allies = [named('pup', { attack: 20, commanded: true })];
    const play = fight({ pack: { allies }, hero, foes: ['dummy', 'crab'] });
    expect(play.view.choice!.options.map(({ label }) => (label as { en: string }).en)).toEqual([
      'pup: Attack → dummy',
      'pup: Attack → crab',
      'pup: Defend',
    ]);
    const game = reloaded(play);
    game.apply({ type: 'choose', option: 1 });
    game.apply({ type: 'attack', target: 1 });
    expect(game.view().battle!.enemies.map(({ hp }) => hp)).toEqual([900, 80]);
  });

  it('is recruited and dismissed outside battle', () => {
    const items = (['recruit', 'dismiss'] as const).map((type) =>
      named(type, { effects: [{ type, ally: 'pup' }] }),
    );
    const play = run({ pack: { ...WOLF, items }, hero: { items: { recruit: 1, dismiss: 1 } } });
    play.act({ type: 'use', item: 't:recruit' }).go('reef').explore();
    expect(allyHp(play)).toEqual([100]);
    expect(
      play.finish().act({ type: 'use', item: 't:dismiss' }).explore().view.battle!.allies,
    ).toBeUndefined();
  });
});

describe('a fall', () => {
  it("is heard by its own fighter's hooks and by those for foes", () => {
    const passives = [
      named('bomb', {
        hooks: [{ on: 'died', effects: [{ type: 'loseHp', amount: 7, target: 'allies' }] }],
      }),
      named('reaper', {
        hooks: [
          {
            on: 'died',
            for: 'foes',
            when: 'source == self',
            effects: [{ type: 'heal', amount: 'count(foes)' }],
          },
        ],
      }),
    ];
    const pack = { passives, enemies: [enemy('crab', { passives: ['bomb'] }, { hp: 100 })] };
    const play = fight({
      pack,
      foes: ['crab', 'dummy'],
      hero: { hp: 500, talents: ['reaper'] },
    }).attack(1);
    expect([play.hero.hp, ...play.enemyHp]).toEqual([491, 0, 993]);
  });

  it('of the hero is undone by a revival on `died`', () => {
    const hooks = [
      { on: 'died', limit: { times: 1 }, effects: [{ type: 'revive', amount: 4, target: 'self' }] },
    ];
    const play = holding({ hooks }, { hero: { hp: 1 } }).defend();
    expect([play.hero.hp, play.view.outcome]).toEqual([4, 'ongoing']);
    expect(play.defend().view.outcome).toBe('defeat');
  });

  it('is prevented by one `falling` hook, and spares the next', () => {
    const hook = { on: 'falling', limit: { times: 1 }, effects: [{ type: 'heal', amount: 5 }] };
    expect(holding({ hooks: [hook, hook] }, { hero: { hp: 1 } }).defend(2).hero.hp).toBe(5);
  });

  it('is not what an escape is', () => {
    const pack = {
      skills: [skill('bolt', [{ type: 'escape' }])],
      enemies: [caster('dummy', 'bolt')],
    };
    const play = fight({ pack }).defend();
    expect([
      play.told('battleEnded')[0]!.result,
      play.told('stalemate'),
      play.told('fell'),
    ]).toEqual(['fled', [], []]);
  });
});

describe('stats', () => {
  it('raise max HP and max MP, through a save, until their status ends', () => {
    const statuses = [
      status('big', {
        modifiers: [
          { of: 'maxHp', add: 'self.maxHp' },
          { of: 'maxMp', multiply: 2 },
        ],
      }),
    ];
    const play = cast(
      [
        { type: 'status', status: 'big', rounds: 1 },
        { type: 'heal', percent: 100 },
        { type: 'mp', amount: 50 },
      ],
      { pack: { statuses } },
    );
    expect(reloaded(play).view().hero).toMatchObject({ hp: 1990, maxHp: 2000, mp: 150 });
    expect(play.defend().hero).toMatchObject({ hp: 1000, maxHp: 1000, mp: 100 });
  });

  it('give more turns, and move one last', () => {
    const play = holding({
      modifiers: [
        { of: 'turns', add: 1 },
        { of: 'priority', add: -1 },
      ],
    }).attack();
    expect(play.told('moved').map(({ who }) => who)).toEqual([1, 0, 0]);
  });

  it('leave a hero who can do nothing the wait', () => {
    expect(holding({ modifiers: [{ of: 'usable', set: 0 }] }).game.actions()).toEqual([
      { type: 'wait' },
    ]);
  });
});

describe('a skill', () => {
  const skills = [
    skill('zap', [damage(2)], {
      cooldown: 3,
      costs: { hp: 100 },
      when: "any(self.equipment, it.has('wand'))",
    }),
  ];
  const equipment = [piece('wand', { tags: ['wand'], stats: {} })];

  it('can be lent, need equipment, cost HP and have its cooldown reset', () => {
    const fields = {
      skills: ['zap'],
      hooks: [{ on: 'defended', effects: [{ type: 'cooldown', set: 0 }] }],
    };
    const pack = { skills, equipment };
    expect(
      holding(fields, { pack, hero: { skills: [] } }).refusal({ type: 'skill', skill: 't:zap' }),
    ).toBe('barred');
    const play = holding(fields, { pack, hero: { skills: [], gear: [{ equipment: 'wand' }] } });
    expect([play.cast('zap').defend().cast('zap').hero.hp, ...play.enemyHp]).toEqual([770, 600]);
  });

  it('that uses itself for ever ends in a fault', () => {
    expect(() => cast([{ type: 'act', move: 't:it' }])).toThrow(/deep|effects/);
  });
});

describe('a status', () => {
  it('hears of its own end, and loses stacks by number', () => {
    const hooks = [
      { on: 'statusLost', when: 'expired', effects: [{ type: 'loseHp', amount: '100 * amount' }] },
    ] as const;
    const statuses = [status('doom', { positive: false, maxStacks: 5, hooks })];
    const play = cast(
      [
        { type: 'status', status: 'doom', stacks: 5, rounds: 1 },
        { type: 'removeStatus', status: 'target.statuses', stacks: 2, target: 'target' },
      ],
      { pack: { statuses } },
    );
    expect([play.enemy.hp, play.defend().enemy.hp]).toEqual([1000, 700]);
  });

  it('that lingers outlasts the battle, with the rounds that it had left, but not a rest', () => {
    const pack = {
      statuses: [status('ill', { lingers: true })],
      skills: [skill('s', [{ type: 'status', status: 'ill', rounds: 3 }], { level: 1 })],
    };
    const play = run({ pack }).go('reef').explore().cast('s').finish();
    expect(play.hero.statuses).toEqual([{ id: 't:ill', stacks: 1, rounds: 2 }]);
    expect(play.go('town').act({ type: 'rest' }).hero.statuses).toEqual([]);
  });
});

it('a game whose packs use none of this saves none of it', () => {
  expect(JSON.stringify(fight().attack().game.serialize())).not.toMatch(
    /runtime|party|"aim"|gone|parting/,
  );
});
