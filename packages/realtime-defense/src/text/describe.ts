import { localize } from '@game/kernel';
import type { Language, Phrase, Refusal, Slots, Text } from '@game/kernel';
import { fixedAmount, sentences } from '@game/kernel/engine';
import type {
  CharacterDefinition,
  EnemyDefinition,
  ItemDefinition,
  Placement,
  Rules,
  WeaponDefinition,
} from '../content/definitions.ts';
import type { Boost, StatName } from '../content/terms.ts';
import { ALL_HITS } from '../content/weapon-section.ts';
import { damageAfterArmor } from '../formulas.ts';
import { AREA_WORDS, CLASS_NAMES } from './glossary.ts';
import { formatNumber, Writer } from './writer.ts';

/** One line of rules text. `tone` tells a gain from a drawback. */
export interface Line {
  readonly text: Phrase;
  readonly tone: 'good' | 'bad' | 'plain';
}

function toneOf(change: number): Line['tone'] {
  return change < 0 ? 'bad' : 'good';
}

function lineMaker(
  words: Writer,
): (when: unknown, template: Text, slots?: Slots, tone?: Line['tone']) => Line[] {
  return (when, template, slots, tone = 'plain') =>
    when ? [{ text: sentences([words.say(template, slots)], words.language), tone }] : [];
}

/** "+5% Damage". */
export function describeChange(stat: StatName | Boost, by: number, language: Language): Phrase {
  return new Writer(language).change(stat, fixedAmount(by));
}

/** What an item or a character does. */
export function describeItem(
  { modifiers, hooks }: ItemDefinition | CharacterDefinition,
  language: Language,
): Line[] {
  const words = new Writer(language);
  const line = lineMaker(words);
  return [
    ...modifiers.flatMap(({ of, add, multiply = 1, when }): Line[] => {
      const stat = of.id as StatName;
      const change = add
        ? words.change(stat, add)
        : words.say('{stat} ×{multiply}', { stat: words.stat(stat), multiply });
      const tone = toneOf(add ? (add.value ? add.times : add.plus) : multiply - 1);
      return when.length === 0
        ? [{ text: change, tone }]
        : line(true, '{clause}', { clause: words.provided(change, when) }, tone);
    }),
    ...hooks.flatMap(({ on, when, script }) => {
      const clause = new Writer(language, on.id).hook(words.say(on.text), when, script);
      return line(true, '{clause}', { clause });
    }),
  ];
}

/** What is special about a piece at a tier. Its damage, cooldown and range are numbers of its view. */
export function describeWeapon(
  weapon: WeaponDefinition,
  tier: number,
  rules: Rules,
  language: Language,
): Line[] {
  const words = new Writer(language);
  const line = lineMaker(words);
  const { trajectory, hits, slow, burn, builds } = weapon;
  const own = (boost: Boost, by: number): Line[] =>
    by === 0 ? [] : [{ text: describeChange(boost, by, language), tone: toneOf(by) }];
  const placed = ({ area, boost, add }: Placement): Slots => ({
    where: words.say(AREA_WORDS[area]),
    change: describeChange(
      boost,
      add > 0 ? add * (rules.tierPlacement[tier - 1] ?? 1) : add,
      language,
    ),
  });
  const cells = {
    any: { en: 'piece', zh: '件弹药' },
    same: { en: 'piece of its kind', zh: '件同种弹药' },
    empty: { en: 'empty cell', zh: '个空格' },
  };
  const timing = { seconds: builds?.seconds ?? 0, every: builds?.every ?? 0 };
  return [
    ...line(
      builds?.kind === 'turret',
      {
        en: 'builds a turret that fires every {every} s for {seconds} s',
        zh: '建造炮塔，每{every}秒开火，持续{seconds}秒',
      },
      timing,
    ),
    ...line(
      builds?.kind === 'mine',
      { en: 'lays a mine that waits up to {seconds} s', zh: '布下地雷，最多保留{seconds}秒' },
      timing,
    ),
    ...line(
      builds?.kind === 'healer',
      {
        en: 'builds a healer that works every {every} s for {seconds} s, faster with Engineering',
        zh: '建造治疗装置，每{every}秒回复，持续{seconds}秒，工程学可使其加快',
      },
      timing,
    ),
    ...line(hits === ALL_HITS, { en: 'passes through every enemy', zh: '穿透所有敌人' }),
    ...line(
      hits > 1 && hits < ALL_HITS,
      trajectory === 'homing'
        ? { en: 'jumps between {hits} enemies', zh: '在{hits}名敌人间弹跳' }
        : { en: 'hits up to {hits} enemies in a line', zh: '最多连续命中{hits}名敌人' },
      { hits },
    ),
    ...own('splash', weapon.splash),
    ...own('knockback', weapon.knockback),
    ...own('critChance', weapon.critChance),
    ...own('lifeSteal', weapon.lifeSteal),
    ...line(
      slow,
      { en: 'slows by {percent}% for {seconds} s', zh: '减速{percent}%，持续{seconds}秒' },
      { ...slow },
    ),
    ...line(
      burn,
      {
        en: 'burns for {percent}% of the hit each second, for {seconds} s',
        zh: '每秒灼烧该次伤害的{percent}%，持续{seconds}秒',
      },
      { ...burn },
    ),
    ...weapon.auras.flatMap((aura) =>
      line(
        true,
        { en: '{class}{gap}ammo {where}: {change}', zh: '{where}的{class}弹药：{change}' },
        {
          ...placed(aura),
          class: aura.only ? words.say(CLASS_NAMES[aura.only]) : '',
          gap: aura.only ? ' ' : '',
        },
        toneOf(aura.add),
      ),
    ),
    ...weapon.synergies.flatMap((synergy) => {
      const { per } = synergy;
      const what =
        per === 'any' || per === 'same' || per === 'empty'
          ? words.say(cells[per])
          : words.say(
              { en: '{class} piece', zh: '件{class}弹药' },
              { class: words.say(CLASS_NAMES[per]) },
            );
      return line(
        true,
        { en: '{change} for each {what} {where}', zh: '{where}每有一{what}：{change}' },
        { ...placed(synergy), what },
        toneOf(synergy.add),
      );
    }),
  ];
}

