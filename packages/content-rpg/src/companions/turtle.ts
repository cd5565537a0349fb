import type { Chapter } from '../chapter.ts';
import { has, inCompany } from '../conditions.ts';

export const turtle: Chapter = {
  allies: [
    {
      id: 'registrar-turtle',
      name: { en: 'Registrar Turtle', zh: '龟主簿' },
      description: {
        en: 'An old green sea turtle who walks upright, in a clerk’s black winged cap and round spectacles, with a ledger under one flipper. He has been hit by experts, and has it all on file.',
        zh: '一只直立行走的老绿海龟，头戴乌纱，架着圆眼镜，鳍下夹一本账簿。打过他的高手不少，他都一一记了档。',
      },
      icon: '🐢',
      art: './art/registrar-turtle.svg',
      role: { en: 'Guard', zh: '护卫' },
      element: 'water',
      quest: 'measuring-the-sea',
      shares: { maxHp: 0.6, attack: 0.28, defense: 1.2, speed: 0.7 },
      slots: ['armor', 'accessory'],
      gear: ['registrars-seal'],
      passives: ['hard-to-miss'],
      attackWeight: 1,
      skills: [
        { skill: 'point-of-order', when: has('counter-stance', 'target'), forced: true },
        { skill: 'point-of-order' },
        { skill: 'ledger-slap', weight: 2 },
        { skill: 'under-the-shell', level: 12, when: { value: 'round', atLeast: 3 } },
      ],
      bond: 'turtles-bond',
    },
  ],
  passives: [
    {
      id: 'turtles-bond',
      name: { en: 'With Registrar Turtle', zh: '与龟主簿同行' },
      icon: '🐢',
      skills: ['shell-toss'],
    },
    {
      id: 'hard-to-miss',
      name: { en: 'Hard to Miss', zh: '显眼' },
      icon: '🎯',
      modifiers: [{ of: 'threat', multiply: 0.3 }],
    },
    {
      id: 'returned-to-sender',
      name: { en: 'Returned to Sender', zh: '原件退回' },
      icon: '🔖',
      hooks: [{ on: 'hitTaken', effects: [{ type: 'damage', ratio: 0.5 }] }],
    },
  ],
  skills: [
    {
      id: 'shell-toss',
      name: { en: 'Shell Toss', zh: '飞龟' },
      icon: '🐢',
      art: 'turtle-shell',
      cost: 32,
      cooldown: 7,
      priority: 1,
      when: inCompany,
      effects: [
        { type: 'damage', ratio: 0.8 },
        { type: 'status', status: 'stun' },
      ],
    },
    {
      id: 'point-of-order',
      name: { en: 'Point of Order', zh: '且慢' },
      icon: '☝️',
      cooldown: 3,
      effects: [{ type: 'status', status: 'taunting', rounds: 1 }],
    },
    {
      id: 'ledger-slap',
      name: { en: 'Ledger Slap', zh: '账簿拍' },
      icon: '📒',
      cooldown: 1,
      effects: [{ type: 'damage', ratio: 1.2 }],
    },
    {
      id: 'under-the-shell',
      name: { en: 'Under the Shell', zh: '借壳' },
      icon: '🧱',
      cooldown: 5,
      priority: 1,
      effects: [{ type: 'status', status: 'plated', target: 'otherAllies' }],
    },
  ],
  equipment: [
    {
      id: 'registrars-seal',
      name: { en: 'Registrar’s Seal', zh: '主簿官印' },
      description: { en: 'Whatever he stamps stays stamped.', zh: '盖了章的事，就改不了了。' },
      icon: '🔖',
      art: 'wax-seal',
      realm: 'ocean',
      slot: 'accessory',
      stats: { maxHp: 0.8, defense: 0.5 },
      unique: true,
      perk: 'returned-to-sender',
    },
  ],
};
