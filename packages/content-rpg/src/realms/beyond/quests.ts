import type { Chapter } from '../../chapter.ts';

export const quests: Chapter = {
  quests: [
    {
      id: 'off-the-map',
      name: { en: 'Off the Map', zh: '图外' },
      description: {
        en: 'Surveyor Pei has run out of paper and not out of world. She needs someone to go ahead and shout back.',
        zh: '测绘师裴姑娘的纸用完了，天地却还没完。她缺个人走在前头，喊一声路况。',
      },
      icon: '🗺️',
      level: 61,
      goals: [
        { explore: 'maps-end', count: 3 },
        { defeat: 'early-echo', count: 3 },
      ],
      ending: {
        en: 'Your report arrived an hour before you left. Pei notes this down with a shaking hand.',
        zh: '你的回话比你出发还早到了一个时辰。裴姑娘抖着手记了下来。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'spirit-tea' },
      ],
    },
    {
      id: 'spear-and-shield',
      name: { en: 'Spear and Shield', zh: '自相矛盾' },
      description: {
        en: 'A merchant from Chu was asked one awkward question, and his stock ran away. He would like the shields back first.',
        zh: '楚国来的商人被问了一句不该问的，货就全跑了。他想先把盾找回来。',
      },
      icon: '🛡️',
      level: 63,
      after: 'off-the-map',
      goals: [{ defeat: 'unpierceable-shield', count: 3 }],
      ending: {
        en: '“Everything impossible gets dumped out here,” he says. “By order of the Registrar. What are you in for?”',
        zh: '“凡是不可能的东西，都被司命发配到这儿。”他问，“你犯的是哪一条？”',
      },
      rewards: [{ type: 'exp', times: 5 }, { type: 'gold', times: 5 }, { type: 'equipment' }],
    },
    {
      id: 'no-such-person',
      name: { en: 'No Such Person', zh: '查无此人' },
      description: {
        en: 'Pei looked you up: you were meant to be eaten by a crab at level one. She suggests existing as impressively as possible.',
        zh: '裴姑娘查了你的命数：你本该一级时就被螃蟹吃掉。她建议你活得越显眼越好。',
      },
      icon: '🔍',
      level: 65,
      after: 'spear-and-shield',
      goals: [{ clear: 'ever-rising-stair' }, { grade: 'B', count: 3 }],
      ending: {
        en: 'A summons arrives. It is addressed to “The Discrepancy”.',
        zh: '传票到了，抬头写的是“对不上账的那位”。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
      ],
    },
    {
      id: 'witness-for-the-past',
      name: { en: 'Witness for the Past', zh: '昨日的证人' },
      description: {
        en: 'The court has called a witness to swear that you cannot change. You know the face.',
        zh: '定数司传了一位证人，要证明你本性难移。那张脸你很熟。',
      },
      icon: '👥',
      level: 67,
      after: 'no-such-person',
      goals: [{ defeat: 'yesterdays-you' }],
      ending: {
        en: '“I couldn’t have done that,” says the witness, and looks rather proud.',
        zh: '“这一招我可使不出来。”证人说着，竟有几分得意。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'immortal-peach' },
      ],
    },
    {
      id: 'blank-page',
      name: { en: 'A Blank Page', zh: '留白' },
      description: {
        en: 'The Registrar means to correct his error in person. Pei asks you to bring back any paper he isn’t using.',
        zh: '司命要亲手改正这处笔误。裴姑娘说，他要是有用不着的纸，顺便捎几张回来。',
      },
      icon: '📖',
      level: 70,
      after: 'witness-for-the-past',
      goals: [{ defeat: 'registrar-of-fates' }],
      ending: {
        en: 'The book falls open before its first page. Something roars in there, and a pill rolls out, still warm.',
        zh: '簿子摔开，翻到了第一页之前。里头传来一声兽吼，滚出一颗还温热的丹。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'ancient-pill' },
      ],
    },
  ],
  items: [
    {
      id: 'ancient-pill',
      name: { en: 'Primeval Pill', zh: '洪荒丹' },
      description: { en: 'Older than medicine. It has a pulse.', zh: '比医术还古老，摸着有脉搏。' },
      icon: '🩸',
      keepsake: true,
    },
  ],
};
