import type { EquipmentData } from '@game/rpg-engine/authoring';
import type { Chapter } from './chapter.ts';

/** The perks that enhancement brings out. */
export const tempers: Chapter = {
  passives: [
    {
      id: 'honed',
      name: { en: 'Honed', zh: '开刃' },
      icon: '✨',
      modifiers: [{ of: 'critRate', add: 12 }],
    },
    {
      id: 'sundering',
      name: { en: 'Sundering', zh: '破甲' },
      icon: '💔',
      hooks: [{ on: 'critDealt', effects: [{ type: 'status', status: 'exposed', rounds: 1 }] }],
    },
    {
      id: 'well-padded',
      name: { en: 'Well Padded', zh: '加衬' },
      icon: '🧵',
      modifiers: [{ of: 'critEvasion', add: 10 }],
    },
    {
      id: 'second-breath',
      name: { en: 'Second Breath', zh: '回气' },
      icon: '🌿',
      hooks: [
        {
          on: 'defended',
          when: { value: 'round', atMost: 20 },
          effects: [{ type: 'heal', percent: 3 }],
        },
      ],
    },
    {
      id: 'polished',
      name: { en: 'Polished', zh: '温养' },
      icon: '💎',
      modifiers: [{ of: 'skillCost', multiply: 0.88 }],
    },
    {
      id: 'wakeful',
      name: { en: 'Wakeful', zh: '通灵' },
      icon: '🎯',
      hooks: [{ on: 'battleStart', effects: [{ type: 'status', status: 'focus', rounds: 2 }] }],
    },
  ],
};

const BY_SLOT: Partial<Record<EquipmentData['slot'], readonly string[]>> = {
  weapon: ['honed', 'sundering'],
  armor: ['well-padded', 'second-breath'],
  accessory: ['polished', 'wakeful'],
};

/** The piece, with its slot's perks at +1 and +3. */
export function tempered(piece: EquipmentData): EquipmentData {
  const perks = BY_SLOT[piece.slot] ?? [];
  return { ...piece, tempers: perks.map((perk, at) => ({ plus: 1 + 2 * at, perk })) };
}
