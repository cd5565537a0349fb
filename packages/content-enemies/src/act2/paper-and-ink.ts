import { apply, block, damage, gain, type EnemyData } from '@game/battle-engine/authoring';
import { cycle, cycleIf, litter, mix, move, setMove, summon, used } from '../moves.ts';

export const paperAndInk: readonly EnemyData[] = [
  {
    id: 'paper_crane',
    name: { en: 'Paper Crane', zh: '纸鹤' },
    description: {
      en: 'They were folded from one letter, and feel every missing word.',
      zh: '它们由同一封信折成，少了哪个字都心疼。',
    },
    icon: '🕊️',
    art: './art/paper-crane.svg',
    color: '#f2ead8',
    hp: { min: 24, max: 29 },
    moves: {
      cut: move('Paper Cut', '纸刃', damage(6)),
      soar: move('Soar', '盘旋', block(4), gain('strength', 1)),
    },
    behaviour: [mix({ cut: 75, soar: 25 })],
    hooks: [{ on: 'allyDied', effects: [gain('strength', 2)] }],
  },
  {
    id: 'paper_sentry',
    name: { en: 'Paper Sentry', zh: '纸甲兵' },
    description: {
      en: 'A thousand sheets will stop a sword, but only so many times.',
      zh: '千层纸挡得住刀，只是挡不了几回。',
    },
    icon: '🎎',
    art: './art/paper-sentry.svg',
    color: '#e7d3b0',
    hp: { min: 51, max: 55 },
    statuses: { paper_folds: 3 },
    moves: {
      thrust: move('Thrust', '突刺', damage(14)),
      slice: move('Slice', '裁切', damage(5, { times: 2 })),
      refold: move(
        'Refold',
        '重折',
        { type: 'setStatus', status: 'paper_folds', stacks: 3 },
        gain('strength', 2),
      ),
    },
  },
  {
    id: 'ink_blot',
    name: { en: 'Ink Blot', zh: '墨团' },
    description: {
      en: 'A slip of the brush. Rubbing only spreads it.',
      zh: '一处笔误，越擦越多。',
    },
    icon: '🖋️',
    art: './art/ink-blot.svg',
    color: '#8087c9',
    hp: { min: 84, max: 90 },
    moves: {
      splash: move('Splash', '泼墨', damage(20)),
      seep: move('Seep', '洇染', damage(11), apply('frail', 1), gain('strength', 1)),
      spatter: move('Spatter', '飞溅', summon('ink_drop'), summon('ink_drop'), summon('ink_drop'), {
        type: 'flee',
      }),
    },
    behaviour: [cycleIf({ value: 'hpPercent', atMost: 40 }, 'spatter'), cycle('splash', 'seep')],
    hooks: [
      { on: 'hpLost', when: { value: 'hpPercent', atMost: 40 }, effects: [setMove('spatter')] },
    ],
  },
  {
    id: 'ink_drop',
    name: { en: 'Ink Drop', zh: '墨点' },
    description: { en: 'Small, and it never washes out.', zh: '虽小，却怎么也洗不掉。' },
    icon: '💧',
    art: './art/ink-drop.svg',
    color: '#a0a6e0',
    hp: { min: 11, max: 13 },
    moves: {
      fleck: move('Fleck', '溅射', damage(6)),
      stain: move('Stain', '沾污', damage(2), apply('weak', 1), gain('strength', 1)),
    },
    behaviour: [mix({ fleck: 75, stain: 25 })],
  },
  {
    id: 'sutra_moth',
    name: { en: 'Sutra Moth', zh: '蠹经蛾' },
    description: {
      en: 'It has been through the whole library, and would like to read you next.',
      zh: '藏经阁已经啃完了，下一本轮到你。',
    },
    icon: '🦋',
    art: './art/sutra-moth.svg',
    color: '#cdb9e8',
    hp: { min: 35, max: 40 },
    moves: {
      devour: move('Devour a Page', '蚀页', damage(6), {
        type: 'chooseCards',
        from: 'discard',
        pick: 'chance',
        effects: [{ type: 'moveCard', to: 'exhaust' }],
      }),
      dust: move('Wing Dust', '鳞粉', damage(7), litter('vertigo', 1, 'draw')),
      sated: move('Well Read', '饱读', damage(7), gain('strength', 1)),
    },
    behaviour: [
      cycleIf({ ...used('devour'), atMost: 2 }, 'devour', 'dust'),
      cycle('sated', 'dust'),
    ],
  },
  {
    id: 'false_monk',
    name: { en: 'False Monk', zh: '假和尚' },
    description: {
      en: 'He found the robe on a peg. The knives are his own.',
      zh: '僧袍是捡来的，刀是自己的。',
    },
    icon: '🧑‍🦲',
    art: './art/false-monk.svg',
    color: '#e89a4f',
    hp: { min: 57, max: 64 },
    moves: {
      bowl: move('Alms Bowl', '化缘', damage(9), block(5)),
      bless: move('Crooked Blessing', '歪经', apply('vulnerable', 2), gain('strength', 1)),
      knives: move('Out Come the Knives', '图穷匕见', damage(6, { times: 3 })),
    },
    behaviour: [
      cycleIf({ value: 'hpPercent', atMost: 50 }, 'knives', 'bless', 'knives'),
      cycle('bowl', 'bless', 'bowl'),
    ],
    hooks: [{ on: 'allyDied', effects: [setMove('knives')] }],
  },
];
