import { listNames, say } from '@game/kernel';
import type { Compendium, CompendiumEntry, Language, Pictured, Slots, Text } from '@game/kernel';
import { sayPlain } from '@game/kernel/engine';
import { isOfSide } from '../content/combination-section.ts';
import type { Content } from '../content/definitions.ts';
import { TICKS_PER_SECOND } from '../content/terms.ts';
import { m } from '../messages/index.ts';
import { describeCombination } from '../text/combinations.ts';
import {
  describeChange,
  describeDrop,
  describeEnemy,
  describeItem,
  describeStatus,
  describeVariable,
  describeWeapon,
} from '../text/describe.ts';
import { firingText } from '../text/firing.ts';
import { CLASS_NAMES, RARITY_NAMES, STAT_TERMS, TRAJECTORY_NAMES } from '../text/glossary.ts';
import type { Line } from '../text/line.ts';
import { numbersIn } from '../text/numbers.ts';

const SECTIONS = m.compendium.sections;

const RANKS = { normal: '', elite: m.compendium.elite, boss: m.compendium.boss };

/** Every definition, with its numbers before any tier, wave or stat has changed them. */
function entriesOf(content: Content, language: Language): CompendiumEntry[] {
  const line = (template: Text, slots: Slots): Line => ({
    text: say(template, language, slots),
    tone: 'plain',
  });
  const tag = (template: Text, n: number): string => sayPlain(template, language, { n });
  const gold = (n: number): string => tag(m.compendium.nGold, n);
  const names = (all: readonly Pick<Pictured, 'id' | 'name'>[]): string =>
    listNames(
      all.map(({ id }) => id),
      (id) => all.find((each) => each.id === id)?.name,
      language,
    );
  const entry = (
    definition: Pictured,
    tags: readonly Text[],
    lines: readonly Line[],
  ): CompendiumEntry => ({ section: definition.section, definition, tags, lines });
  return [
    ...content.weapons.all.map((weapon) => {
      const { rarity, trajectory, price, damage, pellets, cooldown, range } = weapon;
      const numbers = line(firingText(weapon), {
        damage: numbersIn(language).formatNumber(damage) + (pellets > 1 ? ` ×${pellets}` : ''),
        cooldown,
        range,
      });
      return entry(
        weapon,
        [
          RARITY_NAMES[rarity],
          CLASS_NAMES[weapon.class],
          TRAJECTORY_NAMES[trajectory ?? 'support'],
          gold(price),
        ],
        [...(trajectory ? [numbers] : []), ...describeWeapon(weapon, 1, content.rules, language)],
      );
    }),
    ...content.combinations.all.map((combination) => {
      const members = combination.between.map((side) =>
        line(m.compendium.members, {
          ammo: names(content.weapons.all.filter((weapon) => isOfSide(weapon, side))),
        }),
      );
      return entry(combination, [], [...describeCombination(combination, language), ...members]);
    }),
    ...content.items.all.map((item) =>
      entry(
        item,
        [
          RARITY_NAMES[item.rarity],
          gold(item.price),
          item.limit === undefined ? '' : tag(m.compendium.limitN, item.limit),
        ],
        describeItem(item, language),
      ),
    ),
    ...content.enemies.all.map((enemy) =>
      entry(
        enemy,
        [
          RANKS[enemy.rank],
          tag(m.compendium.nHp, enemy.hp),
          tag(m.compendium.nDamage, enemy.damage),
        ],
        describeEnemy(enemy, language),
      ),
    ),
    ...content.characters.all.map((character) =>
      entry(
        character,
        [gold(character.gold)],
        [
          ...describeItem(character, language),
          line(m.compendium.startsWith, {
            ammo: names(character.bay.map(({ weapon }) => weapon)),
          }),
        ],
      ),
    ),
    ...content.bonuses.all.map((bonus) =>
      entry(
        bonus,
        [],
        [{ text: describeChange(bonus.stat, bonus.amount, language), tone: 'good' }],
      ),
    ),
    ...content.waves.all.map(({ id, section, name, number, ticks, spawns, art }) => {
      const wave = tag(m.common.waveN, number);
      const foes = [...new Set(spawns.map(({ enemy }) => enemy))];
      const toughest = foes.toSorted((a, b) => b.hp - a.hp)[0];
      return entry(
        { id, section, name: name ?? wave, icon: toughest?.icon, art: art ?? toughest?.art },
        [name ? wave : '', tag(m.compendium.nSeconds, ticks / TICKS_PER_SECOND)],
        [line('{foes}', { foes: names(foes) })],
      );
    }),
    ...content.difficulties.all.map((difficulty) => {
      const { hp, damage, speed } = difficulty;

      return entry(difficulty, [], [line(m.compendium.scaling, { hp, damage, speed })]);
    }),
    ...content.statuses.all.map((status) => entry(status, [], describeStatus(status, language))),
    ...content.drops.all.map((drop) => entry(drop, [], describeDrop(drop, language))),
    ...content.variables.all
      .filter(({ show }) => show)
      .map((variable) => entry(variable, [], describeVariable(variable, language))),
  ];
}

export function compendiumOf(content: Content, language: Language): Compendium {
  const entries = entriesOf(content, language);
  const used = Object.entries({ ...SECTIONS, ...m.compendium.optionalSections }).filter(([key]) =>
    entries.some(({ section }) => section === key),
  );
  return {
    sections: Object.fromEntries(used),
    entries,
    glossary: Object.values(STAT_TERMS),
  };
}
