import { localize, plainText } from '@game/kernel';
import { refusal } from '@game/kernel/engine';
import { describe, expect, it } from 'vitest';
import {
  describeEnemy,
  describeItem,
  describeRefusal,
  describeWeapon,
  formatNumber,
} from '../src/index.ts';
import type { Line } from '../src/index.ts';
import { contentOf, gun, item, on, troll } from './stage.ts';

const { items, weapons, enemies, rules } = contentOf({
  rules: { tierPlacement: [1, 2, 3, 4] },
  items: [
    item('it', {
      modifiers: [
        { of: 'critChance', add: 5 },
        { of: 'armor', add: -2, when: { value: 'level', atLeast: 3 } },
      ],
      hooks: [
        on('enemyKilled', { type: 'chance', percent: 10, effects: [{ type: 'heal', amount: 2 }] }),
      ],
    }),
  ],
  weapons: [
    gun('it', {
      trajectory: 'pierce',
      auras: [{ area: 'row', boost: 'attackSpeed', add: 10, only: 'melee' }],
      synergies: [{ area: 'adjacent', boost: 'damagePercent', add: -5, per: 'empty' }],
    }),
  ],
  enemies: [
    troll('it', { stopsAt: 300, abilities: [{ type: 'shoot', every: 2, damage: 1, count: 3 }] }),
  ],
});
const read = (lines: Line[]) => lines.map(({ text }) => plainText(text));

describe('rules text', () => {
  it('tells what an item does, and a gain from a drawback', () => {
    const lines = describeItem(items.all[0]!, 'en');
    expect(read(lines)).toEqual([
      '+5% Crit Chance',
      'If your level ≥ 3, −2 Armor.',
      'On a kill, 10% of the time, heal 2 HP.',
    ]);
    expect(lines.map(({ tone }) => tone)).toEqual(['good', 'bad', 'plain']);
    expect(read(describeItem(items.all[0]!, 'zh'))).toEqual([
      '暴击率+5%',
      '若等级 ≥ 3，护甲−2。',
      '击杀敌人时，有10%几率回复2点生命。',
    ]);
  });

  it('tells what a piece does at its tier', () => {
    expect(read(describeWeapon(weapons.all[0]!, 2, rules, 'en'))).toEqual([
      'Passes through every enemy.',
      'Melee ammo in its row: +20% Attack Speed.',
      '−5% Damage for each empty cell next to it.',
    ]);
    expect(read(describeWeapon(weapons.all[0]!, 3, rules, 'zh'))).toContain(
      '同行的近战弹药：攻速+30%。',
    );
  });

  it('tells how an enemy behaves', () => {
    expect(read(describeEnemy(enemies.all[0]!, 'en'))).toEqual([
      'It stops 300 px from the line.',
      'Every 2 s it fires 3 bolts at the line.',
    ]);
    expect(read(describeEnemy(enemies.all[0]!, 'zh'))).toEqual([
      '在距防线300像素处停下。',
      '每2秒向防线连射3发。',
    ]);
  });

  it('takes away in words, and gives each number as it is applied', () => {
    const level = (times: number, plus = 0) => ({ value: 'level', times, plus }) as const;
    const content = contentOf({
      items: [
        item('it', {
          modifiers: [
            { of: 'luck', add: level(0.25) },
            {
              of: 'luck',
              add: 112.5,
              when: { value: 'stat', stat: 'armor', atLeast: -9, atMost: -2 },
            },
            { of: 'luck', add: level(-2, -1) },
          ],
          hooks: [
            on('pulse', { type: 'heal', amount: level(-2, 20) }),
            on('pulse', { type: 'gold', amount: level(-0.5, 20) }),
            on('pulse', { type: 'gold', amount: -2.5 }),
          ],
        }),
      ],
      enemies: [troll('it', { armor: -25 })],
    });
    const lines = (language: 'en' | 'zh') =>
      read([
        ...describeItem(content.items.all[0]!, language),
        ...describeEnemy(content.enemies.all[0]!, language),
      ]);
    expect(lines('en')).toEqual([
      '+0.25 Luck per level, rounded down',
      'If −9 ≤ Armor ≤ −2, +112.5 Luck.',
      '−(2 × your level + 1) Luck',
      'Every 5 seconds, heal (20 − 2 × your level) HP.',
      'Every 5 seconds, gain (20 − 50% of your level) gold.',
      'Every 5 seconds, lose 2 gold.',
      'It takes 20% more damage.',
    ]);
    expect(lines('zh').join()).not.toMatch(/-\d/);
  });

  it('rounds numbers only to show them', () => {
    expect([1 / 3, 12.34, 123.4, 12_345, 2.5e6].map(formatNumber)).toEqual([
      '0.33',
      '12.3',
      '123',
      '12.3k',
      '2.5M',
    ]);
  });
});

describe('a refusal', () => {
  it.each([
    'runOver',
    'wrongPhase',
    'notEnoughGold',
    'noRoom',
    'noSuchPiece',
    'noSuchSpot',
    'noSuchOffer',
    'invalidAction',
  ])('has words of its own in both languages for %s', (code) => {
    const text = describeRefusal(refusal(code, 'Details.'));
    expect(localize(text, 'en')).not.toContain('taken back');
    expect(localize(text, 'zh')).not.toMatch(/[a-z]/i);
  });

  it("passes on a fault's message", () => {
    expect(localize(describeRefusal(refusal('runawayEffects', 'Chain.')), 'en')).toBe(
      'That was taken back. Chain.',
    );
  });
});
