export const TITLES = {
  cards: {
    id: 'cards',
    title: 'Salu',
    tagline: {
      en: 'Build a deck, read your foes, and climb to the bell.',
      zh: '构筑牌组，看穿敌意，一路登上钟楼。',
    },
  },
  defense: {
    id: 'defense',
    title: { en: 'Keyboard Warrior vs. Trolls', zh: '键盘侠大战喷子' },
    tagline: {
      en: 'Arrange your emoji. Hold the line. Never log off.',
      zh: '摆好你的表情包，守住防线，永不下线。',
    },
  },
  rpg: {
    id: 'rpg',
    title: { en: 'ChaosSaga', zh: '混沌传说' },
    tagline: {
      en: 'Ten realms, from the sea floor to the origin of all things.',
      zh: '十重境界，从海底一路修到万物之初。',
    },
  },
} as const;
