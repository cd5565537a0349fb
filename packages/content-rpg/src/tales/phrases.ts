import type { TaleData } from '@game/rpg-engine/authoring';

/**
 * Parts of sentences, for any realm; none may open an English sentence. `making`, `founding`,
 * `incident` and `sign` are clauses, `fate` and `advice` lack a subject, and the rest are noun phrases.
 */
export const phrases: readonly TaleData[] = [
  {
    id: 'making',
    symbol: 'making',
    lines: [
      {
        en: 'it was not there one evening, and by morning it had always been there',
        zh: '头天晚上还没有这地方，第二天一早，它就自古有之了',
      },
      {
        en: 'two immortals played chess for it, and the loser had to keep it',
        zh: '两位仙人曾拿它赌棋，谁输了归谁',
      },
      { en: 'it is what was left over after {founding}', zh: '当年{founding}，剩下的便是此地' },
      { en: 'it dates from the day {founding}', zh: '当年{founding}，此地便是那时留下的' },
      {
        en: 'heaven meant to put it somewhere else, but the porters got tired',
        zh: '上天本想把它安在别处，是抬的人半路歇了脚',
      },
      {
        en: 'it was named by an official who had never been there',
        zh: '这名字是一位从没去过的官老爷起的',
      },
    ],
  },
  {
    id: 'when',
    symbol: 'when',
    lines: [
      { en: 'the year of two winters', zh: '连过两个冬天的那一年' },
      { en: 'the last year of a forgotten reign', zh: '某个没人记得的朝代末年' },
      { en: 'the year heaven mislaid the calendar', zh: '天庭弄丢历书的那一年' },
      { en: 'the spring of the great sect war', zh: '宗门大战的那年春天' },
      { en: 'the autumn of the long eclipse', zh: '日食久久不退的那年秋天' },
      { en: 'the year nobody ascended', zh: '无人飞升的那一年' },
    ],
  },
  {
    id: 'visitor',
    symbol: 'visitor',
    lines: [
      { en: 'a swordswoman with nine debts', zh: '一位欠了九笔债的女剑客' },
      { en: 'an alchemist with no eyebrows', zh: '一个没有眉毛的炼丹师' },
      { en: 'a runaway disciple', zh: '一个逃出师门的弟子' },
      { en: 'a retired thunder god', zh: '一位告老还乡的雷公' },
      { en: 'a very junior immortal', zh: '一位资历极浅的小仙' },
      { en: 'a fox disguised as a tax collector', zh: '一只扮成税吏的狐狸' },
      { en: 'a poet who had failed the examinations eleven times', zh: '一位落第十一次的诗人' },
      { en: 'a prince travelling as his own servant', zh: '一位假扮自家仆人的王子' },
    ],
  },
  {
    id: 'fate',
    symbol: 'fate',
    lines: [
      { en: 'has not been seen since', zh: '从此再没人见过' },
      { en: 'came home sixty years younger', zh: '回家时年轻了六十岁' },
      { en: 'afterwards refused to discuss it', zh: '事后绝口不提' },
      { en: 'ended up running a noodle stall in {town}', zh: '最后在{town}摆起了面摊' },
      {
        en: 'left in such a hurry that one shoe is still there',
        zh: '走得太急，有只鞋至今还留在原地',
      },
      { en: 'was enlightened on the way back, quite by accident', zh: '回程路上一不留神，悟了道' },
      { en: 'came back with somebody else’s shadow', zh: '回来时，身后跟的是别人的影子' },
    ],
  },
  {
    id: 'teller',
    symbol: 'teller',
    lines: [
      { en: 'the oldest innkeeper in {town}', zh: '{town}最年长的掌柜' },
      { en: 'a blind storyteller', zh: '一位盲眼说书人' },
      { en: 'a pedlar of doubtful charms', zh: '一个卖假符的货郎' },
      { en: 'the night watchman of {town}', zh: '{town}的更夫' },
      { en: 'a scholar who is seldom sober', zh: '一位难得清醒的老学究' },
      { en: 'somebody’s great-grandmother', zh: '不知谁家的太奶奶' },
    ],
  },
  {
    id: 'advice',
    symbol: 'advice',
    lines: [
      { en: 'carry a second lantern', zh: '多带一盏灯' },
      { en: 'never answer to a name called from behind', zh: '别理会背后叫你名字的声音' },
      { en: 'count the party before and after', zh: '进出各点一遍人数' },
      { en: 'bow to anything that looks old', zh: '见了年纪大的东西就作揖' },
      { en: 'settle all debts before setting out', zh: '出门前把账结清' },
      {
        en: 'leave the last dumpling for whatever is watching',
        zh: '把最后一个饺子留给暗处的那位',
      },
    ],
  },
  {
    id: 'founding',
    symbol: 'founding',
    lines: [
      { en: 'an immortal sneezed in the middle of a spell', zh: '一位仙人念咒念到一半打了个喷嚏' },
      { en: 'a sword fell out of somebody else’s legend', zh: '一把剑从别人的传说里掉了出来' },
    ],
  },
  {
    id: 'incident',
    symbol: 'incident',
    lines: [
      {
        en: 'two rival sects arrived for a duel and left as in-laws',
        zh: '两个宗门相约前来决斗，打完竟成了亲家',
      },
      { en: 'a bolt of heavenly lightning struck the wrong cultivator', zh: '一道天劫劈错了人' },
    ],
  },
  {
    id: 'prize',
    symbol: 'prize',
    lines: [
      { en: 'the last page of a sword manual', zh: '一部剑谱的最后一页' },
      { en: 'half a recipe for immortality', zh: '半张长生药方' },
    ],
  },
  {
    id: 'sign',
    symbol: 'sign',
    lines: [{ en: 'the shadows all point different ways', zh: '影子各朝各的方向' }],
  },
];
