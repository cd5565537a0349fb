import { ContentFault, InputError, plainText } from '@game/kernel';
import { expect, test } from 'vitest';
import { block, damage, draw, gain, type Effect } from '../src/authoring/index.ts';
import { battleEngine } from '../src/index.ts';
import { card, copies, on, relic, stage, status, thrown } from './stage.ts';

const hitter = (amount: number) => ({ hp: 50, moves: [[damage(amount)]] });
const orb = { id: 'orb', name: 'orb', effects: [block(1)] };

test('a pack with none of the language adds nothing to a save or a view', () => {
  const fight = stage({ it: [damage(1)] })
    .play()
    .endTurn();
  expect(JSON.stringify([fight.battle.serialize(), fight.view])).not.toMatch(
    /runtime|extras|aside|resolving|badges|tokens/,
  );
});

test('a card shows the number that its expression comes to, and asks for a target only if it names one', () => {
  const fight = stage({
    it: [{ type: 'block', amount: 'target.hp / 10' }],
    pack: {
      cards: [
        card('drain', [
          { type: 'damage', amount: 4, target: 'foes' },
          { type: 'heal', amount: 'result' },
        ]),
      ],
    },
    enemies: [{ hp: 50 }, { hp: 3 }],
  });
  expect(fight.view.hand.map(({ needsTarget }) => needsTarget)).toEqual([true, false]);
  expect(fight.text('it', 0)).toContain('(5)');
  expect(fight.text('it')).not.toMatch(/\(\d+\)/);
  expect(fight.text('drain')).toContain('(7)');
});

test('an intent follows hooks before events, and is a worst case where one has a chance', () => {
  const intent = (chance: number) =>
    stage({
      pack: { relics: [relic('dodge', { before: 'damageTaken', chance, amount: 'amount / 2' })] },
      enemies: [hitter(10)],
    }).view.enemies[0]!.intent;
  expect(intent(100)).toMatchObject({ total: 5, uncertain: false });
  expect(intent(50)).toMatchObject({ total: 10, uncertain: true });
});

test('an enemy whose move is cancelled says so, and does not move', () => {
  const fight = stage({
    pack: { relics: [relic('stun', { before: 'moveMade', for: 'foes', cancel: true })] },
    enemies: [hitter(10)],
  });
  expect(plainText(fight.battle.describeIntent(0, 'en'))).toBe('It will not move.');
  expect(fight.endTurn().view.player.hp).toBe(80);
});

test('a hit can be redirected', () => {
  const fight = stage({
    it: [damage(5)],
    pack: {
      statuses: [
        status('cover', { hooks: [{ before: 'damageTaken', for: 'allies', redirect: 'self' }] }),
      ],
    },
    enemies: [{ hp: 50 }, { hp: 50, statuses: { cover: 1 } }],
  });
  expect(fight.play().enemyHp).toEqual([50, 45]);
});

test('the last enemy can split as it dies', () => {
  const half = { type: 'summon', enemy: 'half' } as const;
  const enemies = [
    { id: 'whole', name: 'whole', hp: 5, moves: {}, hooks: [on('died', half, half)] },
    { id: 'half', name: 'half', hp: 2, moves: {} },
  ];
  const fight = stage({ it: [damage(5)], pack: { enemies }, enemies: [{ id: 'whole' }] }).play();
  expect([fight.view.outcome, fight.enemyHp]).toEqual(['ongoing', [0, 2, 2]]);
});

test('what a dead enemy was granted ends with it', () => {
  const aura: Effect = {
    type: 'grant',
    to: 'target',
    modifiers: [{ of: 'cardCost', for: 'player', add: 1 }],
  };
  const fight = stage({
    it: [aura],
    pack: { cards: [card('kill', [damage(50)]), card('spare', [])] },
    enemies: copies(2, { hp: 50 }),
  });
  expect(fight.play().view.hand.map(({ cost }) => cost)).toEqual([1, 1]);
  expect(fight.play('kill').view.hand.map(({ cost }) => cost)).toEqual([0]);
});

test('no expression tells the order of the draw pile', () => {
  const cards = [1, 2].map((cost) => card(`c${cost}`, [], { cost }));
  const blockWith = (...rest: string[]) =>
    stage({
      it: [{ type: 'block', amount: 'first(draw).cost' }],
      pack: { cards },
      draw: ['it', ...copies(4, 'blank'), ...rest],
    }).play().view.player.block;
  expect(blockWith('c1', 'c2')).toBe(blockWith('c2', 'c1'));
});

