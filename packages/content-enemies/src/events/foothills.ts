import { gain, type EventData } from '@game/battle-engine/authoring';
import {
  choose,
  forGold,
  forHp,
  gainCard,
  gainRelic,
  gold,
  lacks,
  maxHp,
  option,
  remove,
  tell,
  transform,
  upgrade,
} from './builders.ts';

/** The Pilgrim Stair: its woods and beasts. */
export const foothillEvents: readonly EventData[] = [
  {
    id: 'fox_wedding',
    name: { en: 'The Fox Wedding', zh: '狐狸娶亲' },
    description: {
      en: 'Rain falls from a clear sky, and a procession of foxes crosses the stair in their best clothes. It is very bad luck to see this. An aunt is already looking at you over the guest list.',
      zh: '晴天落雨，一队狐狸穿着体面衣裳横过石阶。撞见这种事是要倒大霉的。一位狐姑妈已经从宾客名单上抬起眼来看你了。',
    },
    icon: '🦊',
    art: 'fox',
    color: '#ff9f5c',
    acts: ['act1'],
    when: lacks('fox_favour'),
    effects: [
      choose(
        forGold(70, 'Bring a gift', '随份子', [
          gainRelic('fox_favour'),
          tell(
            'You are seated among the badgers and sent home with a little box.',
            '你被安排在獾那一桌，临走还领了一只小盒子。',
          ),
        ]),
        option('Slip into the feast', '混进去吃席', [
          maxHp(5),
          transform({ pick: 'chance' }),
          tell(
            'It is the best meal of your life. You wake in a ditch, not quite the same person.',
            '这是你平生吃过最好的一顿。醒来时你躺在沟里，总觉得自己哪儿不一样了。',
          ),
        ]),
        option('Face the wall', '面壁回避', [
          gold(20),
          tell(
            'Someone tips you for your manners. Most of it does not turn into leaves.',
            '有谁赏了你几个钱，夸你懂规矩。其中大半没有变成树叶。',
          ),
        ]),
      ),
    ],
  },
  {
    id: 'mossy_hermit',
    name: { en: 'The Mossy Hermit', zh: '苔衣隐士' },
    description: {
      en: 'What you took for a boulder asks you to sit somewhere else. He has been meditating here for forty years and is mostly garden.',
      zh: '你正要坐下，那块“石头”请你换个地方。他在此打坐四十年，如今大半个人已是盆景。',
    },
    icon: '🌱',
    art: 'stump-regrowth',
    color: '#7fcf7a',
    acts: ['act1'],
    when: lacks('living_moss'),
    effects: [
      choose(
        option('Take a cutting', '讨一块苔', [
          maxHp(-5),
          gainRelic('living_moss'),
          tell(
            'It takes root on your shoulder, and helps itself to a little of you.',
            '苔在你肩头扎了根，顺便从你身上取了点养分。',
          ),
        ]),
        option('Sit with him', '陪他打坐', [
          remove(),
          gain('footsore', 3),
          gain('frail', 3),
          tell(
            'You let go of something. It takes three days, and your legs have not forgiven you.',
            '你放下了一桩执念。前后花了三天，两条腿至今不肯原谅你。',
          ),
        ]),
        option('Weed him', '替他除草', [
          { type: 'rewardPotion' },
          tell(
            'He had been wondering what that was. You may keep whatever was brewing in his sleeve.',
            '他早就纳闷那是什么了。袖子里酿出来的东西归你。',
          ),
        ]),
      ),
    ],
  },
  {
    id: 'monkey_toll',
    name: { en: 'The Monkey Toll', zh: '猴子收费站' },
    description: {
      en: "The monkeys have watched the toll-keepers and grasped the essentials. There is a rope across the stair, a hat, and a heap of other people's belongings.",
      zh: '猴子们观摩过收费站，已经掌握了精髓：一根拦路的绳，一顶官帽，外加一堆别人的财物。',
    },
    icon: '🐒',
    art: 'barrier',
    color: '#d9a06c',
    acts: ['act1'],
    effects: [
      choose(
        forGold(35, 'Pay, and ask for a receipt', '交钱，索要收据', [
          { type: 'rewardCard', rarity: 'uncommon' },
          tell(
            "The receipt has been torn from somebody's manual of arms.",
            '收据是从某人的武功秘籍上撕下来的。',
          ),
        ]),
        forHp(13, 'Dive for the heap', '扑向那堆财物', [
          { type: 'gainRelic', rarity: 'common' },
          tell(
            'You come out with one treasure and eleven bites.',
            '你带出来一件宝贝和十一个牙印。',
          ),
        ]),
        option('Submit to a search', '接受搜身', [
          remove({ pick: 'chance' }),
          tell('They confiscate something, and eat it.', '它们没收了一样东西，当场吃了。'),
        ]),
        option('Go round by the brambles', '从荆棘丛绕行', [
          gain('weak', 1),
          tell(
            'Behind you, the one in the hat pretends to write something down.',
            '身后那只戴帽子的装模作样地记了一笔。',
          ),
        ]),
      ),
    ],
  },
  {
    id: 'snared_boar',
    name: { en: 'The Snared Boar', zh: '落套的野猪' },
    description: {
      en: 'A boar the size of a shrine hangs by one foot from a groaning pine. A notice offers a reward for it. The boar has clearly read the notice.',
      zh: '一头小庙那么大的野猪被套住一条腿，吊得松树吱呀作响。旁边贴着悬赏告示。看样子野猪已经读过了。',
    },
    icon: '🐗',
    art: 'boar-tusks',
    color: '#c98f6a',
    acts: ['act1'],
    effects: [
      choose(
        forHp(8, 'Cut it down', '割断绳套', [
          maxHp(6),
          tell(
            'It lands on you. Later it comes back, gruffly, with a truffle.',
            '它正好砸在你身上。过了一会儿，它板着脸叼来一块松露。',
          ),
        ]),
        option('Claim the reward', '去领赏', [
          gold(110),
          gainCard('dread'),
          tell(
            'The hunters pay well. When they reach the tree there is only a chewed rope, and tracks leading uphill.',
            '猎户出手大方。可等他们赶到，树上只剩一截咬断的绳子，蹄印一路朝山上去了。',
          ),
        ]),
        option('Study the snare', '琢磨绳套', [
          upgrade({ cardType: 'skill' }),
          tell(
            'It is a lovely knot. The boar declines to admire it.',
            '这结打得真漂亮。野猪拒绝欣赏。',
          ),
        ]),
      ),
    ],
  },
];
