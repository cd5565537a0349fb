import { localize } from '@game/kernel';
import type { Badge, Language, Phrase, Refusal, Slots, Text } from '@game/kernel';
import { describeBadge as describeRules, describeCosts, fixedAmount } from '@game/kernel/engine';
import { describeTags, inEachLanguage, type Trait, type Variable } from '@game/kernel/engine';
import type {
  CharacterDefinition,
  Content,
  DropDefinition,
  EnemyDefinition,
  ItemDefinition,
  Placement,
  Rules,
  StatusDefinition,
  WeaponDefinition,
} from '../content/definitions.ts';
import type { Boost, StatName } from '../content/terms.ts';
import { ALL_HITS } from '../content/weapon-section.ts';
import { damageAfterArmor } from '../formulas.ts';
import { m } from '../messages/index.ts';
import { describeCombination } from './combinations.ts';
import { AREA_WORDS, CLASS_NAMES } from './glossary.ts';
import { lineMaker, toneOf, type Line } from './line.ts';
import { numbersIn } from './numbers.ts';
import { Writer } from './writer.ts';

/** "+5% Damage". */
export function describeChange(stat: StatName | Boost, by: number, language: Language): Phrase {
  return new Writer(language).change(stat, fixedAmount(by));
}

function sentence(words: Writer, clause: Phrase, tone: Line['tone'] = 'plain'): Line[] {
  return clause.length > 0 ? [{ text: words.asSentences([clause]), tone }] : [];
}

/** A line for each modifier and hook. */
function ruleLines(
  holder: Pick<Trait, 'modifiers' | 'hooks'>,
  words: Writer,
  hooks = holder.hooks,
): Line[] {
  const { modifiers } = holder;
  return [
    ...modifiers.flatMap((modifier): Line[] => {
      const { operation, amount, when } = modifier;
      const change = words.plainChange(modifier);
      if (!change) return sentence(words, words.modifierText(modifier));
      const size = amount.value ? amount.times : amount.plus;
      const tone = toneOf(operation === 'add' ? size : size - 1);
      return when.length === 0
        ? [{ text: change, tone }]
        : sentence(words, words.provided(change, when), tone);
    }),
    ...hooks.flatMap((hook) => sentence(words, words.hookText(hook))),
    ...sentence(words, describeTags(holder, words)),
  ];
}

/** What an item or a character does. */
export function describeItem(
  item: ItemDefinition | CharacterDefinition,
  language: Language,
): Line[] {
  const words = new Writer(language);
  const then = 'effects' in item && item.effects ? words.effects(item.effects) : [];
  const isCharacter = 'bay' in item;
  const hooks = item.hooks.filter((hook) => !(isCharacter && item.skill && isOfSkill(hook)));
  const rules = ruleLines(item, words, hooks);
  return isCharacter
    ? [...rules, ...describeSkill(item, language)]
    : [...lineMaker(words)(then.length, m.describe.whenGained, { then }), ...rules];
}

function isOfSkill({ on, when, options }: Trait['hooks'][number]): boolean {
  return on.id === 'skillUsed' && when.length === 0 && !options;
}

/** A character's skill, with what it always does. */
export function describeSkill({ skill, hooks }: CharacterDefinition, language: Language): Line[] {
  if (!skill) return [];
  const words = new Writer(language, 'skillUsed');
  const does = hooks.filter(isOfSkill).map(({ script }) => words.effects(script));
  return lineMaker(words)(true, does.length > 0 ? m.describe.skill : m.describe.bareSkill, {
    name: words.plain(skill.name),
    n: skill.cooldown,
    then: words.join(does, m.effects.and),
  });
}

export function describeStatus(status: StatusDefinition, language: Language): Line[] {
  const words = new Writer(language);
  const line = lineMaker(words);
  const { seconds = 0, max = 0 } = status;
  return [
    ...ruleLines(status, words),
    ...line(seconds, m.describe.lasts, { seconds }),
    ...line(max, m.describe.stacksUpTo, { max }),
  ];
}

export function describeVariable(variable: Variable, language: Language): Line[] {
  return ruleLines(variable, new Writer(language));
}

export function describeDrop({ chance, effects }: DropDefinition, language: Language): Line[] {
  const words = new Writer(language);
  const line = lineMaker(words);
  const then = effects ? words.effects(effects) : [];
  return [
    ...line(then.length, m.describe.whenPickedUp, { then }),
    ...line(chance, m.describe.dropChance, { chance }),
  ];
}

