import type { TaleData } from '@game/rpg-engine/authoring';

/** Phrases for the last five realms. */
export const upperRealms: readonly TaleData[] = [
  {
    id: 'galaxy-founding',
    symbol: 'founding',
    realm: 'galaxy',
    lines: [
      { en: 'the Weaver Girl dropped a stitch', zh: '织女漏了一针' },
      { en: 'the Silver River burst its banks', zh: '天河决了口' },
      { en: 'the Dipper slopped over', zh: '北斗舀得太满，洒了一勺' },
      { en: 'a herd of young stars strayed from the fold', zh: '一群小星星走失了' },
    ],
  },
  {
    id: 'galaxy-incident',
    symbol: 'incident',
    realm: 'galaxy',
    lines: [
      { en: 'two constellations eloped', zh: '两个星座私奔了' },
      {
        en: 'a fisherman from earth drifted in on a raft and asked the way home',
        zh: '一个凡间渔夫乘筏漂来，打听回家的路',
      },
      {
        en: 'a thousand years of wishes arrived in one delivery',
        zh: '积压了一千年的许愿一股脑儿送到了',
      },
      { en: 'the magpies built their bridge lengthwise', zh: '喜鹊把桥顺着河搭了' },
    ],
  },
  {
    id: 'galaxy-prize',
    symbol: 'prize',
    realm: 'galaxy',
    lines: [
      { en: 'a letter that never crossed the river', zh: '一封没能过河的信' },
      { en: 'the stone that props the Weaver’s loom', zh: '织女的支机石' },
      { en: 'a star that has never been counted', zh: '一颗从没被数到过的星' },
    ],
  },
  {
    id: 'galaxy-sign',
    symbol: 'sign',
    realm: 'galaxy',
    lines: [
      { en: 'the stars flow upstream', zh: '星星逆流而上' },
      { en: 'the magpies fly in single file', zh: '喜鹊排成一列飞过' },
      { en: 'a red thread drifts by', zh: '一根红线悠悠漂过' },
    ],
  },
  {
    id: 'beyond-founding',
    symbol: 'founding',
    realm: 'beyond',
    lines: [
      { en: 'a mapmaker’s brush slipped off the edge of the page', zh: '画舆图的人一笔画出了纸外' },
      { en: 'a philosopher proved that it could not exist', zh: '一位名家证明了它不可能存在' },
      {
        en: 'somebody counted to the last number and added one',
        zh: '有人数到了最后一个数，又加了一',
      },
      { en: 'heaven needed somewhere to put the exceptions', zh: '天道需要个地方堆放例外' },
    ],
  },
  {
    id: 'beyond-incident',
    symbol: 'incident',
    realm: 'beyond',
    lines: [
      {
        en: 'an effect arrived early and had to wait for its cause',
        zh: '结果到早了，只好坐等原因',
      },
      { en: 'two parallel lines met there in secret', zh: '两条平行线在那里私会' },
      { en: 'a traveller arrived the day before setting out', zh: '有位旅客还没动身就先到了' },
      { en: 'the chicken and the egg settled out of court', zh: '鸡和蛋私下和解了' },
    ],
  },
  {
    id: 'beyond-prize',
    symbol: 'prize',
    realm: 'beyond',
    lines: [
      { en: 'a circle with corners', zh: '一个带角的圆' },
      { en: 'the answer to an unasked question', zh: '一个没人问过的问题的答案' },
      { en: 'a box containing itself', zh: '一只装着它自己的盒子' },
    ],
  },
  {
    id: 'beyond-sign',
    symbol: 'sign',
    realm: 'beyond',
    lines: [
      { en: 'your footprints get ahead of you', zh: '脚印跑到了人的前头' },
      { en: 'left and right change places', zh: '左和右换了位置' },
      { en: 'the same moment comes round twice', zh: '同一个刹那来了两遍' },
    ],
  },
  {
    id: 'ancient-founding',
    symbol: 'founding',
    realm: 'ancient',
    lines: [
      { en: 'Nüwa shook the mud from her hands', zh: '女娲甩了甩手上的泥' },
      { en: 'a piece of the sky came down and nobody claimed it', zh: '天掉下来一块，没人认领' },
      { en: 'a winged dragon dragged its tail', zh: '应龙拖着尾巴走过' },
      { en: 'one god threw another over his shoulder', zh: '一尊大神给了另一尊一个过肩摔' },
    ],
  },
  {
    id: 'ancient-incident',
    symbol: 'incident',
    realm: 'ancient',
    lines: [
      {
        en: 'somebody there invented fire, and shortly afterwards running',
        zh: '有人在那里发明了火，紧接着又发明了逃跑',
      },
      {
        en: 'ten suns rose together and the rivers hid underground',
        zh: '十日并出，河流全躲进了地底',
      },
      { en: 'a nine-headed beast fell out with itself', zh: '一头九首巨兽跟自己闹翻了' },
      {
        en: 'the great flood came, looked round, and went another way',
        zh: '大洪水来看了一眼，绕道走了',
      },
    ],
  },
  {
    id: 'ancient-prize',
    symbol: 'prize',
    realm: 'ancient',
    lines: [
      { en: 'the first word ever carved', zh: '世上刻下的第一个字' },
      { en: 'a stone left over from mending the sky', zh: '一块补天剩下的石头' },
      { en: 'one of the Archer’s nine arrows', zh: '后羿九支箭中的一支' },
    ],
  },
  {
    id: 'ancient-sign',
    symbol: 'sign',
    realm: 'ancient',
    lines: [
      { en: 'the hills get up and move', zh: '山丘起身挪窝' },
      { en: 'drums sound under the ground', zh: '地底传来鼓声' },
      { en: 'the puddles shiver in step', zh: '水洼一下一下地发颤' },
    ],
  },
  {
    id: 'void-founding',
    symbol: 'founding',
    realm: 'void',
    lines: [
      {
        en: 'a monk forgot something so thoroughly that it left a hole',
        zh: '一位老僧把某件事忘得太干净，留下了一个洞',
      },
      { en: 'the last echo of a bell found nowhere to go', zh: '一缕钟声的余音无处可去' },
      { en: 'a painter left part of the scroll blank', zh: '一位画师在卷上留了一处白' },
      { en: 'a sage stopped in the middle of a sentence', zh: '一位圣人话说到一半停住了' },
    ],
  },
  {
    id: 'void-incident',
    symbol: 'incident',
    realm: 'void',
    lines: [
      {
        en: 'nothing happened, so loudly that people came to look',
        zh: '什么也没发生，动静大得引来了围观',
      },
      {
        en: 'two masters debated for a century without a word',
        zh: '两位禅师一言不发地辩了一百年',
      },
      { en: 'a single petal fell, and it has not landed yet', zh: '一片花瓣飘落，至今还没着地' },
      {
        en: 'a hermit vanished, and then so did his absence',
        zh: '一位隐士消失了，后来连他的消失也消失了',
      },
    ],
  },
  {
    id: 'void-prize',
    symbol: 'prize',
    realm: 'void',
    lines: [
      { en: 'a mirror that has never reflected anything', zh: '一面从没照过东西的镜子' },
      { en: 'the hole from the middle of a coin', zh: '铜钱中间的那个孔' },
      { en: 'a name that nobody is using', zh: '一个没人在用的名字' },
    ],
  },
  {
    id: 'void-sign',
    symbol: 'sign',
    realm: 'void',
    lines: [
      { en: 'the silence skips a beat', zh: '寂静漏了一拍' },
      { en: 'the mist takes the shape of home', zh: '雾气聚成故乡的模样' },
      { en: 'ripples spread where there is no water', zh: '无水之处泛起涟漪' },
    ],
  },
  {
    id: 'origin-founding',
    symbol: 'founding',
    realm: 'origin',
    lines: [
      { en: 'Chaos hiccuped', zh: '混沌打了个嗝' },
      { en: 'the One first thought of becoming Two', zh: '“一”头一回动了生“二”的念头' },
      {
        en: 'the light things rose, the heavy things sank, and the rest could not decide',
        zh: '清的上升，浊的下沉，剩下的拿不定主意',
      },
      { en: 'Pangu kicked in his sleep', zh: '盘古在梦里蹬了一脚' },
    ],
  },
  {
    id: 'origin-incident',
    symbol: 'incident',
    realm: 'origin',
    lines: [
      {
        en: 'time started by mistake and had to be put back',
        zh: '时间不小心提前开始，又被塞了回去',
      },
      { en: 'up and down were tried the other way round', zh: '上和下被颠倒过来试了一回' },
      {
        en: 'a whole universe began, apologised, and stopped',
        zh: '一个宇宙开了个头，道了声歉，又停下了',
      },
      {
        en: 'the first question was asked, and everything turned to look',
        zh: '有谁问出了第一个问题，万物都回过头来',
      },
    ],
  },
  {
    id: 'origin-prize',
    symbol: 'prize',
    realm: 'origin',
    lines: [
      { en: 'the first draft of the sun', zh: '太阳的初稿' },
      { en: 'the true name of the Way', zh: '“道”的本名' },
      { en: 'the moment before the first moment', zh: '第一个刹那之前的那个刹那' },
    ],
  },
  {
    id: 'origin-sign',
    symbol: 'sign',
    realm: 'origin',
    lines: [
      { en: 'the colours come loose from things', zh: '颜色从东西上脱落' },
      { en: 'something that has no name yet hums', zh: '某个还没名字的东西哼起歌来' },
      { en: 'the ground forgets to be solid', zh: '地面忘了自己该是硬的' },
    ],
  },
];
