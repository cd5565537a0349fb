import type { Chapter } from '../../chapter.ts';

export const quests: Chapter = {
  quests: [
    {
      id: 'moons-off-the-leash',
      name: { en: 'Moons Off the Leash', zh: '月亮跑了' },
      description: {
        en: 'Little Wangshu herds moons for the harbor. Since the world slowed down they keep wandering off and hitting people.',
        zh: '小望舒替渡口放月亮。自从大地转慢，月亮就到处乱跑，还撞人。',
      },
      icon: '🌑',
      level: 31,
      goals: [{ defeat: 'stray-moonlet', count: 4 }],
      ending: {
        en: 'She counts them twice. They were all straying the same way, toward the sun.',
        zh: '她数了两遍。怪了，月亮全是朝着太阳那边跑的。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'healing-potion' },
      ],
    },
    {
      id: 'plumb-line-for-heaven',
      name: { en: 'A Plumb Line for Heaven', zh: '给天吊个线' },
      description: {
        en: 'Master Lu the skywright wants to know which way is down these days. He needs iron for the bob.',
        zh: '修天的鲁师傅想知道，如今到底哪边算“下”。他缺铁打个线坠。',
      },
      icon: '📐',
      level: 33,
      after: 'moons-off-the-leash',
      goals: [{ collect: 'meteoric-iron', count: 3 }, { deed: 'enhance' }],
      ending: {
        en: 'The plumb line swings up and points at the sun. Master Lu says a word that is not in the manuals.',
        zh: '线坠飘了起来，直指太阳。鲁师傅说了一个营造法式里没有的词。',
      },
      rewards: [{ type: 'exp', times: 5 }, { type: 'gold', times: 5 }, { type: 'equipment' }],
    },
    {
      id: 'stamp-on-every-floor',
      name: { en: 'A Stamp on Every Floor', zh: '路引' },
      description: {
        en: 'Harbormaster Qian lets nobody near the Axle without proof of competence. The tower issues it, one floor at a time.',
        zh: '钱渡丞有规矩：没有本事的凭证，不得靠近地轴。凭证去塔里挣，一层盖一个章。',
      },
      icon: '🎫',
      level: 35,
      goals: [{ floor: 30 }, { explore: 'frozen-rings', count: 4 }],
      ending: {
        en: 'He stamps your papers. Out here the stamp takes a minute to come down, and breaks the desk.',
        zh: '他给你盖了章。大印落得极慢，把桌子砸塌了。',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'tiger-wine' },
      ],
    },
    {
      id: 'clearing-the-works',
      name: { en: 'Clearing the Works', zh: '清理机括' },
      description: {
        en: 'Master Lu would oil the Axle, but storms have nested in the bearings and the warden will not let him by.',
        zh: '鲁师傅想给地轴上油，可风灵在轴承里做了窝，铜卫又不放行。',
      },
      icon: '⚙️',
      level: 37,
      after: 'stamp-on-every-floor',
      goals: [{ defeat: 'great-red-tempest', count: 3 }, { clear: 'hollow-moon-mine' }],
      ending: {
        en: '"Nothing wrong with the machine," he reports. "It\'s the fellow pushing it. He\'s pulling."',
        zh: '“机器没毛病。”他说，“毛病在推的那位。他不是在推，是在拽。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'equipment', quality: 'rare' },
      ],
    },
    {
      id: 'take-the-strain',
      name: { en: 'Take the Strain', zh: '换把手' },
      description: {
        en: 'Master Lu has forged a chain to hold the world for a while. The titan is past listening and will have to be made to let go.',
        zh: '鲁师傅打了条链子，能把大地拴上一阵。可巨灵已经听不进话，只好打到他松手。',
      },
      icon: '🌍',
      level: 40,
      after: 'clearing-the-works',
      goals: [{ defeat: 'axle-titan' }],
      ending: {
        en: 'The chain holds, and the world rolls over into morning. "The sun keeps swelling," the titan pants. "Pass the Trial and go tell that bird to stop."',
        zh: '链子绷住了，大地翻了个身，迎来清晨。巨灵喘着气说：“太阳还在胀。过了试炼，去叫那只鸟住手。”',
      },
      rewards: [
        { type: 'exp', times: 5 },
        { type: 'gold', times: 5 },
        { type: 'item', item: 'star-pill' },
      ],
    },
  ],
  items: [
    {
      id: 'star-pill',
      name: { en: 'Sunproof Pill', zh: '辟火丹' },
      description: {
        en: 'Ice from the side of the world that has not seen morning for ten years.',
        zh: '用十年不见天亮的那半边大地上的冰炼成。',
      },
      icon: '🧊',
      keepsake: true,
    },
  ],
};