test('a discovery can be saved while it waits, and leaves no other card behind', () => {
  const cards = ['a', 'b', 'c'].map((id) => card(id, [], { tags: ['found'], rarity: 'special' }));
  const fight = stage({
    it: [{ type: 'discover', pool: 'all', where: "it.has('found')", optional: true }],
    pack: { cards },
    draw: ['it'],
  }).play();
  expect(fight.view.choice?.cards?.map(({ id }) => id).sort()).toEqual(['t:a', 't:b', 't:c']);
  const restored = battleEngine(fight.content).restore(
    JSON.parse(JSON.stringify(fight.battle.serialize())),
  );
  restored.apply({ type: 'done' });
  expect(restored.serialize()).toMatchObject({ deck: { cards: [{ id: 't:it' }], hand: [] } });
  expect(fight.choose('b').pile('hand')).toEqual(['b']);
});

test('a card that an effect plays can stop for a choice and be saved', () => {
  const inner = card('inner', [{ type: 'chooseCards', effects: [{ type: 'moveCard' }] }]);
  const fight = stage({
    it: [{ type: 'chooseCards', top: 1, pick: 'all', effects: [{ type: 'playCard' }] }],
    pack: { cards: [inner] },
    draw: ['it', ...copies(4, 'blank'), 'inner'],
  }).play();
  const restored = battleEngine(fight.content).restore(
    JSON.parse(JSON.stringify(fight.battle.serialize())),
  );
  restored.apply({ type: 'choose', option: fight.uid('blank') });
  expect(restored.view().discard.map(({ id }) => id)).toEqual(['t:blank', 't:inner', 't:it']);
});

test('potions and stacks given have modifiers, which their text shows', () => {
  const modifiers = [
    { of: 'potionStrength', multiply: 2 },
    { of: 'stacksGiven', add: 1, when: "status == 'mark'" },
  ];
  const fight = stage({
    pack: {
      relics: [{ id: 'bark', name: 'bark', modifiers }],
      potions: [{ id: 'brew', name: 'brew', effects: [block(4), gain('mark', 2)] }],
    },
    player: { potions: ['brew'] },
  });
  expect(plainText(fight.battle.describePotion(0, 'en'))).toBe('Gain 8 Block. Gain 5 Mark.');
  fight.act({ type: 'drink', potion: 0 });
  expect([fight.view.player.block, fight.statuses()]).toEqual([8, { mark: 5 }]);
});

test('an emptied hand is heard once', () => {
  const fight = stage({
    it: [],
    pack: { relics: [relic('top', on('handEmptied', block(1), draw(1)))] },
  }).play();
  expect([fight.view.player.block, fight.pile('hand')]).toEqual([1, ['it']]);
});

test('the view has the row of tokens, and the variables of each', () => {
  const fight = stage({
    it: [
      { type: 'addToken', token: 'orb', count: 2 },
      { type: 'change', variable: 'heat', add: 4, target: 'last(tokens)' },
    ],
    pack: { tokens: [orb], variables: [{ id: 'heat', name: 'heat', owner: 'token' }] },
  }).play();
  expect(fight.view.player).toMatchObject({
    tokenSlots: 3,
    tokens: [{ id: 't:orb' }, { id: 't:orb', badges: [{ id: 't:heat', value: 4 }] }],
  });
});

test.each<[string, Effect, ReturnType<typeof on>]>([
  ['a card that plays itself', block(1), on('cardPlayed', { type: 'playCard' })],
  [
    'a row that refills itself',
    { type: 'addToken', token: 'orb', count: 4 },
    on('tokenFired', { type: 'addToken', token: 'orb' }),
  ],
  [
    'turns that end themselves',
    { type: 'endTurn' },
    { ...on('turnStart', { type: 'endTurn' }), when: 'turn > 1' },
  ],
])('%s ends in a named fault', (_name, effect, hook) => {
  const fight = stage({ it: [effect], pack: { tokens: [orb], relics: [relic('loop', hook)] } });
  expect(thrown(ContentFault, () => fight.play()).code).toBe('runawayEffects');
});

test('an option that a room does not have is an error at load', () => {
  const rooms = [
    {
      id: 'camp',
      name: 'camp',
      effects: [{ type: 'choose', options: [{ label: 'Sleep' }] }] as Effect[],
    },
  ];
  const relics = [
    { id: 'cup', name: 'cup', optionChanges: [{ room: 'camp', option: 'Slep', bar: true }] },
  ];
  expect(thrown(InputError, () => stage({ pack: { rooms, relics } })).message).toMatch(
    /has no option "Slep"[^]*Sleep/,
  );
});
