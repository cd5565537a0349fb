import { Seat } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { loadSalu } from '../src/cards/index.ts';

describe("Salu's pieces", () => {
  const salu = loadSalu();
  const pieces = salu.pieces?.() ?? [];

  it('are cards without their upgrades, relics and potions, each with its price and character', () => {
    expect(pieces).toContainEqual({
      id: 'cards:inflame',
      kind: 'cards',
      rarity: 'uncommon',
      price: 75,
      options: { character: 'cards:ironclad' },
    });
    expect(pieces).toContainEqual({
      id: 'cards:vajra',
      kind: 'relics',
      rarity: 'common',
      price: 130,
    });
    expect(pieces.filter(({ id }) => id.endsWith('+'))).toEqual([]);
  });

  it('can each be added to a run', () => {
    for (const { id, kind, options } of pieces) {
      const { deck, battle } = salu.engines.run
        .start(1, { ...options, add: { [kind]: [id] } })
        .view();
      expect([...[...deck, ...battle.relics].map((each) => each.id), ...battle.potions]).toContain(
        id,
      );
    }
  });

  it('can be added to a battle too, as far as the belt has room', () => {
    const add = { cards: ['bash'], relics: ['vajra'], potions: Array(5).fill('spring_water') };
    const options = { player: { relics: ['vajra'] }, enemies: [{ hp: 9 }], add };
    const { hand, relics, potions } = salu.engines.battle.start(1, options).view();
    expect([hand.length, relics.length, potions.length]).toEqual([1, 1, 3]);
  });

  it('are never met once removed, potions included, and stay so in a save', () => {
    const potions = pieces.filter(({ kind }) => kind === 'potions').map(({ id }) => id);
    const met = (options: object) => {
      const { run } = salu.engines;
      const game = run.restore(run.start(1, options).serialize());
      const seat = new Seat(game, 1);
      const found: string[] = [];
      game.listen((event) => event.type === 'potionGained' && found.push(event.potion));
      while (game.outcome() === 'ongoing') game.apply(seat.ask(salu.bots.greedy!));
      return found;
    };
    expect(met({}).length).toBeGreaterThan(0);
    expect(met({ remove: { potions } })).toEqual([]);
  });
});
