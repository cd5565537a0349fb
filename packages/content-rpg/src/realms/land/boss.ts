// The phases and moves of the realm's boss.
import { bind, type Chapter, type Move } from '../../chapter.ts';
import { every, lacks } from '../../conditions.ts';
import { phased, signature } from '../../phases.ts';

export const bossMoves: readonly Move[] = [
  signature('heartwood', 'root-upheaval', every(4)),
  signature('deep-roots', 'wake-a-seedling'),
  signature('floodgates-open', 'nine-rivers-at-once', every(2)),
  'strangling-vines',
];

const phases = phased(
  {
    id: 'ten-thousand-rings',
    name: { en: 'Ten Thousand Rings', zh: '万圈年轮' },
    icon: '🪵',
  },
  {
    id: 'heartwood',
    name: { en: 'Heartwood', zh: '树心' },
    description: {
      en: 'Its bark grows back every fourth round. Chip it off with cheap hits, and then strike hard.',
      zh: '树皮每四回合长回一次。先用小招削净，再下重手。',
    },
    icon: '🪵',
    begins: [{ type: 'status', status: 'plated', stacks: 4 }],
    hooks: [
      {
        on: 'roundEnd',
        when: every(4),
        effects: [{ type: 'status', status: 'plated', stacks: 4 }],
      },
    ],
  },
  {
    id: 'deep-roots',
    name: { en: 'Deep Roots', zh: '深根' },
    description: {
      en: 'It drinks its wounds away, unless it is burning or poisoned.',
      zh: '它靠喝水疗伤，除非身上着了火或中了毒。',
    },
    icon: '🌱',
    from: 68,
    begins: [{ type: 'removeStatus', status: 'plated' }],
    hooks: [
      {
        on: 'roundEnd',
        when: [lacks('burn'), lacks('poison'), { value: 'round', atMost: 24 }],
        effects: [{ type: 'heal', percent: 4 }],
      },
    ],
  },
  {
    id: 'floodgates-open',
    name: { en: 'Floodgates Open', zh: '决堤' },
    description: {
      en: 'It has turned to water, and lets the rivers go every second round. Defend then, and strike with earth between.',
      zh: '它化作了水，每隔一回合放一次江。放水时防御，间隙用土系招式打。',
    },
    icon: '🌊',
    from: 36,
    begins: [{ type: 'attune', element: 'water' }],
  },
);

export const boss: Chapter = bind(phases, {
  skills: [
    {
      id: 'nine-rivers-at-once',
      name: { en: 'Nine Rivers at Once', zh: '九江齐泻' },
      icon: '🌊',
      element: 'water',
      effects: [{ type: 'damage', ratio: 3.4 }],
    },
    {
      id: 'root-upheaval',
      name: { en: 'Root Upheaval', zh: '翻根裂地' },
      icon: '🪨',
      element: 'earth',
      effects: [{ type: 'damage', ratio: 2.1 }],
    },
    {
      id: 'strangling-vines',
      name: { en: 'Strangling Vines', zh: '绞杀藤' },
      icon: '🪢',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 1.2 },
        { type: 'status', status: 'chill', rounds: 2 },
      ],
    },
    {
      id: 'wake-a-seedling',
      name: { en: 'Wake a Seedling', zh: '催笋' },
      icon: '🎋',
      cooldown: 99,
      effects: [{ type: 'summon', enemy: 'bamboo-shoot-imp' }],
    },
  ],
});
