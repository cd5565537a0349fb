import { gain, heal, loseHp, type EventData } from '@game/battle-engine/authoring';
import {
  choose,
  forGold,
  forHp,
  gainCard,
  gainRelic,
  gamble,
  gold,
  lacks,
  maxHp,
  option,
  remove,
  survives,
  tell,
  upgrade,
} from './builders.ts';

/** The Silent Summit: ice and stars. */
export const snowfieldEvents: readonly EventData[] = [
  {
    id: 'star_crater',
    name: { en: 'A Star in the Snow', zh: '雪里的星星' },
    description: {
      en: 'This high up, the stars sometimes catch on the ridge. One lies hissing in a pool of meltwater, trying to look as though it meant to.',
      zh: '到了这个高度，星星偶尔会被山脊绊倒。眼下就有一颗躺在融雪里嘶嘶作响，还竭力装出是故意的样子。',
    },
    icon: '🌠',
    art: 'star-swirl',
    color: '#bcd4ff',
    acts: ['act3'],
    when: lacks('star_ember'),
    effects: [
      choose(
        forHp(18, 'Pick it up', '捡起来', [
          gainRelic('star_ember'),
          tell('It is exactly as hot as you would expect.', '它和你预想的一样烫。'),
        ]),
        option('Throw it back', '扔回天上', [
          upgrade({ pick: 'chance', count: 2 }),
          gain('weak', 2),
          tell(
            'You wrench your shoulder, but a constellation owes you a favour.',
            '你抻了肩膀，不过有个星座欠了你一份人情。',
          ),
        ]),
        option('Soak in the pool', '泡个热水澡', [
          heal(20),
          gain('vulnerable', 2),
          tell('It is bliss, until you have to get out.', '舒服极了，直到你不得不出来。'),
        ]),
      ),
    ],
  },
  {
    id: 'frozen_champion',
    name: { en: 'The Frozen Champion', zh: '冰中豪杰' },
    description: {
      en: 'A famous pilgrim stands inside the glacier, one stride from where you are. Her equipment is magnificent. Her expression says that she was just about to give some advice.',
      zh: '一位大名鼎鼎的香客立在冰川里，离你只有一步。她的行头十分精良，看表情，正要开口给人一句忠告。',
    },
    icon: '🧊',
    art: 'iceberg',
    color: '#a9dcf0',
    acts: ['act3'],
    effects: [
      choose(
        option('Chip out her pack', '凿出她的行囊', [
          { type: 'gainRelic', rarity: 'rare' },
          maxHp(-10),
          tell('It takes all night, and two of your toes.', '花了一整夜，外加两根脚趾。'),
        ]),
        option('Copy her stance', '模仿她的架势', [
          { type: 'rewardCard', rarity: 'rare' },
          gainCard('hubris'),
          tell(
            'It is a stance that fears nothing. You try not to think about where it got her.',
            '这架势无所畏惧。至于她落得什么下场，你尽量不去想。',
          ),
        ]),
        option('Read her lips', '读她的唇语', [
          gain('dexterity', 3),
          tell('"Mind the ice."', '“当心冰。”'),
        ]),
      ),
    ],
  },
  {
    id: 'breath_seller',
    name: { en: 'The Breath Seller', zh: '卖气的人' },
    description: {
      en: 'A woman sits among goatskins full of air from the valley. She has orchard, she has rain on a hot road, and she has one from your own kitchen. She also buys.',
      zh: '一个妇人坐在一堆羊皮囊中间，里面装的都是山下的空气。有果园的，有雨打热路的，还有一袋来自你家厨房。她也收购。',
    },
    icon: '🎈',
    art: 'air-balloon',
    color: '#a8e6cf',
    acts: ['act3'],
    effects: [
      choose(
        forGold(75, 'Buy the orchard', '买果园的', [
          maxHp(6),
          gain('following_wind', 3),
          tell(
            'Apples, and wasps. Your lungs remember what they are for.',
            '有苹果味，还有黄蜂。你的肺终于想起了自己是干什么的。',
          ),
        ]),
        option('Sample the kitchen', '试闻厨房的', [
          heal(50),
          gainCard('homesickness'),
          tell(
            'Someone is frying onions. The first one is always free.',
            '有人在爆葱花。头一口向来是免费的。',
          ),
        ]),
        option('Sell a lungful', '卖她一口气', [
          maxHp(-5),
          gold(120),
          tell(
            'She labels it "Doomed, but game" and puts it with the vintages.',
            '她贴上标签“明知山有虎”，放进了珍藏那一格。',
          ),
        ]),
      ),
    ],
  },
  {
    id: 'snow_bridge',
    name: { en: 'The Snow Bridge', zh: '雪桥' },
    description: {
      en: 'A tongue of snow spans the crevasse, with a chest abandoned at the far end. It looks as though it would bear one pilgrim, provided the pilgrim had been honest about lunch.',
      zh: '一道雪舌横跨冰缝，那头扔着一口箱子。看样子它撑得住一个人，前提是这人没有瞒报午饭。',
    },
    icon: '🌉',
    art: 'rope-bridge',
    color: '#e3efff',
    acts: ['act3'],
    effects: [
      choose(
        option(
          'Run for it',
          '冲过去',
          [
            gamble(
              55,
              [
                { type: 'enterRoom', room: 'treasure' },
                tell(
                  'The bridge falls one step behind you, all the way across.',
                  '雪桥紧跟着你的脚后跟，一路塌到了对岸。',
                ),
              ],
              [
                loseHp(20),
                tell('The crevasse turns out to have a bottom.', '事实证明，这道冰缝是有底的。'),
              ],
            ),
          ],
          survives(20),
        ),
        option('Lighten your load', '减轻负重', [
          remove({ pick: 'chance', count: 2 }),
          { type: 'enterRoom', room: 'treasure' },
          tell(
            'You throw things over the edge without looking, and cross like a cat.',
            '你看也不看就扔下去几样东西，像猫一样走了过去。',
          ),
        ]),
        option('Go the long way', '绕远路', [
          gain('footsore', 2),
          tell(
            'From the other side you can see that it was solid ice. The chest has gone.',
            '绕到对面才看清，那桥其实是实心冰。箱子已经不见了。',
          ),
        ]),
      ),
    ],
  },
];
