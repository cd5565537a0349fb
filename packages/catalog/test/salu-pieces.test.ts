import { describe, expect, it } from 'vitest';
import { loadSalu } from '../src/cards/index.ts';

describe("Salu's pieces", () => {
  const salu = loadSalu();
  const pieces = salu.pieces?.() ?? [];

  it('are cards without their upgrades, and relics, each with its character', () => {
    expect(pieces).toContainEqual({
      id: 'cards:inflame',
      kind: 'cards',
      rarity: 'uncommon',
      options: { character: 'cards:ironclad' },
    });
    expect(pieces).toContainEqual({ id: 'cards:vajra', kind: 'relics', rarity: 'common' });
    expect(pieces.filter(({ id }) => id.endsWith('+'))).toEqual([]);
  });

  it('can each be added to a run', () => {
    for (const { id, kind, options } of pieces) {
      const { deck, battle } = salu.engines.run
        .start(1, { ...options, add: { [kind]: [id] } })
        .view();
      expect([...deck, ...battle.relics].map((each) => each.id)).toContain(id);
    }
  });
});
