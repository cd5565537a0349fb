import { block, damage } from '@game/battle-engine/authoring';
import { family, graded } from '../shared/design.ts';
import { add, copyNewest } from './row.ts';

/** His own starting cards, and the one that other cards make. */
export const starters = family({ character: 'fireworker', color: '#d9a2ff' }, [
  {
    id: 'bottle_rocket',
    name: { en: 'Bottle Rocket', zh: '窜天猴' },
    icon: '🚀',
    art: 'rocket',
    type: 'attack',
    rarity: 'starter',
    ...graded((up) => ({ cost: 1, effects: [damage(up(5, 8)), add('rocket')] })),
  },
  {
    id: 'smoke_pot',
    name: { en: 'Smoke Pot', zh: '烟罐' },
    icon: '🏺',
    art: 'fire-bowl',
    type: 'skill',
    rarity: 'starter',
    ...graded((up) => ({ cost: 1, effects: [block(up(4, 7)), add('smoke')] })),
  },
  {
    id: 'sparkler',
    name: { en: 'Sparkler', zh: '滴滴金' },
    icon: '🎇',
    art: 'sparkles',
    type: 'attack',
    rarity: 'starter',
    ...graded((up) => ({ cost: 1, effects: [damage(up(3, 5)), block(up(3, 5)), add('flare')] })),
  },
  {
    id: 'same_again',
    name: { en: 'Same Again', zh: '再来一个' },
    icon: '🔁',
    art: 'matchbox',
    type: 'skill',
    rarity: 'starter',
    ...graded((up) => ({
      cost: 0,
      retain: up(false, true),
      effects: [{ type: 'once', per: 'turn', effects: [copyNewest] }],
    })),
  },
  {
    id: 'bang_snap',
    name: { en: 'Bang Snap', zh: '摔炮' },
    icon: '💢',
    art: 'spiky-explosion',
    type: 'attack',
    rarity: 'special',
    ...graded((up) => ({
      cost: 0,
      retain: true,
      exhaust: true,
      effects: [damage(up(1, 4)), add('cracker')],
    })),
  },
]);
