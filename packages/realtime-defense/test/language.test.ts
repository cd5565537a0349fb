import { ContentFault, plainText, Seat } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import type { Effect } from '../src/authoring/index.ts';
import { describeEnemy, greedyBot, runEngine, type Defense } from '../src/index.ts';
import { at, contentOf, drill, gun, hashOf, item, live, on, run, support } from './stage.ts';
import { throughText, troll, wave, type Body, type Hook, type Play } from './stage.ts';

const hooked = (...hooks: Hook[]): Body => ({ items: [item('it', { hooks })] });
const modifying = (...modifiers): Body => ({ items: [item('it', { modifiers })] });
const atStart = (...effects: Effect[]): Body => hooked(on('waveStart', ...effects));
const target = (more = {}) => ({ row: 0, x: 100, hp: 100, ...more });
const holding = { add: { items: ['it'] } };

/** A copy by way of a save, and a clone, must both go on as the game does. */
function expectSameFuture({ game, content }: Play, ticks: number): void {
  const games: Defense[] = [
    runEngine(content).restore(throughText(game.serialize())),
    game.clone(),
  ];
  for (const each of games) each.apply({ type: 'advance', ticks });
  for (let tick = 0; tick < ticks; tick++) game.apply({ type: 'advance', ticks: 1 });
  expect(games.map(hashOf)).toEqual([hashOf(game), hashOf(game)]);
}

describe('a runtime', () => {
  it('ends chests that give chests in a fault', () => {
    const chest = { type: 'chest' } as const;
    const { game } = drill({
      pack: hooked(on('shopOpened', chest), on('chestOpened', chest)),
      items: ['it'],
      shop: {},
    });
    expect(() => {
      for (let n = 0; n < 3000; n++) game.apply(game.actions()[0]!);
    }).toThrow(/chests/);
  });

  it('is left out for packs that use none of the language', () => {
    const { content, game } = drill({ pack: atStart({ type: 'heal', amount: 1 }) });
    expect(content.program.isUsed).toBe(false);
    expect(game.serialize()).not.toHaveProperty('runtime');
  });

  it.each<Body>([
    hooked(on('hit', { type: 'heal', amount: 1 })),
    atStart({ type: 'chest' }),
    modifying({ of: 'damageTaken', add: 1 }),
    { enemies: [troll('it', { modifiers: [{ of: 'armor', add: 1 }] })] },
  ])('comes with any new word, even without an expression: %#', (pack) => {
    expect(contentOf(pack).program.isUsed).toBe(true);
  });

  it('changes nothing of how plain content plays', () => {
    const weapons = [
      gun('gun', { cooldown: 0.3, critChance: 30, splash: 120, knockback: 9, lifeSteal: 20 }),
      gun('torch', {
        trajectory: 'pierce',
        burn: { percent: 50, seconds: 1 },
        slow: { percent: 30, seconds: 1 },
      }),
    ];
    const enemies = [0, 1, 2, 3].map((n) =>
      target({ row: n % 2, x: 150 + 40 * n, speed: 60, damage: 9 }),
    );
    const [plain, scripted] = [[], [{ id: 'unused', name: 'Unused', show: false }]].map(
      (variables) =>
        drill({ pack: { weapons, variables }, bay: [at(0, 0), at(1, 0, 'torch')], enemies }).wait(
          8,
        ),
    );
    expect(scripted.content.program.isUsed).toBe(true);
    expect(scripted.events).toEqual(plain.events);
  });

  it('ends a loop of firings in a fault', () => {
    const weapons = [gun('gun', { hooks: [on('fired', { type: 'fire', target: 'this' })] })];
    expect(() => drill({ pack: { weapons }, bay: [at(0, 0)] }).wait(1)).toThrow(ContentFault);
  });

  it('faults in the view on a price that cannot be worked out, so that a session refuses the action', () => {
    const play = run({
      pack: modifying({ of: 'rerollPrice', add: '1 / (1 - rerolls)' }),
      ...holding,
    });
    expect(() => play.act({ type: 'reroll' }).game.view()).toThrow(ContentFault);
  });
});

