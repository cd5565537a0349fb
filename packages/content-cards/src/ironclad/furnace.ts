import { apply, block, damage, draw, gain, loseHp } from '@game/battle-engine/authoring';
import { addCard, ALL, exhaustIt, family, graded, pick } from '../shared/design.ts';

/** HP and cards burnt for fuel: Cinders, Ash and exhausting. */
export const furnace = family({ character: 'ironclad', color: '#f0705a' }, [
  {
    id: 'slag_wall',
    name: { en: 'Slag Wall', zh: '炉渣墙' },
    icon: '🧱',
    art: 'brick-wall',
    type: 'skill',
    rarity: 'common',
    ...graded((up) => ({
      cost: 1,
      effects: [
        block({ value: 'cards', in: 'exhaust', plus: up(11, 14) }),
        addCard('ash', 1, 'draw'),
      ],
    })),
  },
  {
    id: 'bare_hands',
    name: { en: 'Bare Hands', zh: '赤手取铁' },
    icon: '✋',
    art: 'glowing-hands',
    type: 'attack',
    rarity: 'common',
    ...graded((up) => ({
      cost: 0,
      effects: [loseHp(2), gain('heat', up(1, 2)), damage(2, { times: 2 })],
    })),
  },
  {
    id: 'rake_the_grate',
    name: { en: 'Rake the Grate', zh: '清炉' },
    icon: '🧹',
    art: 'rake',
    type: 'skill',
    rarity: 'common',
    ...graded((up) => ({
      cost: 1,
      effects: [block(up(8, 11)), pick({ from: 'discard', upTo: true }, exhaustIt)],
    })),
  },
  {
    id: 'fistful_of_soot',
    name: { en: 'Fistful of Soot', zh: '扬灰' },
    icon: '💨',
    art: 'dust-cloud',
    type: 'attack',
    rarity: 'common',
    ...graded((up) => ({
      cost: 1,
      effects: [
        damage(up(8, 11)),
        pick({ cardType: 'status' }, exhaustIt, apply('weak', 2, 'allOpponents')),
      ],
    })),
  },
  {
    id: 'scrap_iron',
    name: { en: 'Scrap Iron', zh: '废铁' },
    icon: '🔧',
    art: 'metal-bar',
    type: 'attack',
    rarity: 'common',
    ...graded((up) => ({
      cost: 1,
      ethereal: true,
      effects: [damage(up(10, 13))],
      whenExhausted: [block(up(7, 10))],
    })),
  },
  {
    id: 'charcoal',
    name: { en: 'Charcoal', zh: '木炭' },
    icon: '🪵',
    art: 'coal-pile',
    type: 'skill',
    rarity: 'common',
    ...graded((up) => ({
      cost: 1,
      effects: [loseHp(1), draw(up(3, 4)), gain('heat', up(1, 2))],
      whenExhausted: [gain('heat', up(3, 4))],
    })),
  },
  {
    id: 'banked_embers',
    name: { en: 'Banked Embers', zh: '封火' },
    icon: '🏮',
    art: 'burning-embers',
    type: 'skill',
    rarity: 'uncommon',
    ...graded((up) => ({
      cost: 1,
      exhaust: true,
      effects: [block(up(6, 8)), gain('cinders', up(2, 3)), addCard('ash', 1, 'discard')],
    })),
  },
  {
    id: 'clinker',
    name: { en: 'Clinker', zh: '焦渣' },
    icon: '☄️',
    art: 'fragmented-meteor',
    type: 'attack',
    rarity: 'uncommon',
    ...graded((up) => ({
      cost: 1,
      effects: [damage({ value: 'cards', in: 'exhaust', times: up(2, 3), plus: up(9, 10) })],
    })),
  },
  {
    id: 'open_the_flue',
    name: { en: 'Open the Flue', zh: '通烟道' },
    icon: '🏭',
    art: 'chimney',
    type: 'power',
    rarity: 'uncommon',
    ...graded((up) => ({
      cost: 1,
      effects: [gain('updraught', up(2, 3)), addCard('ash', 1, 'draw')],
    })),
  },
  {
    id: 'old_burns',
    name: { en: 'Old Burns', zh: '旧烫疤' },
    icon: '🩹',
    art: 'scar-wound',
    type: 'power',
    rarity: 'uncommon',
    ...graded((up) => ({ cost: 1, effects: [gain('callus', up(2, 3)), loseHp(1)] })),
  },
  {
    id: 'smelt',
    name: { en: 'Smelt', zh: '回炉' },
    icon: '🫕',
    art: 'melting-metal',
    type: 'attack',
    rarity: 'uncommon',
    ...graded((up) => ({
      cost: 1,
      effects: [pick({}, damage({ value: 'cardCost', times: up(7, 10), plus: 7 }), exhaustIt)],
    })),
  },
  {
    id: 'furnace_door',
    name: { en: 'Furnace Door', zh: '炉门大开' },
    icon: '🚪',
    art: 'furnace',
    type: 'power',
    rarity: 'rare',
    ...graded((up) => ({ cost: up(2, 1), effects: [gain('roaring_fire', 1)] })),
  },
  {
    id: 'the_great_pour',
    name: { en: 'The Great Pour', zh: '铁水奔流' },
    icon: '🌋',
    art: 'lava',
    type: 'attack',
    rarity: 'rare',
    ...graded((up) => ({
      cost: 2,
      exhaust: true,
      effects: [
        pick({ from: 'draw', top: 4, count: 4, upTo: true }, exhaustIt, damage(up(12, 15), ALL)),
      ],
    })),
  },
]);
