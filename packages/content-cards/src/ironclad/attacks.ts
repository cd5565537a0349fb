import { apply, block, damage, draw, type Effect } from '@game/battle-engine/authoring';
import { family } from '../shared/design.ts';

const drawIfVulnerable: Effect = {
  type: 'if',
  when: { value: 'stacks', status: 'vulnerable', of: 'opponent' },
  // Without the limit, two of them in a thin deck would draw each other for ever.
  effects: [{ type: 'once', per: 'turn', effects: [draw(1)] }],
};

function twiceIfHurt(amount: number): Effect[] {
  return [
    damage(amount),
    { type: 'if', when: { value: 'hpPercent', atMost: 50 }, effects: [damage(amount)] },
  ];
}

export const attacks = family({ character: 'ironclad', color: '#e8a15a' }, [
  {
    id: 'ember_jab',
    name: { en: 'Ember Jab', zh: '火星刺' },
    icon: '👊',
    art: 'fire-punch',
    type: 'attack',
    rarity: 'common',
    cost: 0,
    effects: [damage(4), drawIfVulnerable],
    upgrade: { effects: [damage(6), drawIfVulnerable] },
  },
  {
    id: 'wide_arc',
    name: { en: 'Wide Arc', zh: '回旋斩' },
    icon: '🪓',
    art: 'axe-swing',
    type: 'attack',
    rarity: 'common',
    cost: 1,
    effects: [damage(4, { times: 2, target: 'allOpponents' })],
    upgrade: { effects: [damage(6, { times: 2, target: 'allOpponents' })] },
  },
  {
    id: 'shield_rush',
    name: { en: 'Shield Rush', zh: '持盾冲锋' },
    icon: '🛡️',
    art: 'shield-bash',
    type: 'attack',
    rarity: 'uncommon',
    cost: 2,
    effects: [block(7), damage({ value: 'block' })],
    upgrade: { effects: [block(10), damage({ value: 'block' })] },
  },
  {
    id: 'rusted_edge',
    name: { en: 'Rusted Edge', zh: '锈刃' },
    icon: '🔪',
    art: 'rusty-sword',
    type: 'attack',
    rarity: 'common',
    cost: 1,
    effects: [damage(7), apply('poison', 4)],
    upgrade: { effects: [damage(9), apply('poison', 6)] },
  },
  {
    id: 'cornered',
    name: { en: 'Cornered', zh: '困兽之斗' },
    icon: '🐗',
    art: 'bloody-sword',
    type: 'attack',
    rarity: 'uncommon',
    cost: 2,
    effects: twiceIfHurt(18),
    upgrade: { effects: twiceIfHurt(23) },
  },
  {
    id: 'rockfall',
    name: { en: 'Rockfall', zh: '落石' },
    icon: '🪨',
    art: 'falling-rocks',
    type: 'attack',
    rarity: 'rare',
    cost: 2,
    effects: [damage({ value: 'cards', in: 'discard', times: 3, plus: 6 })],
    upgrade: { cost: 1 },
  },
  {
    id: 'iron_verdict',
    name: { en: 'Iron Verdict', zh: '铁之裁决' },
    icon: '⚖️',
    art: 'hammer-drop',
    type: 'attack',
    rarity: 'rare',
    cost: 3,
    effects: [apply('vulnerable', 2), damage(7, { times: 3 })],
    upgrade: { effects: [apply('vulnerable', 2), damage(7, { times: 4 })] },
  },
]);
