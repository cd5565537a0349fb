import { listNames, plainText, say } from '@game/kernel';
import type { Compendium, CompendiumEntry, Language, Pictured, Slots, Text } from '@game/kernel';
import type { Content } from '../content/definitions.ts';
import { TICKS_PER_SECOND } from '../content/terms.ts';
import {
  describeChange,
  describeEnemy,
  describeItem,
  describeWeapon,
  type Line,
} from '../text/describe.ts';
import { firingText } from '../text/firing.ts';
import { CLASS_NAMES, RARITY_NAMES, STAT_TERMS, TRAJECTORY_NAMES } from '../text/glossary.ts';
import { formatNumber } from '../text/writer.ts';

const SECTIONS = {
  weapons: { en: 'Ammo', zh: '弹药' },
  items: { en: 'Items', zh: '道具' },
  enemies: { en: 'Enemies', zh: '敌人' },
  characters: { en: 'Characters', zh: '角色' },
  bonuses: { en: 'Level-ups', zh: '升级奖励' },
  waves: { en: 'Waves', zh: '波次' },
  difficulties: { en: 'Difficulties', zh: '难度' },
};

const RANKS = { normal: '', elite: { en: 'Elite', zh: '精英' }, boss: { en: 'Boss', zh: '首领' } };

/** Every definition, with its numbers before any tier, wave or stat has changed them. */
function entriesOf(content: Content, language: Language): CompendiumEntry[] {
  const line = (template: Text, slots: Slots): Line => ({
    text: say(template, language, slots),
    tone: 'plain',
  });
  const tag = (template: Text, n: number): string => plainText(say(template, language, { n }));
  const gold = (n: number): string => tag({ en: '{n} gold', zh: '{n}金币' }, n);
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
        damage: formatNumber(damage) + (pellets > 1 ? ` ×${pellets}` : ''),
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
    ...content.items.all.map((item) =>
      entry(
        item,
        [
          RARITY_NAMES[item.rarity],
          gold(item.price),
          item.limit === undefined ? '' : tag({ en: 'limit {n}', zh: '上限{n}' }, item.limit),
        ],
        describeItem(item, language),
      ),
    ),
    ...content.enemies.all.map((enemy) =>
      entry(
        enemy,
        [
          RANKS[enemy.rank],
          tag({ en: '{n} HP', zh: '生命{n}' }, enemy.hp),
          tag({ en: '{n} damage', zh: '伤害{n}' }, enemy.damage),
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
          line(
            { en: 'Starts with {ammo}.', zh: '初始弹药：{ammo}。' },
            { ammo: names(character.bay.map(({ weapon }) => weapon)) },
          ),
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
    ...content.waves.all.map(({ id, section, name, number, ticks, spawns }) => {
      const wave = tag({ en: 'Wave {n}', zh: '第{n}波' }, number);
      const foes = [...new Set(spawns.map(({ enemy }) => enemy))];
      return entry(
        { id, section, name: name ?? wave, icon: foes.toSorted((a, b) => b.hp - a.hp)[0]?.icon },
        [name ? wave : '', tag({ en: '{n} s', zh: '{n}秒' }, ticks / TICKS_PER_SECOND)],
        [line('{foes}', { foes: names(foes) })],
      );
    }),
    ...content.difficulties.all.map((difficulty) => {
      const { hp, damage, speed } = difficulty;
      const scaling = {
        en: 'Enemy HP ×{hp}, damage ×{damage}, speed ×{speed}.',
        zh: '敌人生命×{hp}，伤害×{damage}，速度×{speed}。',
      };
      return entry(difficulty, [], [line(scaling, { hp, damage, speed })]);
    }),
  ];
}

export function compendiumOf(content: Content, language: Language): Compendium {
  const entries = entriesOf(content, language);
  return { sections: SECTIONS, entries, glossary: Object.values(STAT_TERMS) };
}
