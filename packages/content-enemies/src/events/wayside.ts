import { gain, heal, type EventData } from '@game/battle-engine/authoring';
import {
  choose,
  chooseAgain,
  forHp,
  gainCard,
  gamble,
  gold,
  hinted,
  maxHp,
  option,
  remove,
  tell,
  transform,
  upgrade,
} from './builders.ts';

/** Places and creatures that are met in any act. */
export const waysideEvents: readonly EventData[] = [
  {
    id: 'knowing_goat',
    name: { en: 'The Goat', zh: '山羊' },
    description: {
      en: 'A goat is standing on nothing much, halfway up a sheer wall. It looks at you, then at a crack in the rock, then at your pack. It is chewing a map.',
      zh: '一只山羊站在峭壁半腰，脚下几乎什么也没有。它看看你，看看岩缝，又看看你的行囊。它嘴里嚼着一张地图。',
    },
    icon: '🐐',
    art: 'ram-profile',
    color: '#e8e0d0',
    effects: [
      choose(
        forHp(6, 'Follow it', '跟它走', [
          { type: 'enterRoom', room: 'rest' },
          tell(
            'The route is not meant for anything with knees like yours. It ends at a fire.',
            '这条路不是给你这种膝盖走的。好在尽头有一堆火。',
          ),
        ]),
        option('Let it at your pack', '让它翻行囊', [
          transform(),
          tell(
            'It eats one thing and, in time, gives back another.',
            '它吃下去一样东西，过了一阵，还给你另一样。',
          ),
        ]),
        option('Rescue the map', '抢救地图', [
          gamble(
            50,
            [
              gold(75),
              tell('The corner with the cross on it is still legible.', '画着叉的那个角还看得清。'),
            ],
            [
              { type: 'enterRoom', room: 'battle' },
              tell('The cross, it turns out, meant "avoid".', '原来那个叉的意思是“勿近”。'),
            ],
          ),
        ]),
      ),
    ],
  },
  {
    id: 'waterfall_forge',
    name: { en: 'The Water Hammer', zh: '水碓' },
    description: {
      en: 'A stream drives a trip hammer in an empty smithy. It falls every third breath, whether or not there is anything under it. The last user has left a note, in shaky left-handed writing.',
      zh: '溪水带着空铁匠铺里的一柄大锤，每三息落一次，不管底下有没有东西。上一位使用者留了张字条，是用左手写的，歪歪扭扭。',
    },
    icon: '🔨',
    art: 'water-mill',
    color: '#ffb070',
    effects: [
      choose(
        hinted(
          'Upgrade a card, then stop or pay 10 HP for another.',
          '升级一张牌，然后选择收手，或失去10点生命再升级一张。',
          option('Time it carefully', '看准了再伸手', [
            upgrade(),
            chooseAgain(
              'A clean blow. You think that you have the rhythm now.',
              '这一锤干净利落。你觉得自己摸准节奏了。',
              option('Count your fingers and go', '数数手指，走人', [
                tell(
                  'Ten. You leave a note of your own, in a smug hand.',
                  '十根。你也留了张字条，字迹十分得意。',
                ),
              ]),
              forHp(10, 'One more', '再来一件', [
                upgrade(),
                tell(
                  'It was every third breath while you were breathing slowly.',
                  '三息一落没错，可你一紧张，喘得快了。',
                ),
              ]),
            ),
          ]),
        ),
        option('Scrap something', '砸一件换铜钱', [
          remove({ pick: 'chance', cardType: 'attack' }),
          gold(50),
          tell(
            'Beaten flat and cut into rounds, it passes for money.',
            '砸扁了再剪成圆片，也能当钱花。',
          ),
        ]),
      ),
    ],
  },
  {
    id: 'wishing_tree',
    name: { en: 'The Wishing Tree', zh: '许愿树' },
    description: {
      en: 'The old tree is so hung with wishes that it has had to be propped up. A sign asks you to take one down for each that you tie on. Whoever takes a wish gets it.',
      zh: '老树上挂满了心愿，压得只好拿木头撑着。牌子上写着：系一条，请解一条。谁解下的心愿，就应在谁身上。',
    },
    icon: '🎀',
    art: 'willow-tree',
    color: '#ff9fb0',
    effects: [
      choose(
        option('"To be rich, whatever it costs"', '“不惜一切代价发财”', [
          gold(160),
          gainCard('debt'),
          tell('They really should have worded it more carefully.', '许愿的人真该把话说周全些。'),
        ]),
        option('"To be someone else"', '“想变成另一个人”', [
          transform({ count: 2 }),
          maxHp(-4),
          tell('Someone a little shorter, as it turns out.', '结果是一个稍微矮一点的人。'),
        ]),
        option('"That he gets there safely"', '“愿他一路平安”', [
          heal(12),
          gain('cloud_veil', 2),
          tell(
            'You tie it back on afterwards. The handwriting was familiar.',
            '事后你又把它系了回去。那字迹很眼熟。',
          ),
        ]),
      ),
    ],
  },
];
