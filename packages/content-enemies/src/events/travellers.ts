import { gain, type EventData } from '@game/battle-engine/authoring';
import {
  choose,
  chooseAgain,
  forGold,
  forPotion,
  gainCard,
  gainRelic,
  gamble,
  gold,
  hinted,
  lacks,
  option,
  remove,
  tell,
  upgrade,
} from './builders.ts';

/** People who are met in any act. */
export const travellerEvents: readonly EventData[] = [
  {
    id: 'weary_courier',
    name: { en: 'The Weary Courier', zh: '疲惫的信差' },
    description: {
      en: 'A courier is lying across the path with a parcel on his chest. It is addressed to "The Shop, Further Up", and he has been told that at every shop so far.',
      zh: '一个信差横躺在路上，胸口压着个包裹。收件地址是“再往上那家店”，而沿途每家店都是这么跟他说的。',
    },
    icon: '📦',
    art: 'hand-truck',
    color: '#cfa878',
    when: lacks('strangers_parcel'),
    effects: [
      choose(
        option('Take over the delivery', '替他送', [
          gainRelic('strangers_parcel'),
          tell(
            'Payment is on delivery, he calls, already running downhill.',
            '“货到付款！”他喊道，人已经跑下山了。',
          ),
        ]),
        option('Open it together', '一起拆开', [
          gamble(
            50,
            [
              { type: 'gainRelic', rarity: 'common' },
              tell(
                'He carried it all this way for that? He tells you to keep it.',
                '背了一路，就为这个？他让你拿走。',
              ),
            ],
            [
              gainCard('debt'),
              tell(
                'It is a very large bill, payable by whoever opens it.',
                '是一张巨额账单，谁拆谁付。',
              ),
            ],
          ),
        ]),
        forPotion('Give him a drink', '给他喝一口', [
          gold(65),
          tell(
            'He springs up, and pays you out of the postage.',
            '他一跃而起，从邮资里掏钱谢了你。',
          ),
        ]),
      ),
    ],
  },
  {
    id: 'knucklebones',
    name: { en: 'Knucklebones', zh: '羊拐局' },
    description: {
      en: "Three grandmothers are throwing knucklebones on a flat rock. They say that they hardly know the rules. One of them is wearing four pilgrims' hats.",
      zh: '三位老奶奶在一块平石上掷羊拐，都说自己不大懂规矩。其中一位头上摞着四顶香客的帽子。',
    },
    icon: '🎲',
    art: 'rolling-dices',
    color: '#f5ece0',
    effects: [
      choose(
        hinted(
          'Stake 40 gold: a 60% chance to win 90, which you may stake again.',
          '押40金币：有60%几率赢得90金币，赢了还可以再押。',
          forGold(40, 'Play a round', '玩一把', [
            gamble(
              60,
              [
                chooseAgain(
                  'You win. They are delighted for you, and shuffle closer.',
                  '你赢了。她们真心替你高兴，还往前凑了凑。',
                  option('Take the pot', '拿钱走人', [
                    gold(90),
                    tell(
                      'They tell you to wrap up warm, in a tone you will remember.',
                      '她们嘱咐你多穿点，那语气你会记很久。',
                    ),
                  ]),
                  option('Let it ride', '全押上', [
                    gamble(
                      45,
                      [
                        gold(220),
                        tell(
                          'There is a silence. One of them hands you a hat.',
                          '一阵沉默。其中一位摘下一顶帽子递给了你。',
                        ),
                      ],
                      [
                        tell(
                          '"Oh, is that good?" she asks, already counting.',
                          '“哎呀，这算赢了吗？”她一边问，一边已经数上钱了。',
                        ),
                      ],
                    ),
                  ]),
                ),
              ],
              [
                tell(
                  "Beginner's luck, says the one with the hats.",
                  '“新手运气好。”戴帽子的那位说。',
                ),
              ],
            ),
          ]),
        ),
        option('Watch their hands', '盯着她们的手', [
          { type: 'rewardCard', cardType: 'skill', count: 2 },
          tell('You have seen slower work from swordsmen.', '你见过的剑客都没这么快。'),
        ]),
        option('Call them cheats', '说她们出千', [
          gold(60),
          gain('weak', 3),
          gain('frail', 3),
          tell(
            'They pay you to keep quiet, and say that they are not angry, only disappointed.',
            '她们给了封口费，还说不生气，只是对你很失望。',
          ),
        ]),
      ),
    ],
  },
  {
    id: 'pilgrim_going_down',
    name: { en: 'A Pilgrim Going Down', zh: '下山的人' },
    description: {
      en: 'It is the first person you have seen going the other way. He will not say whether he reached the bell. He has no more use for his things, and he looks at yours with pity.',
      zh: '这是你头一回见到往山下走的人。问他到没到过钟前，他不肯说。他的行头已经用不着了，看你的行头时则满眼同情。',
    },
    icon: '🚶',
    art: 'walk',
    color: '#b8c8d8',
    effects: [
      choose(
        forGold(110, 'Buy his keepsake', '买他的随身物件', [
          { type: 'gainRelic' },
          tell(
            '"It did not help," he says, "but it was company."',
            '“没帮上什么忙，”他说，“好歹是个伴。”',
          ),
        ]),
        option('Ask for the truth', '请他说实话', [
          upgrade({ count: 2 }),
          gainCard('dread'),
          tell(
            'He tells you. You are much better prepared, and wish that you were not.',
            '他说了。你的准备充分多了，但你宁愿没听过。',
          ),
        ]),
        option('Give him something to carry home', '托他捎样东西回家', [
          remove({ cardType: 'attack' }),
          tell(
            'Your mother will hang it over the stove and tell people that you are a doctor.',
            '你娘会把它挂在灶台上，逢人就说你在外头行医。',
          ),
        ]),
      ),
    ],
  },
];