describe('a status', () => {
  const statuses = [
    {
      id: 'frail',
      name: 'Frail',
      max: 3,
      seconds: 1.8,
      modifiers: [{ of: 'damageTaken', add: 'stacks' }],
    },
    { id: 'vow', name: 'Vow', lasts: 'run' },
    { id: 'mood', name: 'Mood' },
  ] as const;

  it('stops at its max, runs out, and is kept by saves and clones', () => {
    const give = { type: 'applyStatus', status: 'frail', stacks: 5, target: 'everyone' } as const;
    const play = drill({
      pack: { statuses, ...atStart(give) },
      bay: [at(0, 0)],
      enemies: [target()],
    });
    expect(play.wait(1.5).view.badges).toEqual([{ section: 'statuses', id: 't:frail', value: 3 }]);
    expectSameFuture(play, 60);
    expect(play.hits).toEqual([13, 10]);
    expect(play.view.badges).toBeUndefined();
  });

  it('outlasts a wave only if it says so', () => {
    const gains = ['vow', 'mood'].map((status): Effect => ({ type: 'applyStatus', status }));
    const play = run({ pack: { statuses, ...atStart(...gains) }, ...holding }).fight();
    expect(play.view.badges).toEqual([{ section: 'statuses', id: 't:vow', value: 1 }]);
  });

  it('can be taken in part, or by a filter', () => {
    const pack = atStart(
      { type: 'removeStatus', status: 'vow', stacks: 2 },
      { type: 'removeStatus', status: "where(self.statuses, it != 'vow')" },
    );
    const play = drill({ pack: { statuses, ...pack }, statuses: { vow: 5, mood: 2, frail: 1 } });
    expect(play.view.badges).toEqual([{ section: 'statuses', id: 't:vow', value: 3 }]);
  });
});

describe('an enemy', () => {
  it('acts on its own death, and such deaths chain', () => {
    const hooks = [on('died', { type: 'damage', amount: 10, target: 'first(allies)' })];
    const enemies = [100, 200, 300].map((x) => ({ id: 'bomb', row: 0, x }));
    const play = drill({
      pack: { enemies: [troll('bomb', { hp: 10, hooks })] },
      bay: [at(0, 0)],
      enemies,
    });
    expect(play.wait(1.2).view.kills).toBe(3);
    expect(plainText(describeEnemy(play.content.enemies.all[0]!, 'en')[0]!.text)).toMatch(
      /^When it dies, /,
    );
  });

  it('is still one of the enemies for its last events and numbers, but is not counted', () => {
    const hooks: Hook[] = (['died', 'hpLost', 'reachedLine'] as const).map((event) => ({
      ...on(event, { type: 'gold', amount: '10 + count(enemies)' }),
      for: 'enemies',
    }));
    const items = [item('it', { hooks, modifiers: [{ of: 'damage', add: 5, for: 'foes' }] })];
    const enemies = [target({ hp: 1 }), target({ row: 1, speed: 60, damage: 1 })];
    const { view } = drill({ pack: { items }, bay: [at(0, 0)], enemies }).wait(2);
    expect(view).toMatchObject({ gold: 32, hp: 94 });
  });

  it('counts for itself', () => {
    const effects: Effect[] = [
      { type: 'once', effects: [{ type: 'damage', amount: 3, target: 'player' }] },
    ];
    const pack = { enemies: [troll('it', { hooks: [{ seconds: 1, effects }] })] };
    const enemies = [0, 1].map((row) => ({ id: 'it', row, x: 100 }));
    expect(drill({ pack, enemies }).wait(3).view.hp).toBe(94);
  });

  it('stands still while it is stunned', () => {
    const pack = atStart({ type: 'stun', seconds: 1, target: 'all' });
    const play = drill({ pack, enemies: [target({ x: 500, speed: 60 })] }).wait(0.5);
    expectSameFuture(play, 90);
    expect(play.enemy.x).toBeCloseTo(440);
  });

  it('comes in the numbers that modifiers set as the wave began, through a save too', () => {
    const pack = {
      ...modifying({ of: 'enemyCount', multiply: 'if(time == 0, 1.5, 9)' }),
      enemies: [troll('imp')],
      waves: [wave(1, { seconds: 4, spawns: [{ enemy: 'imp', count: 4 }] })],
    };
    const play = run({ pack, ...holding });
    expect(play.view.coming).toEqual([{ id: 't:imp', count: 6 }]);
    expectSameFuture(play.act({ type: 'startWave' }).wait(0.5), 150);
    expect(play.enemies).toHaveLength(6);
  });

  it('leaves drops, which are picked up when the wave ends at the latest', () => {
    const drops = [
      { id: 'coin', name: 'Coin', chance: 100, effects: [{ type: 'gold', amount: 7 }] },
    ] as const;
    const enemies = [target({ x: 800, hp: 1 })];
    const play = drill({
      pack: { drops },
      shop: { waves: 2 },
      seconds: 2,
      bay: [at(0, 0)],
      enemies,
    });
    play.act({ type: 'startWave' }).wait(1.5);
    expect(live(play.game.frame().drops).map(({ definition }) => definition?.id)).toEqual([
      't:coin',
    ]);
    expectSameFuture(play, 30);
    expect(play.view).toMatchObject({ phase: 'shop', gold: 7 });
  });
});

