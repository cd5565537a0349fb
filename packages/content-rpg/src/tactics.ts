import type { Chapter, Move } from './chapter.ts';
import { has, inCompany, lacks, onAdvantage } from './conditions.ts';

/** The moves that enemies of every realm share, so that an answer once learnt keeps its worth. */
export const tactics: Chapter = {
  statuses: [
    {
      id: 'charged',
      name: { en: 'Charged', zh: '蓄势' },
      description: {
        en: 'Break it with the element that beats its own, or defend.',
        zh: '用克制它的属性打断，或者防御。',
      },
      icon: '⚡',
      modifiers: [
        { of: 'damageDealt', multiply: 2.8 },
        { of: 'speed', multiply: 0.5 },
      ],
      hooks: [
        {
          on: 'hitTaken',
          when: onAdvantage,
          effects: [
            { type: 'removeStatus', status: 'charged' },
            { type: 'status', status: 'stun', target: 'self' },
          ],
        },
      ],
    },
    {
      id: 'counter-stance',
      name: { en: 'Counter Stance', zh: '反击架势' },
      description: {
        en: 'A good round to heal, set up or hit someone else.',
        zh: '这回合不妨疗伤、蓄力，或者打别人。',
      },
      icon: '🤺',
      modifiers: [{ of: 'damageTaken', multiply: 0.5 }],
      hooks: [{ on: 'hitTaken', effects: [{ type: 'damage', ratio: 1.6 }] }],
    },
    {
      id: 'covered',
      name: { en: 'Covered', zh: '受掩护' },
      description: { en: 'Fell the one who covers it first.', zh: '先打倒掩护它的那个。' },
      icon: '☂️',
      modifiers: [{ of: 'damageTaken', multiply: 0.4 }],
      hooks: [{ on: 'allyFell', effects: [{ type: 'removeStatus', status: 'covered' }] }],
    },
    {
      id: 'plated',
      name: { en: 'Plated', zh: '叠甲' },
      description: {
        en: 'Chip it off with small hits, and save the big one.',
        zh: '先用小招敲掉，大招留在后头。',
      },
      icon: '🧱',
      maxStacks: 6,
      modifiers: [{ of: 'damageTaken', multiply: 0.5 }],
      hooks: [{ on: 'hitTaken', effects: [{ type: 'removeStatus', status: 'plated', stacks: 1 }] }],
    },
  ],
  skills: [
    {
      id: 'gather-power',
      name: { en: 'Gather Power', zh: '聚力' },
      icon: '⚡',
      cooldown: 3,
      priority: -1,
      effects: [
        { type: 'damage', ratio: 1 },
        { type: 'status', status: 'charged', rounds: 1 },
      ],
    },
    {
      id: 'take-stance',
      name: { en: 'Take a Stance', zh: '摆开架势' },
      icon: '🤺',
      cooldown: 4,
      priority: -1,
      effects: [
        { type: 'damage', ratio: 1.8 },
        { type: 'status', status: 'counter-stance', rounds: 1 },
      ],
    },
    {
      id: 'cover-the-others',
      name: { en: 'Cover the Others', zh: '挺身掩护' },
      icon: '☂️',
      cooldown: 3,
      priority: 1,
      effects: [
        { type: 'status', status: 'covered', rounds: 2, target: 'otherAllies' },
        { type: 'damage', ratio: 1.5 },
      ],
    },
    {
      id: 'harden',
      name: { en: 'Harden', zh: '硬化' },
      icon: '🧱',
      cooldown: 5,
      priority: -1,
      effects: [
        { type: 'damage', ratio: 1.8 },
        { type: 'status', status: 'plated', stacks: 3 },
      ],
    },
    {
      id: 'bind-wounds',
      name: { en: 'Bind Wounds', zh: '裹伤' },
      icon: '🩹',
      cooldown: 4,
      effects: [{ type: 'heal', percent: 25, target: 'weakestAlly' }],
    },
  ],
};

/** It gathers power for a round, and then makes this move. */
export const charges = (skill: string): Move[] => [
  { skill, when: has('charged'), forced: true, target: 'player' },
  { skill: 'gather-power', weight: 3 },
];

export const counters: Move = { skill: 'take-stance', weight: 2 };

export const covers: Move = { skill: 'cover-the-others', when: inCompany, forced: true };

export const hardens: Move = { skill: 'harden', weight: 3, when: lacks('plated') };

/** It looks after the others, and gives up in a long fight. */
export const heals: Move = {
  skill: 'bind-wounds',
  weight: 4,
  when: [inCompany, { value: 'round', atLeast: 2, atMost: 12 }],
};
