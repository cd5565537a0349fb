import type { Chapter } from '../../chapter.ts';

export const quests: Chapter = {
  quests: [
    {
      id: 'ferry-without-a-river',
      name: { en: 'A Ferry Without a River', zh: '无水的渡口' },
      description: {
        en: 'Ferrywoman Liu has kept her boat tarred for ten dry years. Now bamboo is coming up through the hull.',
        zh: '河干了十年，柳艄婆年年照样给船上桐油。如今笋子从船底钻出来了。',
      },
      icon: '🛶',
      level: 11,
      goals: [{ defeat: 'bamboo-shoot-imp', count: 4 }],
      ending: {
        en: '"The river didn\'t dry up," she says. "It turned round one night and went uphill."',
        zh: '“河不是干的。”她说，“是有天夜里掉了个头，往山上流走了。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'healing-potion' },
      ],
    },
    {
      id: 'very-small-god',
      name: { en: 'A Very Small God', zh: '小小土地公' },
      description: {
        en: 'The Earth God knows where the river went, but his memory works best after lingzhi soup.',
        zh: '土地公知道河去了哪儿，只是不喝灵芝汤就想不起来。',
      },
      icon: '🍄',
      level: 13,
      after: 'ferry-without-a-river',
      goals: [{ collect: 'wild-lingzhi', count: 3 }],
      ending: {
        en: 'Three bowls later he points his spoon at Tiger Wind Ridge, and asks you not to say who told you.',
        zh: '三碗下肚，他拿汤勺指了指虎风岭，叮嘱千万别说是他讲的。',
      },
      rewards: [{ type: 'exp', times: 5 }, { type: 'gold', times: 5 }, { type: 'equipment' }],
    },
    {
      id: 'learning-to-walk',
      name: { en: 'Learning to Walk', zh: '先学走路' },
      description: {
        en: 'Hunter Shi will not guide anyone who still moves like a fish. Show him some footwork.',
        zh: '石猎户不肯给走路像鱼的人带路。露两手给他瞧瞧。',
      },
      icon: '🥾',
      level: 15,
      after: 'very-small-god',
      goals: [
        { grade: 'B', count: 4 },
        { explore: 'tiger-wind-ridge', count: 4 },
      ],
      ending: {
        en: '"Better. Like a duck," he says, and shows you the pass.',
        zh: '“有长进，像鸭子了。”他说着，把山口指给你看。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'thunder-pearl' },
      ],
    },
    {
      id: 'toll-at-the-pass',
      name: { en: 'The Toll at the Pass', zh: '山口的买路钱' },
      description: {
        en: 'The Lord of the Mountain guards the way to the great tree and charges one traveler per traveler. Hunter Shi suggests haggling.',
        zh: '山君把着通往古榕的路，每过一人，收一人。石猎户建议你还个价。',
      },
      icon: '🐅',
      level: 17,
      after: 'learning-to-walk',
      goals: [{ defeat: 'lord-of-the-mountain' }],
      ending: {
        en: '"Be gentle with the old tree," growls the tiger. "It is not greedy. It is frightened."',
        zh: '山君低吼：“对老树下手轻些。它不是贪，是怕。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'equipment', quality: 'rare' },
      ],
    },
    {
      id: 'nine-rivers-home',
      name: { en: 'Nine Rivers Home', zh: '九江归海' },
      description: {
        en: 'Ferrywoman Liu is sitting in her boat with the oars out. All that remains is to make the banyan let go.',
        zh: '柳艄婆已经坐在船上，桨都架好了。就差让古榕松口。',
      },
      icon: '🌊',
      level: 20,
      after: 'toll-at-the-pass',
      goals: [{ defeat: 'riverdrinker-banyan' }],
      ending: {
        en: 'The rivers run for the sea, with one cheering ferry on top. The banyan gives you a bead of dew and points a shaking branch west, at the sand.',
        zh: '九江奔海，浪尖上还有一条欢呼的渡船。古榕交给你一滴露，颤着枝条指向西边的黄沙。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'barren-pill' },
      ],
    },
  ],
  items: [
    {
      id: 'barren-pill',
      name: { en: 'Dewkeeper Pill', zh: '含露丹' },
      description: {
        en: 'One drop from each of nine rivers. Keep it under your tongue.',
        zh: '九条江各取一滴。含在舌下，莫要咽。',
      },
      icon: '💧',
      keepsake: true,
    },
  ],
};
