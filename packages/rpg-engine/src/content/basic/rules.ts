// The rule set of a game that lays out its own realms. Its realms, elements and sky come from its content.
import { classic, ruleSetField, tuned, type RuleChanges, type RuleSet } from '@game/balance';
import { isRecord } from '@game/kernel';
import type { Field, Registries } from '@game/kernel/engine';
import type { Sections, Term } from '../definitions.ts';
import { NO_ELEMENT } from '../fields.ts';

type Definitions = Registries<Sections>;
type Factors = Readonly<Record<string, Readonly<Record<string, number>>>>;

export const BASIC_RULES = 'basic';

/** Whether a game plays by the basic rules, and not by `tuned` or `classic`. */
export function isBasic({ realms }: Pick<Definitions, 'realms'>): boolean {
  return realms.all[0]?.lastLevel !== undefined;
}

const line = (base: number, perLevel: number): { polynomial: number[] } => ({
  polynomial: [base, perLevel],
});

function basicRules(content: Definitions): object {
  const elements = content.elements.all.filter(({ key }) => key !== NO_ELEMENT);
  /** A row for each term, with the usual factors among the elements that the game has. */
  const table = (terms: readonly Term[], usual: Factors): Factors =>
    Object.fromEntries(
      terms.map(({ key }) => [
        key,
        Object.fromEntries(
          Object.entries(usual[key] ?? {}).filter(([id]) =>
            elements.some((each) => each.key === id),
          ),
        ),
      ]),
    );
  const type = (id: string, hp: number, attack: number, reward: number): [string, object] => [
    id,
    { ...classic.enemyTypes[id], hp, attack, defense: 1, reward },
  ];
  const { environment, campaign } = classic;
  return {
    id: BASIC_RULES,
    realms: Object.fromEntries(
      content.realms.all.flatMap(({ key, name, lastLevel }) =>
        lastLevel === undefined ? [] : [[key, { name, lastLevel, coefficient: 1 }]],
      ),
    ),
    // All grow in step, so a fight at one's own level is as long at any level.
    player: {
      ...classic.player,
      maxHp: line(80, 20),
      maxMp: line(35, 5),
      attack: line(12, 3),
      defense: line(4, 1),
    },
    expToNextLevel: line(0, 50),
    enemy: {
      ...classic.enemy,
      hp: 0.45,
      attack: 0.6,
      exp: { base: 0, growth: line(0, 10) },
      gold: { base: 5, growth: line(0, 5) },
      groups: tuned.enemy.groups,
    },
    // A hero with nothing but plain attacks can beat a boss of the same level.
    enemyTypes: Object.fromEntries([
      type('normal', 1, 1, 1),
      type('elite', 1.5, 1.2, 2),
      type('miniboss', 1.8, 1.3, 3),
      type('boss', 2.2, 1.4, 5),
    ]),
    difficulties: tuned.difficulties,
    damage: { ...classic.damage, defenseConstant: line(16, 4), defending: 5 },
    elements: table(elements, classic.elements),
    environment: {
      weather: table(content.weathers.all, environment.weather),
      timeOfDay: table(content.timesOfDay.all, environment.timeOfDay),
      season: table(content.seasons.all, environment.season),
    },
    prices: { potion: line(5, 5), equipment: line(20, 10), enhancement: line(10, 10), resale: 0.3 },
    campaign: {
      ...campaign,
      groupWeights: tuned.campaign.groupWeights,
      tower: { ...campaign.tower, stones: 0 },
      sitting: 200,
    },
  };
}

/**
 * Reads a game's `rules` option, with `changes` laid over it. In a basic game, a stock rule set's name
 * means the basic rules. In others, `tuning` changes what `tuned` means.
 */
export function rulesField(
  content: Definitions,
  changes: RuleChanges = {},
  tuning: RuleChanges = {},
): Field<RuleSet> {
  return {
    read(input, place) {
      const written: Record<string, unknown> = isRecord(input) ? input : { extends: input };
      const { extends: base, $schema, ...own } = written;
      if (isBasic(content) && [BASIC_RULES, tuned.id, classic.id].includes(base as string))
        return ruleSetField(own, changes).read(basicRules(content), place);
      return base === tuned.id && Object.keys(tuning).length > 0
        ? ruleSetField(tuning, own, changes).read(base, place)
        : ruleSetField(changes).read(input, place);
    },
  };
}
