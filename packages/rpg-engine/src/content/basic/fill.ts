// The defaults of fields that depend on other definitions. They are set once all have been read.
import type { Balance } from '@game/balance';
import type { Registries } from '@game/kernel/engine';
import type { EnemyDefinition, Goal, Sections } from '../definitions.ts';
import { PLAIN_ENEMY } from '../fields.ts';

type Definitions = Registries<Sections>;

const BOSS = 'boss';

const byLevel = <T extends { readonly level: number }>(all: readonly T[]): T[] =>
  all.toSorted((a, b) => a.level - b.level);

export function fillFields(content: Definitions, balance: Balance): void {
  const { realms, equipment, weathers, areas, enemies } = content;
  const first = realms.all.find(({ key }) => key === balance.realms[0]?.id);
  for (const piece of equipment.all) Object.assign(piece, { realm: piece.realm ?? first });
  for (const realm of realms.all)
    Object.assign(realm, { weathers: realm.weathers ?? weathers.all.map((each) => [each, 1]) });
  const plain = byLevel(enemies.all).filter(({ type }) => type === PLAIN_ENEMY);
  for (const area of areas.all.filter((each) => each.enemies.length === 0)) {
    const next = byLevel(areas.all).find(({ level }) => level > area.level)?.level ?? Infinity;
    const own = plain.filter(({ level }) => level >= area.level && level < next);
    const nearest = plain.findLast(({ level }) => level <= area.level) ?? plain[0] ?? [];
    Object.assign(area, { enemies: own.length > 0 ? own : [nearest].flat() });
  }
}

/** In a basic game, a boss that no place names gets a lair, and beating the last one is the goal. */
export function fillGoal(content: Definitions, balance: Balance): void {
  const areas = byLevel(content.areas.all).filter(({ level }) => level <= balance.maxLevel);
  const placed = (): EnemyDefinition[] => [
    ...areas.flatMap(({ enemies, lair }) => enemies.concat(lair ?? [])),
    ...content.dungeons.all.flatMap(({ rooms }) => rooms.flat()),
  ];
  const bosses = byLevel(content.enemies.all).filter(({ type }) => type === BOSS);
  for (const boss of bosses.toReversed()) {
    const home = areas.findLast(({ level }) => level <= boss.level);
    if (home && !home.lair && !placed().includes(boss)) Object.assign(home, { lair: boss });
  }
  const last = balance.realms.at(-1);
  const realm = content.realms.all.find(({ key }) => key === last?.id);
  const masters = [...areas.flatMap(({ lair }) => lair ?? []), ...bosses];
  const final = byLevel(masters).findLast((enemy) => placed().includes(enemy));
  if (!last || !final || realm?.trials.length !== 0 || final.level < last.firstLevel) return;
  const goal: Goal = { kind: 'defeat', subject: final.id, count: 1 };
  Object.assign(realm, { trials: [goal] });
}