describe('a piece', () => {
  it('keeps its variables through a merge and a change of tier', () => {
    const raise: Effect = { type: 'changePiece', target: 'this', tiers: 1 };
    const hooks = [
      on('waveStart', { type: 'change', variable: 'age', add: 4 }),
      on('merged', raise),
    ];
    const variables = [{ id: 'age', name: 'Age', owner: 'piece' }] as const;
    const play = drill({
      pack: { variables, weapons: [gun('gun', { hooks })] },
      bay: [at(0, 0), at(1, 0)],
    });
    expect(play.move(0, { row: 1, col: 0 }).view.build.pieces).toMatchObject([
      { tier: 3, badges: [{ value: 4 }] },
    ]);
  });

  it.each([
    [{ of: 'attackSpeed', add: 'if(piece.lane == 1, 100, 0)' }, [0, 1, 1]],
    [{ of: 'attackSpeed', add: 100, for: 'last(pieces)' }, [0, 1, 1]],
    [{ of: 'attackSpeed', add: '50 * count(pieces)' }, [0, 0, 1, 1]],
    [{ of: 'cooldown', set: 0.5, when: 'piece.lane == 0' }, [0, 0, 1]],
    [{ of: 'canFire', set: 0, when: 'piece.lane == 0' }, [1]],
  ])('fires as often as %o has it', (modifier, lanes) => {
    const play = drill({ pack: modifying(modifier), bay: [at(0, 0), at(1, 0)] }).wait(1);
    expect(
      play
        .told('fired')
        .map(({ lane }) => lane)
        .sort(),
    ).toEqual(lanes);
  });

  it('can use itself up', () => {
    const weapons = [gun('gun', { hooks: [on('fired', { type: 'removePiece', target: 'this' })] })];
    const play = drill({ pack: { weapons }, bay: [at(0, 0)], enemies: [target()] }).wait(3);
    expect([play.hits, play.view.build.pieces]).toEqual([[10], []]);
  });

  it('is inert for a time, auras and all', () => {
    const weapons = [
      gun('gun'),
      support('fan', { auras: [{ area: 'row', boost: 'damagePercent', add: 50 }] }),
    ];
    const pack = { weapons, ...atStart({ type: 'disable', target: 'last(pieces)', seconds: 1.5 }) };
    const play = drill({ pack, bay: [at(0, 0), at(0, 1, 'fan')], enemies: [target()] }).wait(1);
    expectSameFuture(play, 90);
    expect(play.hits).toEqual([10, 15]);
  });

  it("takes the player's modifiers once, and its own alone", () => {
    const pack = {
      ...modifying({ of: 'damagePercent', add: 10 }),
      weapons: [gun('gun'), gun('big', { modifiers: [{ of: 'damagePercent', add: 40 }] })],
    };
    const { pieces, stats } = drill({ pack, bay: [at(0, 0), at(1, 0, 'big')] }).view.build;
    expect([stats.damagePercent.total, ...pieces.map(({ damage }) => damage)]).toEqual([
      10, 11, 15,
    ]);
  });
});

describe('a shop with free rerolls', () => {
  const pack = { weapons: [gun('gun'), gun('long', { shape: ['##'], damage: 50 })] };

  it('does not keep the greedy bot for ever', () => {
    const play = run({
      pack: { ...pack, ...modifying({ of: 'rerollPrice', set: 0 }) },
      ...holding,
    });
    const seat = new Seat(play.game, 1);
    for (let step = 0; step < 500 && play.view.phase === 'shop'; step++)
      play.act(seat.ask(greedyBot));
    expect(play.view.phase).toBe('wave');
    expect(play.view.build.pieces.map(({ id }) => id)).toContain('t:long');
  });
});

describe('the shop', () => {
  it('never offers what is not for sale, unless an effect does', () => {
    const offer: Effect = { type: 'offer', weapon: 'secret', price: 3 };
    const pack = {
      weapons: [gun('gun'), gun('secret', { inShop: false }), gun('banned')],
      items: [
        item('it', {
          inShop: false,
          hooks: [on('shopOpened', offer)],
          modifiers: [
            { of: 'offers', add: 4 },
            { of: 'offerWeight', set: 0, when: "weapon == 'banned'" },
          ],
        }),
      ],
    };
    const { offers } = run({ pack, ...holding }).view.shop!;
    expect(offers.map((each) => each?.ammo?.id)).toEqual([...Array(9).fill('t:gun'), 't:secret']);
    expect(offers.at(-1)?.price).toBe(3);
  });

  it('lets a piece hear of its own sale', () => {
    const weapons = [gun('gun', { hooks: [on('sold', { type: 'gold', amount: 'amount' })] })];
    const play = run({ pack: { weapons }, hero: { gold: 0, bay: [at(0, 0), at(1, 0)] } });
    expect(play.act({ type: 'sell', piece: 0 }).view.gold).toBe(10);
  });
});
