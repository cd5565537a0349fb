import { gain, type EventData } from '@game/battle-engine/authoring';
import {
  choose,
  copy,
  forHp,
  gainRelic,
  hinted,
  lacks,
  maxHp,
  option,
  remove,
  tell,
  upgrade,
} from './builders.ts';

/** The Silent Summit: echoes and the bell. */
export const summitEvents: readonly EventData[] = [
  {
    id: 'early_echo',
    name: { en: 'The Early Echo', zh: '早到的回声' },
    description: {
      en: 'In this gully the echo arrives before the shout. "Ow," it says, in your voice, and then, after some thought, "Worth it."',
      zh: '这条山沟里，回声比喊声先到。它用你的嗓音说了声“哎哟”，想了想，又说：“值了。”',
    },
    icon: '🗣️',
    art: 'sound-waves',
    color: '#c5b3ff',
    acts: ['act3'],
    effects: [
      choose(
        forHp(12, 'Prove it right', '让它说中', [
          copy(),
          tell(
            'You walk into an icicle and find something useful behind it. You say your lines.',
            '你一头撞上冰柱，却在后面发现了好东西。你把台词照说了一遍。',
          ),
        ]),
        option('Say nothing', '偏不出声', [
          gain('second_voice', 3),
          gain('vulnerable', 2),
          tell(
            'The echo is left with nowhere to come from. It follows you, waiting.',
            '回声没了来处，只好跟着你，一直等着。',
          ),
        ]),
        option('Ask what comes next', '问问前路', [
          { type: 'rewardCard', cardType: 'skill' },
          tell(
            'It has already told you. You work out the question on the way.',
            '它早就答过了。你边走边琢磨自己问的是什么。',
          ),
        ]),
      ),
    ],
  },
  {
    id: 'first_bell',
    name: { en: 'The First Bell', zh: '第一口钟' },
    description: {
      en: 'There was a bell before the bell, and this is where it landed. Something large has made a nest in it. One bright splinter lies just inside the rim.',
      zh: '如今那口钟之前还有一口，就摔在这里。有个大家伙在里面做了窝。钟口内侧躺着一块发亮的碎片。',
    },
    icon: '🔔',
    art: 'cracked-shield',
    color: '#e6c27a',
    acts: ['act3'],
    when: lacks('bell_shard'),
    effects: [
      choose(
        option('Knock', '敲门', [
          {
            type: 'fight',
            pool: 'elite',
            victory: [
              gainRelic('bell_shard'),
              { type: 'rewardGold', min: 30, max: 40 },
              { type: 'rewardCard', luck: 2 },
            ],
          },
          tell(
            'It still rings beautifully. The tenant does not think so.',
            '音色依旧动人。住户并不这么认为。',
          ),
        ]),
        forHp(22, 'Reach in', '伸手去掏', [
          gainRelic('bell_shard'),
          tell(
            'You get the shard back out, and nearly all of the arm.',
            '碎片掏出来了，胳膊也差不多都在。',
          ),
        ]),
        option('Read the inscription', '读钟上的铭文', [
          upgrade({ cardType: 'attack' }),
          tell(
            'It explains how to strike a bell. The last line, added later, reads "Not so hard."',
            '铭文讲的是如何撞钟。末尾有一行是后补的：“轻点。”',
          ),
        ]),
      ),
    ],
  },
  {
    id: 'last_cloakroom',
    name: { en: 'The Last Cloakroom', zh: '最后的寄存处' },
    description: {
      en: 'A counter is cut into the ice, with ten thousand pegs behind it. Nothing may be taken to the bell that you would miss, says the attendant. Nobody has ever come back with a ticket.',
      zh: '冰壁上凿着一方柜台，后面是一万个挂钩。管事的说，凡是舍不得的，都不能带到钟前。至今还没人拿着号牌回来过。',
    },
    icon: '🧥',
    art: 'hanger',
    color: '#d8cfe8',
    acts: ['act3'],
    effects: [
      choose(
        option('Check in your past', '寄存过往', [
          remove({ count: 3, upTo: true }),
          maxHp(-9),
          tell(
            'You are given a ticket. You cannot think what it is for.',
            '你领到一块号牌，却想不起它是干什么用的。',
          ),
        ]),
        hinted(
          'Remove every Curse from your deck. Lose all your gold.',
          '移除牌组中的所有诅咒牌。失去所有金币。',
          option(
            'Check in your curses',
            '寄存诅咒',
            [
              remove({ cardType: 'curse', pick: 'all' }),
              { type: 'gold', amount: { value: 'gold', times: -1 } },
              tell(
                'The attendant handles them with tongs. The fee is whatever you have.',
                '管事的用火钳把它们夹走了。寄存费是你身上所有的钱。',
              ),
            ],
            { value: 'cards', in: 'deck', type: 'curse' },
          ),
        ),
        option('Swap tickets', '偷换号牌', [
          { type: 'loseRelic' },
          { type: 'rewardRelic', count: 2 },
          tell('The attendant sees, and is past caring.', '管事的看见了，但早就懒得管了。'),
        ]),
      ),
    ],
  },
];
