import { gain, heal, type EventData } from '@game/battle-engine/authoring';
import {
  choose,
  copy,
  forHp,
  gainCard,
  gainRelic,
  hinted,
  lacks,
  maxHp,
  option,
  remove,
  tell,
  transform,
  upgrade,
} from './builders.ts';

/** The Cloud Monastery: its workshops and machines. */
export const monasteryEvents: readonly EventData[] = [
  {
    id: 'run_down_novice',
    name: { en: 'The Run-Down Novice', zh: '停摆的沙弥' },
    description: {
      en: 'A brass novice has stopped halfway through a bow. The key in its back is stiff with eighty years of rust, and the plate beneath it says ALMOST ENLIGHTENED.',
      zh: '一个黄铜沙弥磕头磕到一半停住了。背上的发条钥匙锈了八十年，底下的铭牌写着：即将开悟。',
    },
    icon: '🤖',
    art: 'clockwork',
    color: '#d9b36c',
    acts: ['act2'],
    when: lacks('clockwork_novice'),
    effects: [
      choose(
        forHp(14, 'Wind it up', '上发条', [
          gainRelic('clockwork_novice'),
          tell(
            'It completes the bow, through your foot, and follows you out.',
            '它把那个头磕完了，正磕在你脚上，然后跟着你出了门。',
          ),
        ]),
        option('Strip it for springs', '拆几根弹簧', [
          upgrade({ pick: 'chance', count: 3 }),
          gainCard('dread'),
          tell(
            'The springs are superb. Its eyes follow you to the door.',
            '弹簧都是上等货。它的眼珠一直跟着你转到门口。',
          ),
        ]),
        option('Return the bow', '还它一礼', [
          heal(10),
          tell(
            'You hold the pose until something in your back clicks into place.',
            '你弯着腰不动，直到脊背里咔哒一声归了位。',
          ),
        ]),
      ),
    ],
  },
  {
    id: 'printing_hall',
    name: { en: 'The Printing Hall', zh: '印经院' },
    description: {
      en: 'The press has gone on printing since the monks left, and the paper is up to the rafters. It will print anything you put under it. It does not do small orders.',
      zh: '僧人走后，印经机一直没停，纸已经堆到了房梁。往底下放什么，它就印什么。小单不接。',
    },
    icon: '📜',
    art: 'wood-frame',
    color: '#e8d9b0',
    acts: ['act2'],
    effects: [
      choose(
        hinted(
          'Add 2 copies of a card in your deck, and a Debt.',
          '选择牌组中的1张牌，将它的2张复制品和1张欠债加入牌组。',
          option('Run off an edition', '开机印一批', [
            {
              type: 'chooseCards',
              from: 'deck',
              effects: [
                { type: 'copyCard', to: 'deck' },
                { type: 'copyCard', to: 'deck' },
              ],
            },
            gainCard('debt'),
            tell(
              'Two perfect copies slide out, followed by an invoice.',
              '两份完美的副本滑了出来，后面跟着一张账单。',
            ),
          ]),
        ),
        forHp(9, 'Snatch a single proof', '抢出一张样张', [
          copy(),
          tell(
            'You get the proof, and the first verse of a sutra across your knuckles.',
            '样张到手，指节上也多了一句经文。',
          ),
        ]),
        option('Shuffle the type', '打乱活字', [
          transform(),
          tell(
            'It says something quite different now, with equal authority.',
            '意思全变了，口气倒还是一样权威。',
          ),
        ]),
      ),
    ],
  },
  {
    id: 'incense_store',
    name: { en: 'The Incense Store', zh: '香库' },
    description: {
      en: 'Three coils still smoulder in the storeroom, each as wide as a cartwheel. The labels have been eaten by moths, who seem very relaxed.',
      zh: '库房里还燃着三盘香，每盘都有车轮那么大。标签被蛾子吃光了，蛾子们看上去十分安详。',
    },
    icon: '🪔',
    art: 'smoke-bomb',
    color: '#c9b0e8',
    acts: ['act2'],
    effects: [
      choose(
        option('Breathe the white smoke', '闻白烟', [
          heal({ value: 'maxHp', times: 0.4 }),
          remove({ pick: 'chance' }),
          tell(
            'You wake wonderfully rested. You used to know something, you are almost sure.',
            '一觉醒来神清气爽。你隐约记得自己原先会点什么。',
          ),
        ]),
        option('Breathe the red smoke', '闻红烟', [
          gain('strength', 4),
          { type: 'enterRoom', room: 'elite' },
          tell(
            'You kick open the door marked DO NOT DISTURB.',
            '你一脚踹开了那扇写着“请勿打扰”的门。',
          ),
        ]),
        option('Breathe the blue smoke', '闻青烟', [
          maxHp(-4),
          { type: 'rewardCard', count: 5, luck: 4 },
          tell(
            'You see five lives you might have led, and cough for the rest of this one.',
            '你看见了五种本可以过的人生，而这一生从此落下了咳嗽。',
          ),
        ]),
      ),
    ],
  },
  {
    id: 'basket_lift',
    name: { en: 'The Basket Lift', zh: '吊篮' },
    description: {
      en: 'A basket hangs over the cliff on a rope that goes up into cloud. The lift works by counterweight. A sign asks passengers to supply their own.',
      zh: '悬崖外吊着一只篮子，绳子的另一头没入云中。这东西靠配重升降。牌子上写着：配重请自备。',
    },
    icon: '🧺',
    art: 'pulley-hook',
    color: '#cfa878',
    acts: ['act2'],
    effects: [
      choose(
        hinted(
          'Lose all your gold. Choose one of 3 relics.',
          '失去所有金币。从3件遗物中选择一件。',
          option(
            'Weigh it with all your gold',
            '押上全部金币',
            [
              { type: 'gold', amount: { value: 'gold', times: -1 } },
              { type: 'rewardRelic', count: 3 },
              tell(
                "Your savings sink past you as you rise to the abbot's private cupboard.",
                '你的积蓄擦身而下，你则升到了方丈的私人橱柜前。',
              ),
            ],
            { value: 'gold', atLeast: 100 },
          ),
        ),
        option('Weigh it with your habits', '押上你的积习', [
          remove({ count: 2 }),
          maxHp(-7),
          tell(
            'They are heavier than you thought. You arrive at some speed.',
            '它们比你想的沉多了。你到站的速度相当可观。',
          ),
        ]),
        option('Ride it down instead', '索性坐下去', [
          { type: 'enterRoom', room: 'shop' },
          tell(
            'At the bottom is a man who has done very well out of counterweights.',
            '崖底有个人，靠捡配重发了家。',
          ),
        ]),
      ),
    ],
  },
];
