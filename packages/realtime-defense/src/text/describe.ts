import { localize } from '@game/kernel';
import type { Language, Phrase, Refusal, Slots, Text } from '@game/kernel';
import { fixedAmount, inEachLanguage, sentences } from '@game/kernel/engine';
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
import { m } from '../messages/index.ts';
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
  return [
    ...(builds
      ? line(true, m.describe.builds[builds.kind], { seconds: builds.seconds, every: builds.every })
      : []),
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
        per === 'any' || per === 'same' || per === 'empty'
          ? words.say(m.describe.cells[per])
          : words.say(m.describe.pieceClass, { class: words.say(CLASS_NAMES[per]) });
      return line(true, m.describe.synergy, { ...placed(synergy), what }, toneOf(synergy.add));
    }),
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
      n: formatNumber(damageAfterArmor(100, armor) - 100),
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
