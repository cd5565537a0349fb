import { apply, block, damage, draw, energy, gain, heal } from '@game/battle-engine/authoring';
import { stacks, type Pack } from '@game/battle-engine/authoring';

/** All of the game's content. Its rules text and the enemies' intents come from the effects. */
export const pack: Pack = {
  format: 2,
  id: 'dive',
  version: '1.0.0',
  game: 'cards',
  rules: { maxHp: 40, draw: 4 },
  statuses: [
    {
      id: 'lit',
      name: 'Lit',
      icon: '🔦',
      positive: false,
      decay: 'roundEnd',
      modifiers: [{ of: 'damageTaken', add: 3 }],
    },
    {
      id: 'inked',
      name: 'Inked',
      icon: '🌫️',
      positive: false,
      decay: 'turnEnd',
      modifiers: [{ of: 'damageDealt', multiply: 0.75 }],
    },
    {
      id: 'shoal',
      name: 'Shoal',
      icon: '🐠',
      hooks: [{ on: 'turnEnd', effects: [damage(stacks, { target: 'allOpponents' })] }],
    },
  ],
  cards: [
    { id: 'harpoon', name: 'Harpoon', icon: '🔱', type: 'attack', cost: 1, effects: [damage(7)] },
    { id: 'shell', name: 'Shell', icon: '🐚', type: 'skill', cost: 1, effects: [block(6)] },
    { id: 'torch', name: 'Torch', icon: '🔦', type: 'skill', cost: 0, effects: [apply('lit', 2)] },
    {
      id: 'riptide',
      name: 'Riptide',
      icon: '🌊',
      type: 'attack',
      cost: 2,
      effects: [damage(4, { times: 2, target: 'allOpponents' })],
    },
    {
      id: 'air',
      name: 'Spare Air',
      icon: '🫧',
      type: 'skill',
      cost: 0,
      exhaust: true,
      effects: [heal(4), energy(1), draw(1)],
    },
    { id: 'bait', name: 'Bait', icon: '🐠', type: 'power', cost: 1, effects: [gain('shoal', 2)] },
  ],
  enemies: [
    {
      id: 'crab',
      name: 'Crab',
      icon: '🦀',
      hp: 26,
      moves: { pinch: { effects: [damage(7)] }, hide: { effects: [block(6)] } },
    },
    {
      id: 'jelly',
      name: 'Jellyfish',
      icon: '🪼',
      hp: { min: 16, max: 20 },
      moves: { sting: { effects: [damage(2, { times: 2 })] } },
    },
    {
      id: 'kraken',
      name: 'Kraken',
      icon: '🦑',
      hp: 70,
      moves: {
        squirt: { effects: [damage(5), apply('inked', 2)] },
        flail: { effects: [damage(3, { times: 3 })] },
        crush: { effects: [damage(16)] },
      },
    },
  ],
};
