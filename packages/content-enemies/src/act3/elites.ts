import { apply, block, damage, gain, loseHp, type EnemyData } from '@game/battle-engine/authoring';
import { clear, cycle, cycleIf, litter, move, stacksOf, staggersInto, summon } from '../moves.ts';

export const elites: readonly EnemyData[] = [
  {
    id: 'avalanche_herder',
    name: { en: 'Avalanche Herder', zh: '牧雪人' },
    description: {
      en: 'It keeps its flock on the high slopes, and now and then lets them run.',
      zh: '它把雪放牧在高坡上，偶尔也让它们撒撒欢。',
    },
    icon: '🦍',
    art: './art/avalanche-herder.svg',
    color: '#d5e8f7',
    tier: 'elite',
    hp: { min: 372, max: 390 },
    moves: {
      crook: move('Crook', '牧杖', damage(35)),
      gather: move('Round Up', '拢雪', damage(23), gain('strength', 3), gain('footing', 45)),
      avalanche: move(
        'Avalanche',
        '雪崩',
        damage(50),
        litter('rubble', 2, 'draw'),
        clear('footing'),
      ),
      buried: move('Buried by Its Flock', '反被雪埋', loseHp(15), litter('frostbite', 1)),
    },
    behaviour: [cycleIf(stacksOf('footing'), 'avalanche'), cycle('crook', 'gather')],
    hooks: [staggersInto('buried')],
  },
  {
    id: 'stargazer',
    name: { en: 'The Stargazer', zh: '观星者' },
    description: {
      en: 'She stared at the stars until they came down to see why.',
      zh: '她盯着星星看了太久，星星便下来瞧个究竟。',
    },
    icon: '🔭',
    art: './art/stargazer.svg',
    color: '#a99bff',
    tier: 'elite',
    hp: { min: 325, max: 338 },
    moves: {
      conjoin: move('Conjunction', '连珠', damage(14, { times: { value: 'enemies' } })),
      omen: move('Ill Omen', '凶兆', damage(34), apply('weak', 1)),
      chart: move('Chart the Sky', '点星', summon('attendant_star'), gain('strength', 2)),
    },
    modifiers: [{ of: 'damageTaken', when: { value: 'enemies', atLeast: 3 }, multiply: 0.5 }],
  },
  {
    id: 'attendant_star',
    name: { en: 'Attendant Star', zh: '伴星' },
    description: {
      en: 'One point of a figure that you would rather not see completed.',
      zh: '星图上的一个点。你不会想看到整幅图的。',
    },
    icon: '⭐',
    art: './art/attendant-star.svg',
    color: '#fff2b3',
    minion: true,
    hp: { min: 21, max: 25 },
    moves: { twinkle: move('Twinkle', '闪烁', damage(6)) },
  },
  {
    id: 'long_shadow',
    name: { en: 'Your Long Shadow', zh: '你的长影' },
    description: {
      en: 'It has followed you all the way up, and paid attention.',
      zh: '它跟了你一路，你会的它都看在眼里。',
    },
    icon: '👤',
    art: './art/long-shadow.svg',
    color: '#8d8aa8',
    tier: 'elite',
    hp: { min: 390, max: 406 },
    moves: {
      strike: move(
        'Your Own Blow',
        '以彼之矛',
        damage({ value: 'stacks', status: 'strength', of: 'opponent', plus: 24 }),
      ),
      guard: move(
        'Your Own Guard',
        '以彼之盾',
        damage(29),
        block({ value: 'block', of: 'opponent', plus: 6 }),
      ),
      lengthen: move('Lengthen', '日斜影长', damage(16, { times: 2 }), gain('strength', 3)),
    },
  },
];
