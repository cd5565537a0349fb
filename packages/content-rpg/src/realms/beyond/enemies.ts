import type { Chapter } from '../../chapter.ts';

export const enemies: Chapter = {
  enemies: [
    {
      id: 'early-echo',
      name: { en: 'Early Echo', zh: '抢话回声' },
      description: {
        en: 'It answers before you call, and hates to hear anything twice.',
        zh: '你还没喊它就先应了，而且最烦同样的话听两遍。',
      },
      icon: '🗯️',
      art: 'echo-ripples',
      level: 61,
      element: 'wind',
      skills: [{ skill: 'heard-it-before', weight: 2 }],
      loot: [{ item: 'loose-end', dropRate: 0.4 }],
    },
    {
      id: 'unstoppable-spear',
      name: { en: 'Unstoppable Spear', zh: '无不陷之矛' },
      description: {
        en: 'Sold as piercing everything. It is looking for a certain shield.',
        zh: '号称无坚不摧，正满世界找一面盾。',
      },
      icon: '🔱',
      art: 'barbed-spear',
      level: 62,
      element: 'fire',
      skills: ['as-advertised'],
      passives: ['all-point'],
      loot: [
        { item: 'loose-end', dropRate: 0.35 },
        { item: 'healing-potion', dropRate: 0.05 },
      ],
    },
    {
      id: 'unpierceable-shield',
      name: { en: 'Unpierceable Shield', zh: '莫能陷之盾' },
      description: {
        en: 'Sold by the same merchant. It is avoiding a certain spear.',
        zh: '和那支矛出自同一个摊子，正满世界躲它。',
      },
      icon: '🛡️',
      art: 'shield-echoes',
      level: 64,
      element: 'earth',
      skills: ['rim-bash'],
      passives: ['limited-warranty'],
      loot: [{ item: 'fourth-corner', dropRate: 0.35 }],
    },
    {
      id: 'horse-that-is-not',
      name: { en: 'Horse That Is Not', zh: '非马' },
      description: {
        en: 'A white horse, and therefore not a horse. Ordinary blows tend to accept the argument.',
        zh: '白马非马。寻常拳脚往往会被它说服。',
      },
      icon: '🐎',
      art: 'chess-knight',
      level: 65,
      element: 'wind',
      skills: ['closing-argument'],
      passives: ['technically-absent'],
      loot: [
        { item: 'fourth-corner', dropRate: 0.35 },
        { item: 'spirit-tea', dropRate: 0.05 },
      ],
    },
    {
      id: 'endless-stick',
      name: { en: 'Endless Stick', zh: '不竭之棰' },
      description: {
        en: 'Take half away each day and it will last forever. It is counting on that.',
        zh: '每天只截一半，就永远截不完。它就指着这个道理活。',
      },
      icon: '🥢',
      art: 'half-log',
      level: 67,
      element: 'earth',
      skills: ['diminishing-raps'],
      passives: ['half-remains'],
      loot: [{ item: 'spare-yesterday', dropRate: 0.3 }],
    },
    {
      id: 'one-sided-serpent',
      name: { en: 'One-Sided Serpent', zh: '无背蛇' },
      description: {
        en: 'Strike its back and you will find that you have hit its fangs.',
        zh: '照着它的背打下去，落手处却是毒牙。',
      },
      icon: '♾️',
      art: 'moebius-trefoil',
      level: 69,
      element: 'dark',
      skills: ['round-trip-bite'],
      passives: ['no-other-side'],
      loot: [
        { item: 'spare-yesterday', dropRate: 0.35 },
        { item: 'bitter-herb', dropRate: 0.05 },
      ],
    },
    {
      id: 'dreaming-butterfly',
      name: { en: 'Dreaming Butterfly', zh: '梦周蝶' },
      description: {
        en: 'It may be a philosopher. You may be its dream. It would rather not find out.',
        zh: '它也许是位哲人，你也许是它的梦。它不太想弄清楚。',
      },
      icon: '🦋',
      art: 'butterfly-flower',
      level: 66,
      type: 'elite',
      element: 'wind',
      skills: [
        'who-dreams-whom',
        { skill: 'distant-wingbeat', when: { value: 'every', rounds: 4 }, forced: true },
      ],
      passives: ['half-awake'],
      loot: [
        { item: 'spare-yesterday', dropRate: 0.4 },
        { item: 'thunder-pearl', dropRate: 0.08 },
      ],
    },
    {
      id: 'yesterdays-you',
      name: { en: 'Yesterday’s You', zh: '昨日之我' },
      description: {
        en: 'Knows all your old tricks, and is hurt that you never write.',
        zh: '你的老招数它全会，还怪你从不回头看看它。',
      },
      icon: '👥',
      art: 'two-shadows',
      level: 68,
      type: 'miniboss',
      element: 'water',
      skills: [
        {
          skill: 'old-ice-arrow',
          weight: 2,
          when: { value: 'stacks', status: 'outgrown', equals: 0 },
        },
        {
          skill: 'refuse-to-be-past',
          when: [
            { value: 'hpPercent', atMost: 50 },
            { value: 'stacks', status: 'outgrown', equals: 0 },
          ],
          forced: true,
        },
        { skill: 'old-shadow-arrow', when: { value: 'stacks', status: 'outgrown' }, forced: true },
      ],
      passives: ['i-taught-you-that'],
      loot: [
        { item: 'fourth-corner', dropRate: 0.4 },
        { item: 'immortal-peach', dropRate: 0.06 },
      ],
    },
    {
      id: 'registrar-of-fates',
      name: { en: 'Registrar of Fates', zh: '司命簿吏' },
      description: {
        en: 'Everything that can happen is in his book. You are a clerical error.',
        zh: '凡是能发生的事，都在他的簿子上。你是一处笔误。',
      },
      icon: '📖',
      art: 'evil-book',
      level: 70,
      type: 'boss',
      element: 'dark',
      skills: [
        {
          skill: 'as-it-is-written',
          when: [
            { value: 'every', rounds: 4 },
            { value: 'stacks', status: 'out-of-pages', equals: 0 },
          ],
          forced: true,
        },
        {
          skill: 'cite-precedent',
          when: [
            { value: 'round', atMost: 10 },
            { value: 'allies', equals: 0 },
          ],
        },
        'strike-from-the-record',
        {
          skill: 'turn-the-last-page',
          when: [
            { value: 'hpPercent', atMost: 40 },
            { value: 'stacks', status: 'out-of-pages', equals: 0 },
          ],
          forced: true,
        },
        {
          skill: 'flurry-of-loose-leaves',
          weight: 3,
          when: { value: 'stacks', status: 'out-of-pages' },
        },
      ],
      loot: [
        { item: 'spare-yesterday', dropRate: 0.4 },
        { item: 'immortal-peach', dropRate: 0.08 },
        {
          equipment: 'registrars-brush',
          dropRate: 0.35,
          qualityWeights: { rare: 50, epic: 35, legendary: 12, mythic: 3 },
        },
      ],
    },
  ],
  items: [
    {
      id: 'loose-end',
      name: { en: 'Loose End', zh: '没下文的线头' },
      description: { en: 'It has only the one.', zh: '它只有一头。' },
      icon: '➰',
      realm: 'beyond',
      price: 0.6,
    },
    {
      id: 'fourth-corner',
      name: { en: 'Fourth Corner', zh: '三角的第四角' },
      description: { en: 'Broken off a triangle.', zh: '从一个三角形上掰下来的。' },
      icon: '📐',
      realm: 'beyond',
      price: 1.2,
    },
    {
      id: 'spare-yesterday',
      name: { en: 'Spare Yesterday', zh: '多余的昨天' },
      description: { en: 'Used once, in good condition.', zh: '只用过一次，九成新。' },
      icon: '📆',
      realm: 'beyond',
      price: 1.9,
    },
  ],
};
