import type { TaleData } from '@game/rpg-engine/authoring';

/** Phrases for the first five realms. */
export const lowerRealms: readonly TaleData[] = [
  {
    id: 'ocean-founding',
    symbol: 'founding',
    realm: 'ocean',
    lines: [
      { en: 'the Dragon King dropped his inkstone', zh: '龙王失手摔了砚台' },
      {
        en: 'a whale lay down to dream and the coral grew over it',
        zh: '一头巨鲸卧下做梦，身上长满了珊瑚',
      },
      {
        en: 'the tide went out and forgot to take everything with it',
        zh: '潮水退得匆忙，落下了一堆家当',
      },
      { en: 'a jilted mermaid wept a hill of pearls', zh: '一位失恋的鲛人哭出了一座珍珠山' },
    ],
  },
  {
    id: 'ocean-incident',
    symbol: 'incident',
    realm: 'ocean',
    lines: [
      {
        en: 'a treasure fleet sank there in perfect formation',
        zh: '一支宝船队在那里沉没，队形丝毫不乱',
      },
      { en: 'the shrimp soldiers mutinied over pay', zh: '虾兵因为欠饷闹了哗变' },
      {
        en: 'every clam opened at once and sang a single note',
        zh: '所有的蚌一齐张口，唱了同一个音',
      },
      { en: 'a drowned bell began to ring the hours', zh: '一口沉钟忽然报起了时辰' },
    ],
  },
  {
    id: 'ocean-prize',
    symbol: 'prize',
    realm: 'ocean',
    lines: [
      { en: 'a pearl that remembers the moon', zh: '一颗记得月亮的珍珠' },
      { en: 'the Dragon King’s spare seal', zh: '龙王的备用大印' },
      { en: 'a conch with the first tide inside', zh: '一只装着第一道潮声的海螺' },
    ],
  },
  {
    id: 'ocean-sign',
    symbol: 'sign',
    realm: 'ocean',
    lines: [
      { en: 'the bubbles sink instead of rising', zh: '气泡不升反沉' },
      { en: 'the fish all swim backwards', zh: '鱼群齐齐倒着游' },
      { en: 'the kelp leans against the current', zh: '海草逆着水流倒伏' },
    ],
  },
  {
    id: 'land-founding',
    symbol: 'founding',
    realm: 'land',
    lines: [
      {
        en: 'a mountain god moved house and left the garden behind',
        zh: '一位山神搬了家，把园子留在了原地',
      },
      {
        en: 'a woodcutter stuck his axe handle in the ground and it took root',
        zh: '一个樵夫把斧柄插在地上，斧柄生了根',
      },
      {
        en: 'the first fish to walk ashore stopped for a rest',
        zh: '第一条上岸的鱼停下来歇了口气',
      },
      {
        en: 'a crane let fall a seed from an immortal’s orchard',
        zh: '仙鹤衔落了仙家果园里的一粒种子',
      },
    ],
  },
  {
    id: 'land-incident',
    symbol: 'incident',
    realm: 'land',
    lines: [
      { en: 'the trees all moved one pace to the east', zh: '所有的树一齐往东挪了一步' },
      {
        en: 'a tiger sat the county examination and came third',
        zh: '一只老虎去考县试，得了第三名',
      },
      {
        en: 'a band of robbers took vows and a band of monks took their place',
        zh: '一伙山贼出了家，一伙和尚顶了他们的缺',
      },
      { en: 'the peach trees flowered in the snow', zh: '桃花顶着大雪开了' },
    ],
  },
  {
    id: 'land-prize',
    symbol: 'prize',
    realm: 'land',
    lines: [
      { en: 'a ginseng root old enough to argue', zh: '一支老得会顶嘴的人参' },
      { en: 'the earth god’s walking stick', zh: '土地公的拐杖' },
      { en: 'a flute that calls the spring', zh: '一支能唤来春天的笛子' },
    ],
  },
  {
    id: 'land-sign',
    symbol: 'sign',
    realm: 'land',
    lines: [
      { en: 'the birds all stop singing together', zh: '满山的鸟同时住了口' },
      { en: 'the leaves fall upward', zh: '落叶往天上飘' },
      { en: 'fresh paw prints appear ahead of you', zh: '前路凭空冒出新鲜的爪印' },
    ],
  },
  {
    id: 'barren-founding',
    symbol: 'founding',
    realm: 'barren',
    lines: [
      { en: 'the drought demon sat down to catch her breath', zh: '旱魃坐下来喘了口气' },
      { en: 'a river took offence and left', zh: '一条大河负气出走' },
      { en: 'an emperor taxed the rain', zh: '一位皇帝开始对雨水征税' },
      { en: 'an alchemist’s furnace boiled over', zh: '一座丹炉烧过了头' },
    ],
  },
  {
    id: 'barren-incident',
    symbol: 'incident',
    realm: 'barren',
    lines: [
      {
        en: 'a whole caravan walked into a mirage and settled there',
        zh: '一整支商队走进蜃楼，就此安了家',
      },
      {
        en: 'the wind uncovered a city and, after one look, covered it again',
        zh: '风吹出一座古城，看了一眼又埋了回去',
      },
      { en: 'it rained for the length of one breath', zh: '天上下了一口气那么长的雨' },
      {
        en: 'a buried army got up and asked who had won',
        zh: '一支埋在沙下的大军爬起来，打听是谁赢了',
      },
    ],
  },
  {
    id: 'barren-prize',
    symbol: 'prize',
    realm: 'barren',
    lines: [
      { en: 'a waterskin that is never quite empty', zh: '一只永远剩最后一口的水囊' },
      { en: 'the key to a buried city', zh: '一座地下古城的钥匙' },
      { en: 'the last green leaf of a dead kingdom', zh: '某个亡国的最后一片绿叶' },
    ],
  },
  {
    id: 'barren-sign',
    symbol: 'sign',
    realm: 'barren',
    lines: [
      { en: 'the sand runs uphill', zh: '沙子往坡上流' },
      { en: 'the bones all point the same way', zh: '白骨都指向同一个方向' },
      { en: 'a well appears where none was yesterday', zh: '平地多出一口昨天还没有的井' },
    ],
  },
  {
    id: 'planet-founding',
    symbol: 'founding',
    realm: 'planet',
    lines: [
      { en: 'two moons disagreed about the right of way', zh: '两颗月亮互不让路' },
      {
        en: 'a giant kicked a world to see whether it was ripe',
        zh: '一个巨人踢了星球一脚，想看看熟了没有',
      },
      { en: 'a comet came down to ask for directions', zh: '一颗彗星落下来问路' },
      { en: 'the planet turned over in its sleep', zh: '这颗星球在睡梦中翻了个身' },
    ],
  },
  {
    id: 'planet-incident',
    symbol: 'incident',
    realm: 'planet',
    lines: [
      { en: 'gravity took nine days off', zh: '重力告了九天假' },
      { en: 'a small moon followed a pilgrim home', zh: '一颗小月亮跟着香客回了家' },
      { en: 'it hailed iron from one new moon to the next', zh: '天上下了整整一个月的铁雹' },
      {
        en: 'an astronomer arrived and found that all her charts were upside down',
        zh: '一位星官到了才发现，自己的星图全画倒了',
      },
    ],
  },
  {
    id: 'planet-prize',
    symbol: 'prize',
    realm: 'planet',
    lines: [
      { en: 'a moon small enough to pocket', zh: '一颗能揣进兜里的月亮' },
      { en: 'a compass that points to the planet’s heart', zh: '一只指向地心的罗盘' },
      { en: 'a missing piece of the rings', zh: '星环上缺的那一块' },
    ],
  },
  {
    id: 'planet-sign',
    symbol: 'sign',
    realm: 'planet',
    lines: [
      { en: 'the pebbles begin to orbit', zh: '碎石绕着人打转' },
      { en: 'one moon too many rises', zh: '天上多升起一个月亮' },
      { en: 'the horizon tilts', zh: '地平线歪向一边' },
    ],
  },
  {
    id: 'star-founding',
    symbol: 'founding',
    realm: 'star',
    lines: [
      { en: 'a golden crow moulted', zh: '金乌换了一回毛' },
      { en: 'the sun’s chariot took a corner too fast', zh: '日车拐弯拐得太急' },
      { en: 'Laozi emptied the ashes from his furnace', zh: '老君倒了一炉炉灰' },
      { en: 'a young star lost its temper', zh: '一颗年轻的恒星发了脾气' },
    ],
  },
  {
    id: 'star-incident',
    symbol: 'incident',
    realm: 'star',
    lines: [
      {
        en: 'the fire went out for one heartbeat and everyone pretended not to notice',
        zh: '火熄了一瞬，大家都假装没看见',
      },
      {
        en: 'a smith forged a sword there that has yet to cool',
        zh: '有位铁匠在那里打了一把剑，至今没凉',
      },
      { en: 'a phoenix rose from the wrong ashes', zh: '一只凤凰涅槃时认错了灰' },
      { en: 'a snow spirit came for a holiday', zh: '一只雪妖跑来度假' },
    ],
  },
  {
    id: 'star-prize',
    symbol: 'prize',
    realm: 'star',
    lines: [
      { en: 'a feather from the tenth sun', zh: '第十个太阳的一根羽毛' },
      { en: 'an ember of the first dawn', zh: '第一个黎明的余烬' },
      { en: 'the only shadow on the sun', zh: '太阳上仅有的一片阴凉' },
    ],
  },
  {
    id: 'star-sign',
    symbol: 'sign',
    realm: 'star',
    lines: [
      { en: 'the flames bow low', zh: '火苗齐齐伏低' },
      { en: 'the light turns the colour of old blood', zh: '天光变成陈血的颜色' },
      { en: 'frost forms on the fire', zh: '火焰上结出白霜' },
    ],
  },
];
