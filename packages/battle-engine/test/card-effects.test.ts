import { describe, expect, it } from 'vitest';
import { block, damage, type Effect } from '../src/authoring/index.ts';
import type { BattleOptions } from '../src/index.ts';
import { card, copies, on, relic, stage } from './stage.ts';

const jab = card('jab', [damage(2)], { cost: 1, upgrade: { effects: [damage(5)] } });
const burn: Effect = { type: 'moveCard', to: 'exhaust' };

function choosing(
  effect: Partial<Effect & { type: 'chooseCards' }>,
  draw = ['it', 'jab', 'blank'],
) {
  const relics = [relic('ashes', on('cardExhausted'))];
  return stage({
    it: [{ type: 'chooseCards', effects: [burn], ...effect }, block(1)],
    pack: { cards: [jab], relics },
    draw,
  }).play();
}

describe('chooseCards', () => {
  it('stops the card until the player has picked', () => {
    const fight = choosing({});
    expect(fight.view).toMatchObject({
      player: { block: 0 },
      playing: { id: 't:it' },
      choice: { min: 1, max: 1, cause: { id: 't:it' } },
    });
    expect(fight.battle.actions().map(({ type }) => type)).toEqual(['choose', 'choose']);
    fight.choose('jab');
    expect([
      fight.pile('exhaust'),
      fight.hooks,
      fight.view.player.block,
      fight.pile('discard'),
    ]).toEqual([['jab'], ['ashes'], 1, ['it']]);
  });

  it('refuses anything but an option that is left', () => {
    const fight = choosing({ count: 2 }, ['it', 'jab', 'blank', 'blank']).choose('jab');
    expect(() => fight.endTurn()).toThrow('choicePending');
    expect(() => fight.play('blank')).toThrow('choicePending');
    expect(() => fight.choose('jab')).toThrow('invalidChoice');
    expect(() => fight.choose('it')).toThrow('invalidChoice');
    expect(() => fight.act({ type: 'done' })).toThrow('invalidChoice');
    expect(fight.choose('blank').pile('exhaust')).toEqual(['jab', 'blank']);
  });

  it('with upTo may be ended early', () => {
    expect(
      choosing({ count: 2, upTo: true }).choose('jab').act({ type: 'done' }).pile('exhaust'),
    ).toEqual(['jab']);
    expect(choosing({ count: 2, upTo: true }).act({ type: 'done' }).view.player.block).toBe(1);
  });

  it.each([false, true])('among no cards resolves by itself (upTo: %s)', (upTo) => {
    expect(choosing({ from: 'discard', upTo }).view).toMatchObject({
      choice: undefined,
      player: { block: 1 },
    });
  });

  it('takes all the cards when there is nothing to decide', () => {
    expect(choosing({ count: 5 }).pile('exhaust')).toEqual(['jab', 'blank']);
  });

  it('can hold up the victory from a battleEnd hook', () => {
    const relics = [relic('r', on('battleEnd', { type: 'chooseCards', effects: [burn] }))];
    const fight = stage({
      it: [damage(99)],
      pack: { relics },
      draw: ['it', 'blank', 'blank'],
    }).play();
    expect(fight.view.outcome).toBe('ongoing');
    expect([fight.choose('blank').view.outcome, fight.hooks]).toEqual(['victory', []]);
  });
});

describe('moveCard', () => {
  it('puts a card on top of the draw pile', () => {
    const fight = choosing({ effects: [{ type: 'moveCard', to: 'draw' }] }, [
      'it',
      'jab',
      ...copies(12, 'blank'),
    ]);
    expect(fight.choose('jab').endTurn().pile('hand')[0]).toBe('jab');
  });

  it('can move the card being played, which then is not also discarded', () => {
    const fight = stage({ it: [{ type: 'moveCard', to: 'hand' }] }).play();
    expect([fight.pile('hand'), fight.pile('discard')]).toEqual([['it'], []]);
  });
});

describe('addCard', () => {
  it('discards what a full hand cannot take', () => {
    const fight = stage({ it: [{ type: 'addCard', card: 'blank', count: 12 }] }).play();
    expect([fight.view.hand.length, fight.pile('discard')]).toEqual([10, ['blank', 'blank', 'it']]);
  });

  it('shuffles a card into the draw pile', () => {
    const places = Array.from({ length: 30 }, (_, seed) =>
      stage({
        it: [{ type: 'addCard', card: 'jab', to: 'draw' }],
        pack: { cards: [jab] },
        draw: ['it', ...copies(6, 'blank')],
        seed,
      })
        .play()
        .endTurn()
        .pile('hand')
        .indexOf('jab'),
    );
    expect(new Set(places)).toEqual(new Set([0, 1, 2]));
  });
});

describe('changing a card', () => {
  it('upgrades one copy to a definition of its own, once', () => {
    const fight = choosing({ effects: copies(2, { type: 'upgradeCard' }) }, [
      'it',
      'jab',
      'jab',
    ]).choose('jab');
    expect(fight.pile('hand')).toEqual(['jab+', 'jab']);
    expect([fight.play('jab+').hits, fight.view.energy]).toEqual([[5], 2]);
  });

  it('changes its cost for the battle, never below 0', () => {
    const fight = choosing({
      effects: [
        { type: 'changeCost', by: -5 },
        { type: 'changeCost', by: 2 },
      ],
    }).choose('jab');
    expect(fight.endTurn().play('jab').view.energy).toBe(1);
  });
});

describe('handBack', () => {
  it("returns the host's deck, HP and relics without what the battle did to the cards", () => {
    const changes: Effect[] = [{ type: 'upgradeCard' }, { type: 'changeCost', by: 1 }, burn];
    const deck: BattleOptions['deck'] = [
      { id: 't:jab', data: { kills: 2 } },
      { id: 't:it', data: {} },
    ];
    const relics = [{ id: 't:coin', data: { side: 'heads' } }];
    const fight = stage({
      it: [
        { type: 'chooseCards', effects: changes },
        { type: 'addCard', card: 'blank' },
        { type: 'loseHp', amount: 3 },
        damage(99),
      ],
      pack: { cards: [jab], relics: [relic('coin')] },
      player: { hp: 20, maxHp: 30, relics },
      deck,
    }).play();
    expect(fight.pile('exhaust')).toEqual(['jab+']);
    expect(fight.battle.handBack()).toEqual({
      player: { hp: 17, maxHp: 30, gold: 0, potions: [], relics },
      deck,
    });
  });
});
