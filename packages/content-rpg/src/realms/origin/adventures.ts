import type { Chapter } from '../../chapter.ts';

export const adventures: Chapter = {
  adventures: [
    {
      id: 'thing-without-a-name',
      name: { en: 'The Thing Without a Name', zh: '无名之物' },
      description: {
        en: 'Something new tugs at your sleeve. It would like to know what it is.',
        zh: '一个刚出现的东西拽拽你的袖子，想知道自己是什么。',
      },
      icon: '❔',
      realms: ['origin'],
      choices: [
        {
          label: { en: 'Call it “treasure”', zh: '叫它“宝贝”' },
          outcomes: [
            {
              weight: 1,
              text: { en: 'It does its best.', zh: '它尽力照办了。' },
              effects: [{ type: 'gold', times: 3.5 }],
            },
            {
              weight: 1,
              text: {
                en: 'It hears “terror”, and does its best.',
                zh: '它听成了“暴脾气”，也尽力照办了。',
              },
              effects: [{ type: 'fight', enemyType: 'elite' }],
            },
          ],
        },
        {
          label: { en: 'Hold a proper naming feast', zh: '正经办一场取名宴' },
          cost: 2,
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'It takes the name “Thanks”, and demonstrates.',
                zh: '它给自己挑了“谢礼”这个名字，并当场示范。',
              },
              effects: [{ type: 'equipment' }],
            },
            {
              weight: 1,
              text: { en: 'It decides to be a hangover.', zh: '它决定叫“宿醉”。' },
              effects: [
                { type: 'status', status: 'weak', rounds: 3 },
                { type: 'exp', times: 1 },
              ],
            },
          ],
        },
        {
          label: { en: 'Leave it nameless', zh: '由它无名' },
          outcomes: [
            {
              text: {
                en: 'It drifts off, still able to be anything. You feel lighter too.',
                zh: '它飘走了，依然什么都可能是。你也觉得轻快了些。',
              },
              effects: [{ type: 'heal', percent: 10 }],
            },
          ],
        },
      ],
    },
    {
      id: 'great-furnace',
      name: { en: 'The Great Furnace', zh: '天地洪炉' },
      description: {
        en: 'The Maker has stepped out, leaving the laws of nature on the boil.',
        zh: '造物者出门去了，天地法则还在炉上咕嘟着。',
      },
      icon: '⚗️',
      realms: ['origin'],
      choices: [
        {
          label: { en: 'Toss in some gold', zh: '丢些金子进去' },
          cost: 2,
          outcomes: [
            {
              weight: 2,
              text: {
                en: 'It comes out as spirit stones. So that is where they come from.',
                zh: '捞出来成了灵石。原来灵石是这么来的。',
              },
              effects: [{ type: 'stones', percent: 5 }],
            },
            {
              weight: 1,
              text: {
                en: 'It sinks. You have made gold rare for all time.',
                zh: '金子沉了底。从此世上的金子都得靠挖。',
              },
              effects: [{ type: 'exp', times: 0.5 }],
            },
          ],
        },
        {
          label: { en: 'Have a taste', zh: '尝一口' },
          outcomes: [
            {
              weight: 1,
              text: {
                en: 'For a moment you know how everything works.',
                zh: '有那么一瞬间，你什么都懂了。',
              },
              effects: [
                { type: 'exp', times: 1 },
                { type: 'status', status: 'might', rounds: 4 },
              ],
            },
            {
              weight: 1,
              text: { en: 'You have discovered “hot”.', zh: '你发现了“烫”。' },
              effects: [{ type: 'loseHp', percent: 20 }],
            },
          ],
        },
      ],
    },
  ],
};
