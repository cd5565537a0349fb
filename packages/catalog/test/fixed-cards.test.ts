import { loadScenarios, type Scenario } from '@game/battle-engine';
import { bareName, localize } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { stock } from './helpers.ts';

const { content } = stock;

function play(card: string, more: Partial<Scenario> = {}) {
  const draw = [card, ...Array<string>(9).fill('ash')];
  return loadScenarios(content, {
    draw,
    enemies: [{ hp: 50 }],
    actions: [{ play: card }],
    ...more,
  })[0]!.run();
}

describe('the fixed cards', () => {
  it.each([
    ['strike', 1, 6, 0, 0, {}],
    ['strike+', 1, 9, 0, 0, {}],
    ['defend', 1, 0, 5, 0, {}],
    ['defend+', 1, 0, 8, 0, {}],
    ['bash', 2, 8, 0, 0, { 'cards:vulnerable': 2 }],
    ['bash+', 2, 10, 0, 0, { 'cards:vulnerable': 3 }],
    ['pommel_strike', 1, 9, 0, 1, {}],
    ['shrug_it_off', 1, 0, 8, 1, {}],
    ['clothesline', 2, 12, 0, 0, { 'cards:weak': 2 }],
  ])(
    '%s costs %i, deals %i, blocks %i and draws %i',
    (card, cost, damage, block, drawn, statuses) => {
      const { energy, enemies, player, hand } = play(card);
      expect([
        3 - energy,
        50 - enemies[0]!.hp,
        player.block,
        hand.length - 4,
        enemies[0]?.statuses,
      ]).toEqual([cost, damage, block, drawn, statuses]);
    },
  );

  it('inflame is a power that gives 2 Strength for 1', () => {
    expect(play('inflame')).toMatchObject({
      energy: 2,
      player: { statuses: { 'cards:strength': 2 } },
      discard: [],
      exhaust: [],
    });
  });

  it('make up the deck of the Ironclad', () => {
    const { deck, relics, gold } = content.characters.get('cards:ironclad');
    expect(
      deck
        .map(({ id }) => bareName(id))
        .sort()
        .join(' '),
    ).toBe(
      'bash clothesline defend defend defend defend inflame pommel_strike shrug_it_off strike strike strike strike',
    );
    expect([relics.map(({ id }) => id), gold]).toEqual([['cards:burning_blood'], 99]);
    expect(deck.filter(({ upgrade }) => !upgrade)).toEqual([]);
  });
});

describe('the fixed statuses', () => {
  it.each([
    ['vulnerable', '易伤', 'roundEnd', false],
    ['weak', '虚弱', 'roundEnd', false],
    ['frail', '脆弱', 'roundEnd', false],
    ['strength', '力量', 'never', true],
    ['dexterity', '敏捷', 'never', true],
    ['poison', '中毒', 'turnEnd', false],
  ])('%s is %s and decays at %s', (id, zh, decay, positive) => {
    expect(content.statuses.get(`cards:${id}`)).toMatchObject({
      name: { zh },
      decay,
      positive,
      allowNegative: false,
    });
  });

  it('change attacks and block by their numbers', () => {
    const hit = (mine: object, theirs: object = {}) =>
      50 -
      play('clothesline', {
        player: { statuses: { ...mine } },
        enemies: [{ hp: 50, statuses: { ...theirs } }],
      }).enemies[0]!.hp;
    const guard = (mine: object) =>
      play('defend+', { player: { statuses: { ...mine } } }).player.block;
    expect([hit({}, { vulnerable: 2 }), hit({ weak: 2 }), hit({ strength: 2 })]).toEqual([
      18, 9, 14,
    ]);
    expect([guard({ frail: 2 }), guard({ dexterity: 2 })]).toEqual([6, 10]);
  });

  it('poison takes its stacks at turn end, through block', () => {
    const { player } = play('defend', {
      player: { statuses: { poison: 3 } },
      actions: [{ play: 'defend' }, 'endTurn', 'endTurn'],
    });
    expect(player).toMatchObject({ hp: 75, statuses: { 'cards:poison': 1 } });
  });
});

describe('the fixed relics', () => {
  it('Burning Blood heals 6 after a won battle, and only then', () => {
    const player = { hp: 50, relics: ['burning_blood'] };
    expect([
      play('strike', { player, enemies: [{ hp: 6 }] }).player.hp,
      play('strike', { player }).player.hp,
    ]).toEqual([56, 50]);
  });

  it('Vajra gives 1 Strength, and the Lantern 1 energy on turn 1', () => {
    const player = { relics: ['vajra', 'lantern'] };
    expect(play('ash', { player, actions: [] }).energy).toBe(4);
    expect(play('ash', { player, actions: ['endTurn'] })).toMatchObject({
      energy: 3,
      player: { statuses: { 'cards:strength': 1 } },
    });
  });

  it('have their names, icons and rarities', () => {
    const shown = ['burning_blood', 'vajra', 'lantern'].map((id) =>
      content.relics.get(`cards:${id}`),
    );
    expect(
      shown.map(({ icon, name, rarity }) => `${icon} ${localize(name, 'zh')} ${rarity}`),
    ).toEqual(['🔥 燃烧之血 starter', '💎 金刚杵 common', '🏮 灯笼 common']);
  });
});
