import { describe, expect, it } from 'vitest';
import { apply, block, damage, draw, gain, heal } from '../src/authoring/index.ts';
import type { Effect, EnemyData } from '../src/authoring/index.ts';
import { TRIGGERS } from '../src/battle/triggers.ts';
import { loadContent } from '../src/index.ts';
import { card, on, relic, status, testPack, type Body, type Hook } from './stage.ts';
import { room, trip } from './trip.ts';

function problems(pack: Body): string[] {
  const [loaded] = loadContent([testPack(pack)]).packs;
  return loaded!.ineffective.map(({ path, message }) => `${path}: ${message}`);
}

const enemy = (more: Partial<EnemyData>): Body => ({
  enemies: [{ id: 'imp', name: 'Imp', hp: 9, moves: {}, ...more }],
});
const moving = (...effects: Effect[]) => enemy({ moves: { go: { effects } } });
const hooked = (trigger: Hook['on'], ...effects: Effect[]): Body => ({
  relics: [relic('charm', on(trigger, ...effects))],
});
const roomWith = (...effects: Effect[]): Body => ({ rooms: [room('den', effects)] });
const watchful = status('watchful', { hooks: [on('cardPlayed', block(1))] });
const once: Effect = { type: 'once', effects: [heal(1)] };

describe('a hook is reported exactly if its trigger never reaches its owner', () => {
  const hooks = Object.keys(TRIGGERS).map((trigger) => on(trigger, { type: 'count', by: 1 }));
  const recover: Effect[] = [
    { type: 'loseHp', amount: 1 },
    heal(1),
    gain('mark', 1),
    gain('mark', -1),
  ];
  const all: Effect[] = [
    ...[block(1), apply('hex', 1, 'allOpponents'), damage(2, { target: 'allOpponents' })],
    ...(['discard', 'exhaust'] as const).map((to): Effect => ({
      type: 'chooseCards',
      pick: 'chance',
      effects: [{ type: 'moveCard', to }],
    })),
    { type: 'gold', amount: 1 },
    { type: 'gainCard', card: 'blank' },
    { type: 'gainPotion', potion: 'water' },
    {
      type: 'once',
      effects: [
        ...recover,
        { type: 'energy', amount: 1 },
        { type: 'addToken', token: 'orb' },
        { type: 'fireToken' },
        { type: 'gainRelic', relic: 'bead' },
        { type: 'gold', amount: -1 },
        { type: 'addCard', card: 'keeper', effects: [{ type: 'upgradeCard' }] },
        { type: 'gainCard', card: 'blank' },
        { type: 'removeCard', target: 'results' },
      ],
    },
  ];
  const call: Effect = {
    type: 'if',
    when: 'turn == 1',
    effects: [{ type: 'summon', enemy: 'imp' }],
  };
  const imp = {
    hp: 6,
    moves: { go: { effects: [block(1), damage(3), apply('hex', 1), ...recover, call] } },
  };

  /** A run in which every trigger fires, with one hook on the player and on an enemy. */
  function owners(hook: Hook): string[] {
    const pack: Body = {
      cards: [
        card('all', all, { innate: true }),
        card('keeper', [], { retain: true, upgrade: {} }),
      ],
      tokens: [{ id: 'orb', name: 'Orb' }],
      statuses: [status('hex', { positive: false })],
      potions: [
        { id: 'water', name: 'Water', effects: [] },
        { id: 'brine', name: 'Brine', effects: [{ type: 'moveCard', target: 'hand' }] },
      ],
      relics: [relic('charm', hook), relic('bead')],
      enemies: [{ id: 'imp', name: 'Imp', ...imp, hooks: [hook] }],
    };
    const hero = { deck: ['all', 'blank', 'blank', 'blank'], relics: ['charm'] };
    const run = trip(
      [
        [
          { type: 'rewardPotion', potion: 'brine' },
          { type: 'fight', enemies: ['imp', 'rat'] },
        ],
      ],
      { pack, hero },
    );
    const events = [...run.events];
    run.run.listen((event) => events.push(event));
    run.run.apply({ type: 'take', offer: 0 });
    run.run.apply({ type: 'leave' });
    for (let taken = 0; run.view.stage === 'battle' && taken < 300; taken++) {
      const { hand, potions } = run.view.battle;
      const uid = hand.find(({ id }) => id === 't:all')?.uid;
      run.run.apply(
        potions.length > 0
          ? { type: 'drink', potion: 0 }
          : uid === undefined
            ? { type: 'endTurn' }
            : { type: 'play', card: uid },
      );
    }
    return events.flatMap((event) => (event.type === 'hookRan' ? event.cause.section : []));
  }

  it.each(hooks)('$on', (hook) => {
    const ran = owners(hook);
    expect({
      relics: problems({ relics: [relic('charm', hook)] }).length === 0,
      enemies: problems(enemy({ hooks: [hook] })).length === 0,
    }).toEqual({ relics: ran.includes('relics'), enemies: ran.includes('enemies') });
  });
});