/** What a name in rules text stands for, as a tooltip tells it. */
export function describeTerm(
  { section, id }: { readonly section: string; readonly id: string },
  content: Content,
  language: Language,
): Line[] {
  switch (section) {
    case 'weapons':
      return describeWeapon(content.weapons.get(id), 1, content.rules, language);
    case 'combinations':
      return describeCombination(content.combinations.get(id), language);
    case 'items':
    case 'characters':
      return describeItem(content[section].get(id), language);
    case 'enemies':
      return describeEnemy(content.enemies.get(id), language);
    case 'statuses':
      return describeStatus(content.statuses.get(id), language);
    case 'drops':
      return describeDrop(content.drops.get(id), language);
    default:
      return section === 'variables' ? describeVariable(content.variables.get(id), language) : [];
  }
}

/** The rules of a status, a variable or a grant that a view shows. */
export function describeBadge(badge: Badge, content: Content, language: Language): Phrase {
  return describeRules(badge, content, new Writer(language));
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
  return [
    ...(builds
      ? line(true, m.describe.builds[builds.kind], { seconds: builds.seconds, every: builds.every })
      : []),
    ...line(weapon.shape, m.describe.fills, { n: 1 + (weapon.shape?.length ?? 0) }),
    ...line(weapon.holds.length, m.describe.holds, { n: weapon.holds.length }),
    ...line(!trajectory && weapon.cooldown, m.describe.firesEvery, { seconds: weapon.cooldown }),
    ...line(weapon.costs?.length, m.describe.eachFiring, {
      costs: describeCosts(weapon.costs ?? [], words),
    }),
    ...line(hits === ALL_HITS, m.describe.piercesAll),
    ...line(
      hits > 1 && hits < ALL_HITS,
      trajectory === 'homing' ? m.describe.jumpsBetweenEnemies : m.describe.hitsUpTo,
      { hits },
    ),
    ...own('splash', weapon.splash),
    ...own('knockback', weapon.knockback),
    ...own('critChance', weapon.critChance),
    ...own('lifeSteal', weapon.lifeSteal),
    ...line(slow, m.describe.slows, { ...slow }),
    ...line(burn, m.describe.burns, { ...burn }),
    ...weapon.auras.flatMap((aura) => {
      const only = aura.only ? words.say(CLASS_NAMES[aura.only]) : '';
      const slots = { ...placed(aura), class: only, gap: only && ' ' };
      return line(true, m.describe.aura, slots, toneOf(aura.add));
    }),
    ...weapon.synergies.flatMap((synergy) => {
      const { per } = synergy;
      const what =
        per === 'any' || per === 'same' || per === 'otherClass' || per === 'empty'
          ? words.say(m.describe.cells[per])
          : words.say(m.describe.pieceClass, { class: words.say(CLASS_NAMES[per]) });
      return line(true, m.describe.synergy, { ...placed(synergy), what }, toneOf(synergy.add));
    }),
    ...ruleLines(weapon, words),
  ];
}

/** How an enemy behaves. */
export function describeEnemy(enemy: EnemyDefinition, language: Language): Line[] {
  const words = new Writer(language);
  const line = lineMaker(words);
  const { rank, armor, poise, splits, phases } = enemy;
  return [
    ...line(rank === 'boss', m.describe.holdsTheWave),
    ...line(rank !== 'normal', m.describe.thrownBack),
    ...line(armor > 0, m.describe.itHasArmor, { armor }),
    ...line(armor < 0, m.describe.takesMoreDamage, {
      n: numbersIn(language).formatNumber(damageAfterArmor(100, armor) - 100),
    }),
    ...line(poise > 0, m.describe.resistsKnockbackSlowing, { poise }),
    ...line(enemy.stopsAt, m.describe.stopsAt, { n: enemy.stopsAt ?? 0 }),
    ...line(enemy.fleesAt, m.describe.turnsBackEscapes),
    ...line(enemy.chest, m.describe.dropsChest),
    ...line(
      splits,
      m.describe.itSplitsInto,
      splits && { count: splits.count, name: localize(splits.enemy.name, language) },
    ),
    ...ruleLines(enemy, new Writer(language, undefined, 'it')),
    ...phases.flatMap(({ belowPercent, abilities }, index) => [
      ...line(index > 0, m.describe.phase, { belowPercent }, 'bad'),
      ...abilities.flatMap(({ kind, params }) =>
        line(true, m.describe.ability, {
          every: params.every as number,
          does: kind.describe(params, words),
        }),
      ),
    ]),
  ];
}

const REASONS: ReadonlyMap<string, Text> = new Map(Object.entries(m.refusals));

/** Why an action was refused, in words for the player. */
export function describeRefusal({ code, message }: Refusal): Text {
  return REASONS.get(code) ?? inEachLanguage(m.common.takenBack, { message });
}
