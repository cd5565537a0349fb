import { apply, block, damage, gain, type EnemyData } from '@game/battle-engine/authoring';
import {
  ALONE,
  clear,
  cycle,
  cycleIf,
  litter,
  move,
  shield,
  stacksOf,
  staggersInto,
  when,
} from '../moves.ts';

export const wildlife: readonly EnemyData[] = [
  {
    id: 'toll_monkey',
    name: { en: 'Toll Monkey', zh: '买路猴' },
    description: {
      en: 'It watched the priests take offerings, and learned the trade.',
      zh: '看庙祝收了几年香火钱，它也出师了。',
    },
    icon: '🐒',
    art: './art/toll-monkey.svg',
    color: '#d9a760',
    hp: { min: 34, max: 38 },
    moves: {
      snatch: move(
        'Snatch',
        '抢钱',
        damage(9),
        when(
          { value: 'gold', atLeast: 12 },
          { type: 'gold', amount: -12 },
          apply('pickpocketed', 12),
        ),
      ),
      climb: move('Up a Tree', '上树', block(8)),
      escape: move(
        'Make Off',
        '溜走',
        { type: 'setStatus', status: 'pickpocketed', target: 'opponent' },
        { type: 'flee' },
      ),
    },
    behaviour: [cycle('snatch', 'snatch', 'climb', 'escape')],
  },
  {
    id: 'moss_tortoise',
    name: { en: 'Moss Tortoise', zh: '苔背龟' },
    description: {
      en: 'Half the hillside shelters behind it.',
      zh: '半座山的小东西都躲在它身后。',
    },
    icon: '🐢',
    art: './art/moss-tortoise.svg',
    color: '#7fb285',
    hp: { min: 30, max: 34 },
    moves: {
      shelter: move('Shelter', '庇护', shield('allAllies', 5)),
      snap: move('Snap', '猛咬', damage(10)),
      rouse: move('Stick Its Neck Out', '伸颈', damage(8), gain('strength', 2)),
    },
    behaviour: [cycleIf(ALONE, 'snap', 'rouse'), cycle('shelter', 'shelter', 'snap')],
  },
  {
    id: 'stair_boar',
    name: { en: 'Stair Boar', zh: '拦路野猪' },
    description: {
      en: 'Terrifying downhill, but no good at steps.',
      zh: '冲下坡来势不可挡，就是不太会走台阶。',
    },
    icon: '🐗',
    art: './art/stair-boar.svg',
    color: '#b98a6a',
    hp: { min: 68, max: 74 },
    moves: {
      gore: move('Gore', '獠牙', damage(15)),
      paw: move('Paw the Ground', '刨地', gain('strength', 2), gain('footing', 18)),
      charge: move('Charge', '冲撞', damage(24), clear('footing')),
      trip: move('Trip', '失蹄', gain('vulnerable', 2)),
    },
    behaviour: [cycleIf(stacksOf('footing'), 'charge'), cycle('gore', 'paw')],
    hooks: [staggersInto('trip')],
  },
  {
    id: 'shrine_creeper',
    name: { en: 'Shrine Creeper', zh: '缠龛藤' },
    description: {
      en: 'It has pulled down three shrines, and you look easier.',
      zh: '它拽倒过三座神龛，你看上去省事多了。',
    },
    icon: '🌿',
    art: './art/shrine-creeper.svg',
    color: '#5fbf77',
    hp: { min: 28, max: 32 },
    moves: {
      snare: move('Snare', '缠绕', damage(5), litter('tangle', 1, 'draw')),
      lash: move('Lash', '藤鞭', damage(9)),
      grow: move('Put Out Shoots', '抽条', gain('strength', 1), gain('barbs', 2)),
    },
    behaviour: [cycle('snare', 'lash', 'grow')],
  },
];
