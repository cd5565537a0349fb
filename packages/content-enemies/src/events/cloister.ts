import { gain, heal, type EventData } from '@game/battle-engine/authoring';
import {
  choose,
  chooseAgain,
  forGold,
  forHp,
  gainCard,
  gainRelic,
  gamble,
  hinted,
  lacks,
  maxHp,
  option,
  remove,
  tell,
  transform,
  upgrade,
} from './builders.ts';

/** The Cloud Monastery: those who have moved in. */
export const cloisterEvents: readonly EventData[] = [
  {
    id: 'third_abbot',
    name: { en: "Today's Abbot", zh: '今日方丈' },
    description: {
      en: 'He is the third abbot you have met today, and his beard is hooked over his ears. For a modest donation he will make you an abbot too.',
      zh: '这是你今天遇见的第三位方丈，胡子是挂在耳朵上的。只要略表心意，他也可以让你当方丈。',
    },
    icon: '🎭',
    art: 'beard',
    color: '#e8a05c',
    acts: ['act2'],
    when: lacks('forged_seal'),
    effects: [
      choose(
        forGold(60, 'Be ordained', '花钱受戒', [
          gainRelic('forged_seal'),
          tell(
            'The seal of office is still warm, and smells of turnip.',
            '法印还是温的，有股萝卜味儿。',
          ),
        ]),
        option('Pull the beard', '扯他胡子', [
          {
            type: 'fight',
            pool: 'medium',
            victory: [{ type: 'rewardGold', min: 70, max: 90 }, { type: 'rewardCard' }],
          },
          tell(
            'He calls for his congregation. The collection box is left unattended.',
            '他高呼护法。功德箱这下没人看着了。',
          ),
        ]),
        option('Hear his sermon', '听他讲经', [
          transform({ pick: 'chance', count: 2 }),
          tell(
            'He is making it all up, and some of it is true.',
            '全是他现编的，有几句居然是真的。',
          ),
        ]),
      ),
    ],
  },
  {
    id: 'debating_court',
    name: { en: 'The Debating Court', zh: '辩经场' },
    description: {
      en: 'A paper monk unfolds in the courtyard and claps its hands to open the debate. The motion is that you do not exist. It has never lost.',
      zh: '一个纸僧在院中舒展开来，击掌开辩。辩题是：你并不存在。它还没输过。',
    },
    icon: '👏',
    art: 'conversation',
    color: '#9fd4ff',
    acts: ['act2'],
    effects: [
      choose(
        hinted(
          'Upgrade a card, then stop or press your luck.',
          '升级一张牌，然后选择收手或冒险追问。',
          option('Oppose the motion', '出言反驳', [
            upgrade(),
            chooseAgain(
              'You point out that it is talking to you. It creases slightly.',
              '你指出它正在跟你说话。它起了一点褶子。',
              option('Rest your case', '见好就收', [
                tell('A draw. You may go on existing for now.', '平局。你可以暂且继续存在。'),
              ]),
              option('Ask whether it exists', '反问它存不存在', [
                gamble(
                  50,
                  [
                    upgrade({ count: 2 }),
                    tell(
                      'It thinks hard, and folds flat. You read its notes.',
                      '它苦思良久，瘫成了一张纸。你把上面的笔记读了。',
                    ),
                  ],
                  [
                    gainCard('hubris'),
                    tell(
                      'It takes your argument apart. You leave convinced that you won.',
                      '它把你驳得体无完肤。你走的时候坚信自己赢了。',
                    ),
                  ],
                ),
              ]),
            ),
          ]),
        ),
        option('Concede', '认输', [
          maxHp(-3),
          remove(),
          tell('Part of you is persuaded, and stops.', '你的一部分被说服了，于是不再存在。'),
        ]),
      ),
    ],
  },
  {
    id: 'refectory',
    name: { en: 'The Refectory', zh: '斋堂' },
    description: {
      en: 'The kitchen machines still serve dinner for four hundred every evening. You are the first to turn up in decades, and every ladle in the room swings toward you.',
      zh: '厨房里的机关每晚照旧做四百人的饭。几十年来你是头一个到场的，满屋的勺子齐刷刷转向了你。',
    },
    icon: '🍜',
    art: 'noodles',
    color: '#f0c35c',
    acts: ['act2'],
    effects: [
      choose(
        option('Eat for four hundred', '替四百人吃', [
          maxHp(8),
          gain('footsore', 4),
          gain('weak', 3),
          tell(
            'You reach the thirty-first bowl. Walking is going to be a problem.',
            '你撑到了第三十一碗。接下来走路会是个问题。',
          ),
        ]),
        option('Take one bowl and wash it', '吃一碗，洗一碗', [
          heal(18),
          tell(
            'The machines gather round to look at the dirty water. They are so happy.',
            '机关们围过来看那盆洗碗水，高兴坏了。',
          ),
        ]),
        forHp(7, 'Raid the pantry', '闯进储藏室', [
          { type: 'rewardPotion' },
          { type: 'rewardPotion' },
          tell('You are taken for a turnip, and partly peeled.', '你被当成了萝卜，皮削掉了一块。'),
        ]),
      ),
    ],
  },
];
