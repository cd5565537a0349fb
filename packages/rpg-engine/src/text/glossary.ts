import type { PlayerStats } from '@game/balance';
import type { Text } from '@game/kernel';
import type { StatName } from '../battle/stats.ts';
import type { Slot } from '../content/definitions.ts';

type Keyword =
  | keyof PlayerStats
  | StatName
  | Slot
  | 'luck'
  | 'gold'
  | 'stones'
  | 'exp'
  | 'streak'
  | 'codex'
  | 'tower';

/** The game's own words, with what each means. */
export const GLOSSARY: Readonly<Record<Keyword, { readonly name: Text; readonly meaning: Text }>> =
  {
    maxHp: {
      name: { en: 'HP', zh: '生命' },
      meaning: {
        en: 'At 0 you wake in town, a little poorer.',
        zh: '归零后会在城镇醒来，并损失少量金币。',
      },
    },
    maxMp: {
      name: { en: 'MP', zh: '法力' },
      meaning: {
        en: 'Pays for skills. Attacking restores a little, and defending more.',
        zh: '用于施放技能。普通攻击回复少量，防御回复更多。',
      },
    },
    attack: {
      name: { en: 'Attack', zh: '攻击' },
      meaning: { en: 'The base of all damage.', zh: '所有伤害的基础。' },
    },
    defense: {
      name: { en: 'Defense', zh: '防御' },
      meaning: {
        en: 'Lessens each hit taken, but never to nothing.',
        zh: '削减受到的每次伤害，但不会减到零。',
      },
    },
    speed: {
      name: { en: 'Speed', zh: '速度' },
      meaning: {
        en: 'The faster fighter moves first, and flees more easily.',
        zh: '速度高者先行动，也更容易逃跑。',
      },
    },
    damageDealt: {
      name: { en: 'damage dealt', zh: '造成的伤害' },
      meaning: { en: 'Applies in the sixth step of damage.', zh: '在伤害的第六步生效。' },
    },
    damageTaken: {
      name: { en: 'damage taken', zh: '受到的伤害' },
      meaning: { en: 'Applies in the sixth step of damage.', zh: '在伤害的第六步生效。' },
    },
    critRate: {
      name: { en: 'crit rate', zh: '暴击率' },
      meaning: { en: 'The chance that a hit is critical.', zh: '命中时触发暴击的几率。' },
    },
    critDamage: {
      name: { en: 'crit damage', zh: '暴击伤害' },
      meaning: { en: 'What a critical hit is multiplied by.', zh: '暴击时的伤害倍率。' },
    },
    dodge: {
      name: { en: 'dodge', zh: '闪避' },
      meaning: {
        en: 'The chance to avoid a hit; at most 75%.',
        zh: '躲开一次攻击的几率，最高75%。',
      },
    },
    skillCost: {
      name: { en: 'skill cost', zh: '技能消耗' },
      meaning: { en: 'The MP that skills take.', zh: '技能消耗的法力。' },
    },
    healing: {
      name: { en: 'healing received', zh: '受到的治疗' },
      meaning: {
        en: 'From skills, potions and statuses alike.',
        zh: '技能、丹药和状态带来的治疗都算在内。',
      },
    },
    weapon: {
      name: { en: 'Weapon', zh: '武器' },
      meaning: { en: 'Mostly adds attack.', zh: '主要提供攻击。' },
    },
    armor: {
      name: { en: 'Armor', zh: '护甲' },
      meaning: { en: 'Mostly adds HP and defense.', zh: '主要提供生命和防御。' },
    },
    accessory: {
      name: { en: 'Accessory', zh: '饰品' },
      meaning: { en: 'Adds MP, speed, luck or a perk.', zh: '提供法力、速度、幸运或特效。' },
    },
    luck: {
      name: { en: 'Luck', zh: '幸运' },
      meaning: {
        en: 'More drops, and finer ones. It comes from equipment and the codex.',
        zh: '提高掉落率和品质，来自装备与图鉴。',
      },
    },
    gold: {
      name: { en: 'Gold', zh: '金币' },
      meaning: { en: 'Buys potions, equipment and enhancement.', zh: '用于购买丹药、装备和强化。' },
    },
    stones: {
      name: { en: 'Spirit stones', zh: '灵石' },
      meaning: {
        en: 'The price of a breakthrough. Dungeons give them.',
        zh: '突破所需，主要产自秘境。',
      },
    },
    exp: {
      name: { en: 'Experience', zh: '经验' },
      meaning: {
        en: 'A new level raises every stat and refills HP and MP.',
        zh: '升级会提升全部属性，并回满生命和法力。',
      },
    },
    streak: {
      name: { en: 'Streak', zh: '连胜' },
      meaning: {
        en: 'Each win since your last rest adds to the experience from the next.',
        zh: '上次休息后的每场胜利，都会提高下一场的经验。',
      },
    },
    codex: {
      name: { en: 'Codex', zh: '图鉴' },
      meaning: {
        en: 'Each enemy beaten adds luck. Beating all of a realm adds HP, attack and defense, and beating them all well adds more.',
        zh: '每击败一种敌人都会增加幸运。击败一个境界的所有敌人可提升生命、攻击和防御，全部获得高评价还会再提升。',
      },
    },
    tower: {
      name: { en: 'Trial Tower', zh: '试炼塔' },
      meaning: {
        en: 'Each floor has a guardian of its own level, and pays spirit stones.',
        zh: '每层都有与层数同级的守卫，通关可得灵石。',
      },
    },
  };