it.each<[string, Body]>([
  ['hooks[0].on: This hook never runs: "cardPlayed"', enemy({ hooks: watchful.hooks })],
  ['modifiers[0].of: This modifier does nothing', enemy({ modifiers: [{ of: 'draw', add: 1 }] })],
  [
    't:watchful does nothing for an enemy',
    { statuses: [watchful], ...enemy({ statuses: { watchful: 1 } }) },
  ],
  [
    't:watchful does nothing for an enemy',
    { statuses: [watchful], cards: [card('it', [apply('watchful', 1)])] },
  ],
  ['effects[0]: "flee" does nothing', { cards: [card('it', [{ type: 'flee' }])] }],
  ['whenDrawn[0]: "damage" does nothing', { cards: [card('it', [], { whenDrawn: [damage(1)] })] }],
  ['effects: These effects never run', { cards: [card('it', [heal(1)], { unplayable: true })] }],
  ['"damage" does nothing here: its target', hooked('turnStart', damage(1))],
  ['"status" does nothing here: its target', hooked('enemyKilled', apply('mark', 1))],
  ['"status" does nothing here: it ends', hooked('battleEnd', gain('mark', 1))],
  ['"upgradeCard" does nothing', hooked('turnStart', { type: 'upgradeCard' })],
  ['"block" does nothing', hooked('roomEntered', block(1))],
  ['"amount" is always 0', hooked('turnStart', heal({ value: 'amount' }))],
  ['"every" does nothing', hooked('turnEnd', { type: 'every', n: 2, per: 'turn', effects: [] })],
  ['effects[1]: This "once" shares', hooked('turnEnd', once, once)],
  ['"draw" does nothing', { relics: [{ id: 'charm', name: 'Charm', pickup: [draw(1)] }] }],
  ['"chooseCards" does nothing', roomWith({ type: 'chooseCards', effects: [] })],
  ['victory[0]: "block"', { cards: [card('it', [{ type: 'fight', victory: [block(1)] }])] }],
  [
    'options[0].effects[0]: "count"',
    roomWith({ type: 'choose', options: [{ label: 'a', effects: [{ type: 'count', by: 1 }] }] }),
  ],
  ['"energy" does nothing', moving({ type: 'energy', amount: -1 })],
  ['"setMove" does nothing', moving({ type: 'setMove', move: 'go' })],
  [
    'behaviour[1]: This rule is never',
    enemy({
      moves: { a: { effects: [] } },
      behaviour: [
        { type: 'cycle', moves: ['a'] },
        { type: 'cycle', moves: ['a'] },
      ],
    }),
  ],
  ['"fades" does nothing', { statuses: [status('odd', { fades: true })] }],
])('reports %s', (message, pack) => {
  expect(problems(pack)).toContainEqual(expect.stringContaining(message));
});

it.each<Body>([
  { statuses: [watchful], ...moving(apply('watchful', 1)) },
  { statuses: [status('shy', { hooks: [on('hpLost', { type: 'flee' })] })] },
  { cards: [card('it', [heal(1)], { unplayable: true, upgrade: { unplayable: false } })] },
  roomWith(gain('mark', 1), {
    type: 'chooseCards',
    from: 'deck',
    effects: [{ type: 'upgradeCard' }],
  }),
  hooked('battleStart', { type: 'every', n: 2, effects: [damage(1, { target: 'allOpponents' })] }),
  {
    relics: [{ id: 'charm', name: 'Charm', pickup: [draw(1)] }],
    cards: [card('it', [{ type: 'gainRelic', relic: 'charm' }])],
  },
])('has nothing against what can act (%#)', (pack) => {
  expect(problems(pack)).toEqual([]);
});
