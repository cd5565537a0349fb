import type { Balance, Realm } from '@game/balance';
import { InputError, type Problem } from '@game/kernel';
import type {
  AdventureDefinition,
  AreaDefinition,
  Content,
  DungeonDefinition,
  EnemyDefinition,
  EquipmentDefinition,
  RealmDefinition,
  Term,
} from './definitions.ts';
import { NO_ELEMENT, PLAIN_ENEMY } from './fields.ts';
import { checkFit } from './fit.ts';
import { HitTables } from './hit-tables.ts';
import { Usage } from './usage.ts';

/** One realm of the rule set, with the content that falls in it. */
export interface Region extends Realm {
  readonly definition: RealmDefinition;
  readonly enemies: readonly EnemyDefinition[];
  readonly areas: readonly AreaDefinition[];
  readonly dungeons: readonly DungeonDefinition[];
  readonly adventures: readonly AdventureDefinition[];
  /** The adventures that its town offers. */
  readonly services: readonly AdventureDefinition[];
  /** What drops at random and what the town sells. */
  readonly equipment: readonly EquipmentDefinition[];
}

/** Content laid out under one rule set. */
export class WorldLayout {
  readonly regions: readonly Region[];
  readonly plainElement: Term;
  readonly usage: Usage;
  readonly tables: HitTables;
  /** Who is met in each area: those it names, and the enemies of its levels that nothing names. */
  private readonly roamers = new Map<AreaDefinition, EnemyDefinition[]>();

  constructor(
    readonly content: Content,
    readonly balance: Balance,
  ) {
    const problems: Problem[] = [];
    const lack = (what: string, fix: string, example?: string): void =>
      void problems.push({ message: `No pack has ${what}.`, fix, ...(example && { example }) });
    checkFit(content, balance, ({ id }, message, fix) => problems.push({ path: id, message, fix }));
    const plain = content.elements.all.find(({ key }) => key === NO_ELEMENT);
    if (!plain) lack(`the element "${NO_ELEMENT}"`, 'Add it.');
    if (!balance.rules.enemyTypes[PLAIN_ENEMY])
      problems.push({
        message: `The rule set has no enemy type "${PLAIN_ENEMY}".`,
        fix: 'Add it.',
      });
    if (content.timesOfDay.all.length === 0 || content.seasons.all.length === 0)
      lack('both times of day and seasons', 'Add at least one of each.');
    this.regions = Array.from(balance.realms, (realm) => {
      const region = regionOf(content, realm);
      if (!region.definition)
        lack(`the rule set's realm "${realm.id}"`, 'Add it, or remove it from the rules.');
      else {
        const { id, firstLevel, lastLevel } = realm;
        const where = `of level ${firstLevel} to ${lastLevel}, for the realm "${id}"`;
        const example = (section: string, name: string): string =>
          `${section}:\n  - { id: ${name.toLowerCase()}, name: ${name}, level: ${firstLevel} }`;
        if (region.areas.length === 0)
          lack(`an area ${where}`, 'Add one.', example('areas', 'Meadow'));
        if (!region.enemies.some(({ type }) => type === PLAIN_ENEMY))
          lack(`a normal enemy ${where}`, 'Add one.', example('enemies', 'Rat'));
      }
      return region;
    });
    if (problems.length > 0) throw new InputError('invalid', problems);
    this.plainElement = plain as Term;
    this.usage = new Usage(content);
    this.tables = new HitTables(content, balance);
    this.placeRoamers();
  }

  regionOf(level: number): Region {
    for (const region of this.regions) if (level <= region.lastLevel) return region;
    return this.regions.at(-1) as Region;
  }

  roamersOf(area: AreaDefinition): readonly EnemyDefinition[] {
    return this.roamers.get(area) ?? area.enemies;
  }

  private placeRoamers(): void {
    const { areas, dungeons } = this.content;
    const named = new Set([
      ...areas.all.flatMap(({ enemies, lair }) => (lair ? [...enemies, lair] : enemies)),
      ...dungeons.all.flatMap(({ rooms }) => rooms.flat()),
    ]);
    for (const region of this.regions) {
      for (const stray of region.enemies.filter((enemy) => !named.has(enemy))) {
        const home = (region.areas.findLast(({ level }) => level <= stray.level) ??
          region.areas[0]) as AreaDefinition;
        const roamers = this.roamers.get(home) ?? [...home.enemies];
        roamers.push(stray);
        this.roamers.set(home, roamers);
      }
    }
  }
}

function regionOf(content: Content, realm: Realm): Region {
  const definition = content.realms.all.find(({ key }) => key === realm.id) as RealmDefinition;
  const within = <T extends { level: number }>(all: readonly T[]): T[] =>
    all
      .filter(({ level }) => level >= realm.firstLevel && level <= realm.lastLevel)
      .sort((a, b) => a.level - b.level);
  return {
    ...realm,
    definition,
    enemies: within(content.enemies.all),
    areas: within(content.areas.all),
    dungeons: within(content.dungeons.all),
    adventures: content.adventures.all.filter(
      ({ realms, town }) => !town && (realms?.includes(definition) ?? true),
    ),
    services: content.adventures.all.filter(({ town }) => town === definition),
    equipment: content.equipment.all.filter((piece) => piece.realm === definition && !piece.unique),
  };
}
