import { gain, heal, type EventData } from '@game/battle-engine/authoring';
import {
  choose,
  forGold,
  forPotion,
  gainCard,
  gamble,
  gold,
  maxHp,
  option,
  remove,
  tell,
  upgrade,
} from './builders.ts';

/** The Pilgrim Stair: its shrines and people. */
export const stairEvents: readonly EventData[] = [
  {
    id: 'cult_recruiters',
    name: { en: 'The Recruiting Table', zh: '教团招新处' },
    description: {
      en: 'Two cultists have set out a table with pamphlets and buns. They worship the silence after the bell, and will talk about it for hours.',
      zh: '两名信徒支了张桌子，摆着传单和包子。他们崇拜钟声之后的寂静，并且能就此聊上几个时辰。',
    },
    icon: '📋',
    art: 'cultist',
    color: '#b99ae0',
    acts: ['act1'],
    effects: [
      choose(
        option('Sign up', '报名入教', [
          { type: 'rewardCard', rarity: 'rare' },
          gainCard('debt'),
          tell(
            'The secret teaching is excellent. The membership fee is on the back of the form.',
            '秘传功法确实高明。会费写在报名表背面。',
          ),
        ]),
        option('Overturn the table', '掀桌', [
          {
            type: 'fight',
            enemies: ['cultist', 'louse_red'],
            victory: [
              { type: 'rewardGold', min: 25, max: 35 },
              { type: 'rewardRelic', rarity: 'common' },
            ],
          },
          tell(
            'One runs for his life. The other whistles up something from under the tablecloth.',
            '一个撒腿就跑，另一个吹了声口哨，桌布底下钻出个东西。',
          ),
        ]),
        option('Stay for the buns', '只为包子留下', [
          heal(12),
          gain('footsore', 1),
          tell(
            'The buns are good. The talk is standing room only.',
            '包子不错，就是讲座得站着听。',
          ),
        ]),
      ),
    ],
  },
  {
    id: 'thousandth_step',
    name: { en: 'The Thousandth Step', zh: '第一千级台阶' },
    description: {
      en: 'Custom says that a pilgrim leaves something on the thousandth step. Scholars disagree about where the count begins, so three steps are heaped with offerings.',
      zh: '按规矩，香客要在第一千级台阶上留下点什么。可学者们对从哪级数起各执一词，于是三级台阶都堆满了供品。',
    },
    icon: '🪜',
    art: 'stairs',
    color: '#cfc8b8',
    acts: ['act1'],
    effects: [
      choose(
        forGold(50, 'Leave a purse and a burden', '留下钱袋和包袱', [
          remove(),
          tell(
            'You choose the middle one, and go on lighter in two ways.',
            '你选了中间那级。再上路时，心里和兜里都轻了。',
          ),
        ]),
        option('Go down and count again', '下山重数一遍', [
          upgrade({ count: 2 }),
          gainCard('blister'),
          tell(
            'It is none of the three. You are much fitter for knowing.',
            '三级都不是。不过这一趟下来，你的身手好多了。',
          ),
        ]),
        option('Tidy the two wrong steps', '清理数错的那两级', [
          gold(45),
          gain('vulnerable', 2),
          tell(
            'You feel watched. One of them may have been the right one.',
            '你觉得背后发凉。说不定其中一级才是对的。',
          ),
        ]),
      ),
    ],
  },
  {
    id: 'small_god',
    name: { en: 'A Very Small God', zh: '芝麻小神' },
    description: {
      en: 'The shrine comes up to your knee, and its god is in. He is responsible for this bend in the path and nothing else, but he has not had a prayer in years and is keen to try.',
      zh: '神龛只有膝盖高，神仙恰好在家。他只管这一道弯，别的一概不管；不过多年没人来求了，他很想试试。',
    },
    icon: '⛩️',
    art: 'shinto-shrine',
    color: '#ff8f7a',
    acts: ['act1'],
    effects: [
      choose(
        option('Ask for something small', '求点小事', [
          gain('dexterity', 2),
          gain('strength', 2),
          tell(
            'He can do the next bend too, he says. He knows the god there.',
            '他说下一道弯也包在他身上，那边的神他熟。',
          ),
        ]),
        option('Ask for a miracle', '求个奇迹', [
          gamble(
            45,
            [
              { type: 'gainRelic', rarity: 'uncommon' },
              tell(
                'It works. Nobody is more surprised than he is.',
                '居然成了。最吃惊的是他自己。',
              ),
            ],
            [
              maxHp(-4),
              tell(
                'There is a pop and a smell of singed hair. He asks you not to tell anyone.',
                '噗的一声，飘来一股头发烧焦的味儿。他求你别说出去。',
              ),
            ],
          ),
        ]),
        forPotion('Pour him a drink', '敬他一杯', [
          upgrade(),
          heal(8),
          tell(
            'He weeps, and blesses you far beyond his authority.',
            '他热泪盈眶，越权给你赐了一大堆福。',
          ),
        ]),
      ),
    ],
  },
];