/** How an enemy behaves. */
export function describeEnemy(enemy: EnemyDefinition, language: Language): Line[] {
  const words = new Writer(language);
  const line = lineMaker(words);
  const { rank, armor, poise, splits, phases } = enemy;
  return [
    ...line(rank === 'boss', {
      en: 'the wave lasts until it dies',
      zh: '不击败它，本波就不会结束',
    }),
    ...line(rank !== 'normal', {
      en: 'it is thrown back from the line, and comes again',
      zh: '撞上防线后会被弹开，然后再来',
    }),
    ...line(armor > 0, { en: 'it has {armor} armor', zh: '拥有{armor}点护甲' }, { armor }),
    ...line(
      armor < 0,
      { en: 'it takes {n}% more damage', zh: '受到的伤害增加{n}%' },
      { n: formatNumber(damageAfterArmor(100, armor) - 100) },
    ),
    ...line(
      poise > 0,
      { en: 'it resists {poise}% of knockback and slowing', zh: '抵抗{poise}%的击退与减速' },
      { poise },
    ),
    ...line(
      enemy.stopsAt,
      { en: 'it stops {n} px from the line', zh: '在距防线{n}像素处停下' },
      { n: enemy.stopsAt ?? 0 },
    ),
    ...line(enemy.fleesAt, {
      en: 'it turns back, and escapes unless killed',
      zh: '会中途折返，不及时击杀就会逃走',
    }),
    ...line(enemy.chest, { en: 'it drops a chest', zh: '掉落宝箱' }),
    ...line(
      splits,
      { en: 'it splits into {name} ×{count}', zh: '死亡时分裂成{count}个{name}' },
      splits && { count: splits.count, name: localize(splits.enemy.name, language) },
    ),
    ...phases.flatMap(({ belowPercent, abilities }, index) => [
      ...line(
        index > 0,
        { en: 'below {belowPercent}% HP it changes', zh: '生命低于{belowPercent}%时进入下一阶段' },
        { belowPercent },
        'bad',
      ),
      ...abilities.flatMap(({ kind, params }) =>
        line(
          true,
          { en: 'every {every} s it {does}', zh: '每{every}秒{does}' },
          { every: params.every as number, does: kind.describe(params, words) },
        ),
      ),
    ]),
  ];
}

const REASONS: ReadonlyMap<string, Text> = new Map(
  Object.entries({
    notEnoughGold: { en: 'Not enough gold.', zh: '金币不足。' },
    allLocked: { en: 'Every offer is locked.', zh: '所有商品都已锁定。' },
    noRoom: { en: 'There is no room for that.', zh: '没有地方放它。' },
    noSuchSpot: { en: 'It cannot go there.', zh: '不能放在那里。' },
    noSuchPiece: { en: 'That piece is gone.', zh: '该弹药已不存在。' },
    noSuchOffer: { en: 'That offer is gone.', zh: '该商品已不存在。' },
    invalidAction: { en: 'That cannot be done.', zh: '不能这么做。' },
    runOver: { en: 'The run is over.', zh: '本局已结束。' },
    wrongPhase: { en: 'That cannot be done now.', zh: '现在不能这么做。' },
  }),
);

/** Why an action was refused, in words for the player. */
export function describeRefusal({ code, message }: Refusal): Text {
  return (
    REASONS.get(code) ?? { en: `That was taken back. ${message}`, zh: `该操作已被撤回。${message}` }
  );
}
