/** Keyboard Warrior's wording, for the defense game's screens. */
export const skin = {
  wording: {
    start: { en: 'Potato Edition. Who is at the keyboard?', zh: '土豆版。今天谁来敲键盘？' },
    kills: { en: 'Trolls blocked', zh: '拉黑人数' },
    waveCleared: {
      en: '{kills} trolls blocked · {gold} gold · {taken} damage taken',
      zh: '拉黑{kills}个喷子 · 金币{gold} · 受到{taken}点伤害',
    },
    chest: { en: 'Someone left an attachment.', zh: '有人留下了一个附件。' },
    wonTitle: { en: 'The last word is yours', zh: '你赢下了这场骂战' },
    won: {
      en: 'Log off a winner, or see how long you can keep posting. The win stands either way.',
      zh: '就此功成身退，或者看看自己还能撑多久。无论如何，这场胜利都算数。',
    },
    retire: { en: 'Log off', zh: '下线' },
    victory: { en: 'The thread is locked, and you won it.', zh: '帖子已锁，赢家是你。' },
    defeat: { en: 'The trolls have the comments now.', zh: '评论区沦陷了。' },
  },
};
