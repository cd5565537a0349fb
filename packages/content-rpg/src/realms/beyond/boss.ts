// The phases and moves of the realm's boss.
import { bind, type Chapter, type Move } from '../../chapter.ts';
import { every, has, onAdvantage } from '../../conditions.ts';
import { phased, signature } from '../../phases.ts';

export const bossMoves: readonly Move[] = [
  signature('all-foreseen', 'as-it-is-written', every(4)),
  signature('calling-witnesses', 'cite-precedent'),
  signature('out-of-pages', 'flurry-of-loose-leaves', has('charged')),
  signature('out-of-pages', 'turn-the-last-page'),
  'strike-from-the-record',
];

const phases = phased(
  {
    id: 'due-process',
    name: { en: 'Due Process', zh: '照章办事' },
    icon: '⚖️',
  },
  {
    id: 'all-foreseen',
    name: { en: 'All Foreseen', zh: '早有定数' },
    description: {
      en: 'He has foreseen the obvious. Light is turned back on you, so use anything else.',
      zh: '明摆着的招他早有预料。光系招式会被奉还，换别的打。',
    },
    icon: '📖',
    modifiers: [{ of: 'damageTaken', multiply: 0.8, when: onAdvantage }],
    hooks: [{ on: 'hitTaken', when: onAdvantage, effects: [{ type: 'damage', ratio: 2 }] }],
  },
  {
    id: 'calling-witnesses',
    name: { en: 'Calling Witnesses', zh: '传唤证人' },
    description: {
      en: 'Each witness adds to his case. Sweep them all at once.',
      zh: '每多一个证人，他就多一分底气。一招扫清为上。',
    },
    icon: '🗣️',
    from: 70,
    modifiers: [{ of: 'damageDealt', add: { value: 'allies', times: 30 } }],
  },
  {
    id: 'out-of-pages',
    name: { en: 'Out of Pages', zh: '簿上无名' },
    description: {
      en: 'He is loose paper now, and gathers into a storm. Set it alight, or catch it on thorns.',
      zh: '他散成了满天纸页，正聚成风暴。放把火烧了，或者用荆棘接住。',
    },
    icon: '📖',
    from: 42,
    begins: [{ type: 'attune', element: 'wind' }],
  },
);

export const boss: Chapter = bind(phases, {
  skills: [
    {
      id: 'as-it-is-written',
      name: { en: 'As It Is Written', zh: '命中注定' },
      icon: '🖋️',
      element: 'dark',
      effects: [{ type: 'damage', ratio: 2.8 }],
    },
    {
      id: 'cite-precedent',
      name: { en: 'Cite Precedent', zh: '援引旧例' },
      icon: '📜',
      cooldown: 99,
      effects: [
        { type: 'summon', enemy: 'early-echo' },
        { type: 'summon', enemy: 'early-echo' },
      ],
    },
    {
      id: 'strike-from-the-record',
      name: { en: 'Strike from the Record', zh: '一笔勾销' },
      icon: '❌',
      element: 'dark',
      cooldown: 4,
      effects: [{ type: 'dispel' }, { type: 'damage', ratio: 1.3 }],
    },
    {
      id: 'turn-the-last-page',
      name: { en: 'Turn the Last Page', zh: '翻到末页' },
      icon: '📖',
      cooldown: 2,
      priority: -1,
      effects: [
        { type: 'damage', ratio: 0.8 },
        { type: 'status', status: 'charged', rounds: 1 },
      ],
    },
    {
      id: 'flurry-of-loose-leaves',
      name: { en: 'Flurry of Loose Leaves', zh: '散页纷飞' },
      icon: '📄',
      element: 'wind',
      effects: [{ type: 'damage', ratio: 0.4, hits: 4 }],
    },
  ],
});
