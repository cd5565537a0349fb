import { describe, expect, it } from 'vitest';
import { block, damage, gain, type Effect, type PotionData } from '../src/authoring/index.ts';
import { loadScenarios } from '../src/index.ts';
import { card, copies, on, relic, stage, type Body, type Staging } from './stage.ts';

const potions: PotionData[] = [{ id: 'acid', name: 'Acid', effects: [damage(7), block(2)] }];
const pack: Body = {
  potions,
  cards: [card('gem', [], { rarity: 'rare' })],
  relics: [
    { ...relic('heirloom'), rarity: 'starter' },
    { ...relic('ring', on('cardPlayed', block(1))), pickup: [{ type: 'gold', amount: 5 }] },
  ],
  characters: [{ id: 'hero', name: 'Hero', deck: [] }],
};

function after(effects: Effect[], player: Staging['player'] = {}) {
  const start = { hp: 70, gold: 20, relics: [], ...player };
  return stage({ it: effects, pack, draw: ['it'], player: start }).play();
}

describe('what outlasts a battle', () => {
  it.each<[Effect, object]>([
    [{ type: 'gold', amount: 5 }, { gold: 25 }],
    [{ type: 'gold', amount: -99 }, { gold: 0 }],
    [{ type: 'gold', amount: Number.MAX_SAFE_INTEGER }, { gold: Number.MAX_SAFE_INTEGER }],
    [
      { type: 'maxHp', amount: 5 },
      { hp: 75, maxHp: 85 },
    ],
    [
      { type: 'maxHp', amount: -5 },
      { hp: 70, maxHp: 75 },
    ],
    [
      { type: 'maxHp', amount: -999 },
      { hp: 1, maxHp: 1 },
    ],
    [{ type: 'gainPotion' }, { potions: ['t:acid'] }],
    [{ type: 'gainRelic' }, { relics: [{ id: 't:ring' }], gold: 25 }],
    [{ type: 'gainRelic', rarity: 'starter' }, { relics: [{ id: 't:heirloom' }] }],
    [{ type: 'gainRelic', rarity: 'boss' }, { relics: [] }],
  ])('after %j is %j', (effect, player) => {
    expect(after([effect]).battle.handBack().player).toMatchObject(player);
  });

  it.each<[Effect, string[]]>([
    [{ type: 'gainCard', card: 'blank' }, ['t:it', 't:blank']],
    [{ type: 'gainCard', rarity: 'rare' }, ['t:it', 't:gem']],
    [{ type: 'removeCard' }, []],
  ])('after %j is the deck %j', (effect, deck) => {
    expect(
      after([effect])
        .battle.handBack()
        .deck.map(({ id }) => id),
    ).toEqual(deck);
  });

  it('includes whose cards random ones are', () => {
    expect(after([], { character: 'hero' }).battle.handBack().player.character).toBe('t:hero');
  });

  it('is never the same card after a transformation', () => {
    const decks = Array.from(
      { length: 20 },
      (_, seed) =>
        stage({ it: [{ type: 'transformCard' }], seed })
          .play()
          .battle.handBack().deck,
    );
    expect(new Set(decks.map((deck) => deck.map(({ id }) => id).join()))).toEqual(
      new Set(['t:blank']),
    );
  });

  it('leaves out run commands, which a lone battle ignores', () => {
    const fight = after([{ type: 'rewardGold', min: 5, max: 5 }, { type: 'fight' }]);
    expect(fight.view).toMatchObject({ gold: 20, outcome: 'ongoing' });
  });
});

describe('a relic', () => {
  it('is picked up once, and then answers before older statuses', () => {
    const fight = after(copies<Effect>(2, { type: 'gainRelic', relic: 'ring' }));
    expect([fight.view.gold, fight.hooks]).toEqual([25, ['ring']]);
  });

  it('that is lost at random is never a starter, and answers no more', () => {
    const fight = after(copies<Effect>(2, { type: 'loseRelic' }), { relics: ['heirloom', 'ring'] });
    expect([fight.view.relics.map(({ id }) => id), fight.hooks]).toEqual([['t:heirloom'], []]);
  });
});

describe('a potion', () => {
  const holding = () =>
    stage({
      pack: { potions, relics: [relic('r', on('potionUsed', gain('mark', 1)))] },
      player: { potions: ['acid'], statuses: { might: 5, agile: 5 } },
      enemies: [{ hp: 50 }, { hp: 50, statuses: { thorns: 3 } }],
    });

  it('is free, skips modifiers, is no attack, and is gone afterwards', () => {
    const fight = holding().act({ type: 'drink', potion: 0, target: 1 });
    expect(fight.view).toMatchObject({ energy: 3, potions: [], player: { hp: 80, block: 2 } });
    expect([fight.enemyHp, fight.statuses().mark]).toEqual([[50, 43], 1]);
  });

  it('is listed once for each target, and refused without one', () => {
    const { battle } = holding();
    expect(battle.actions().filter(({ type }) => type === 'drink')).toHaveLength(2);
    expect(battle.apply({ type: 'drink', potion: 0 })).toMatchObject({ code: 'invalidTarget' });
    expect(battle.apply({ type: 'drink', potion: 1, target: 0 })).toMatchObject({
      code: 'noSuchPotion',
    });
  });

  it('does not fit a full belt, and can be lost', () => {
    expect(
      after(copies<Effect>(5, { type: 'gainPotion', potion: 'acid' })).view.potions,
    ).toHaveLength(3);
    expect(
      after([{ type: 'losePotion' }], { potions: ['acid', 'acid'] }).view.potions,
    ).toHaveLength(1);
  });

  it('can be drunk in a scenario', () => {
    const [scenario] = loadScenarios(holding().content, {
      game: 'cards',
      player: { potions: ['acid'] },
      enemies: [{ hp: 50 }],
      actions: [{ drink: 'acid' }, { drink: 'acid' }],
    });
    expect(scenario?.run()).toMatchObject({
      enemies: [{ hp: 43 }],
      error: { code: 'noSuchPotion' },
    });
  });
});
