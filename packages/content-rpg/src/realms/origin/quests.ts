import type { Chapter } from '../../chapter.ts';

export const quests: Chapter = {
  quests: [
    {
      id: 'too-early',
      name: { en: 'Too Early', zh: '来早了' },
      description: {
        en: 'Shu, Emperor of the South Sea, is in a hurry as always. Sparks are getting out before there is a world to put them in.',
        zh: '南海之帝倏一如既往地着急：天地还没有呢，火星子就先跑出来了。',
      },
      icon: '🔥',
      level: 91,
      goals: [{ defeat: 'first-spark', count: 4 }],
      ending: {
        en: '“They leak out of our friend Chaos,” says Shu. “He is holding everything in, and he is so very full.”',
        zh: '“都是从我们的朋友混沌身上漏出来的。”倏说，“万物全憋在他肚子里，他实在太撑了。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'healing-potion' },
      ],
    },
    {
      id: 'gift-for-the-host',
      name: { en: 'A Gift for the Host', zh: '给主人的谢礼' },
      description: {
        en: 'Hu, Emperor of the North Sea, wants to repay Chaos for all the dinners. What do you get someone who is everything?',
        zh: '北海之帝忽想报答混沌多年的款待。可他本身就是一切，送什么好呢？',
      },
      icon: '🎁',
      level: 93,
      after: 'too-early',
      goals: [
        { explore: 'firstling-shallows', count: 3 },
        { collect: 'unused-colour', count: 2 },
      ],
      ending: {
        en: 'Chaos turns the colours over and over, politely. Hu goes quiet. “He can’t see them. He has never seen any of it.”',
        zh: '混沌把那几种颜色摸了又摸，很是客气。忽沉默了：“他看不见。他什么都没看见过。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
      ],
    },
    {
      id: 'earlier-attempts',
      name: { en: 'Earlier Attempts', zh: '前几稿' },
      description: {
        en: 'Shu and Hu have a plan involving a chisel. Check the old drafts, in case it has been tried.',
        zh: '倏和忽想出个主意，要用到凿子。你先去翻翻旧稿，看有没有人试过。',
      },
      icon: '📝',
      level: 95,
      after: 'gift-for-the-host',
      goals: [{ clear: 'hall-of-first-drafts' }, { deed: 'enhance' }],
      ending: {
        en: 'Every draft ends the same way: someone climbs up from the bottom of the sea. The sketch is a fair likeness.',
        zh: '每一稿的结尾都一样：有个人从海底一路爬了上来。画得还挺像你。',
      },
      rewards: [{ type: 'exp', times: 5 }, { type: 'gold', times: 5 }, { type: 'equipment' }],
    },
    {
      id: 'wake-the-axeman',
      name: { en: 'Wake the Axeman', zh: '叫盘古起床' },
      description: {
        en: 'Once Chaos opens, someone must hold the halves apart. Hu has tried coughing.',
        zh: '混沌一开，得有人把天地撑住。忽已经试过在旁边咳嗽了。',
      },
      icon: '⏰',
      level: 97,
      after: 'earlier-attempts',
      goals: [{ defeat: 'sleeping-pangu' }],
      ending: {
        en: '“I’m up, I’m up,” says Pangu. “How long do I have to hold it?” Nobody meets his eye.',
        zh: '“起了起了。”盘古问，“要撑多久？”大家都不敢看他。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'immortal-peach' },
      ],
    },
    {
      id: 'seventh-day',
      name: { en: 'The Seventh Day', zh: '第七日' },
      description: {
        en: 'Chaos knows what seeing the world will cost him, and has asked for you. He will not go easy; he doesn’t know how.',
        zh: '混沌知道看一眼世界的代价，仍点名要你来。他不会手下留情，因为他不会。',
      },
      icon: '🌅',
      level: 100,
      after: 'wake-the-axeman',
      goals: [{ defeat: 'chaos' }],
      ending: {
        en: 'He opens his eyes, and there is everything. “Oh,” he says, “it’s lovely.” Far below, on the floor of a new sea, something small looks up.',
        zh: '他睁开眼，万物便都在了。“啊，”他说，“真好看。”极深极远处，一片崭新的海底，有个小东西抬起了头。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'equipment', quality: 'legendary' },
      ],
    },
  ],
};
