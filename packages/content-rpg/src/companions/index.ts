import type { Chapter } from '../chapter.ts';

export const companions: Chapter = {
  allies: [
    {
      id: 'registrar-turtle',
      name: { en: 'Registrar Turtle', zh: '龟主簿' },
      description: {
        en: 'An old green sea turtle who walks upright, in a clerk’s black winged cap and round spectacles, with a ledger under one flipper. He has been hit by experts, and has it all on file.',
        zh: '一只直立行走的老绿海龟，头戴乌纱，架着圆眼镜，鳍下夹一本账簿。打过他的高手不少，他都一一记了档。',
      },
      icon: '🐢',
      art: 'turtle',
      role: { en: 'Guard', zh: '护卫' },
      element: 'water',
      shares: { maxHp: 0.6, attack: 0.35, defense: 1.2, speed: 0.7 },
    },
    {
      id: 'hunter-shi',
      name: { en: 'Hunter Shi', zh: '石猎户' },
      description: {
        en: 'A lean, stubbled man in a straw hat and a tiger-skin vest, with a horn bow as tall as he is. He says one word a day, and it is usually "there".',
        zh: '精瘦汉子，一脸胡茬，斗笠配虎皮坎肩，角弓与人一般高。他一天只说一个词，多半是“那儿”。',
      },
      icon: '🏹',
      art: 'archer',
      role: { en: 'Striker', zh: '强攻' },
      element: 'wind',
      shares: { maxHp: 0.45, attack: 0.48, defense: 0.8, speed: 1.1 },
    },
    {
      id: 'innkeeper-jin',
      name: { en: 'Innkeeper Jin', zh: '金掌柜' },
      description: {
        en: 'A stout, beaming woman in a saffron headscarf and an apron, with a huge wine gourd on her back and an abacus at her belt. It all goes on your tab.',
        zh: '富态爱笑的妇人，裹着姜黄头巾，系着围裙，背一只大酒葫芦，腰挂算盘。样样都记在你账上。',
      },
      icon: '🍶',
      art: 'cook',
      role: { en: 'Healer', zh: '医者' },
      element: 'water',
      shares: { maxHp: 0.5, attack: 0.33, defense: 0.9, speed: 0.95 },
    },
    {
      id: 'little-wangshu',
      name: { en: 'Little Wangshu', zh: '小望舒' },
      description: {
        en: 'A small girl with two silver buns and an indigo robe too long for her. She carries a crescent crook, and three little moons trail after her like lambs.',
        zh: '扎两个银色小髻的女娃，靛蓝袍子拖到地上，手持月牙牧杖，三颗小月亮像羊羔似的跟在身后。',
      },
      icon: '🌙',
      art: 'moon-orbit',
      role: { en: 'Hexer', zh: '术士' },
      element: 'light',
      shares: { maxHp: 0.42, attack: 0.42, defense: 0.8, speed: 1.15 },
    },
    {
      id: 'shennong',
      name: { en: 'Shennong', zh: '神农' },
      description: {
        en: 'A barefoot old giant with two stubby ox horns, a cape of leaves and a basket of herbs on his back. He is always chewing something, and is often slightly green.',
        zh: '赤脚的高大老者，头生两只短牛角，身披树叶，背着药篓。嘴里总嚼着点什么，脸色时常发绿。',
      },
      icon: '🌿',
      art: 'herbs-bundle',
      role: { en: 'Poisoner', zh: '毒师' },
      element: 'earth',
      shares: { maxHp: 0.55, attack: 0.38, defense: 0.9, speed: 0.85 },
    },
    {
      id: 'hired-magpie',
      name: { en: 'Hired Magpie', zh: '雇来的喜鹊' },
      description: {
        en: 'A black and white magpie in a red work sash. It pecks to rule.',
        zh: '黑白相间的喜鹊，系着红色工带，照章啄人。',
      },
      icon: '🐦',
      art: 'raven',
      element: 'wind',
      shares: { maxHp: 0.15, attack: 0.22, defense: 0.6, speed: 1.2 },
    },
  ],
};
