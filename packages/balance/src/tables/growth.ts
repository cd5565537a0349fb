import type { Balance } from '../balance.ts';
import { m } from '../messages/index.ts';
import { enemyAt } from './matchup.ts';
import { COLUMNS, report, type FormulaReport } from './report.ts';

interface GrowthRequest {
  readonly level?: readonly (readonly [first: number, last: number])[];
  readonly realm?: string;
  readonly type?: string;
  readonly difficulty?: string;
}

/** The levels asked for, or else the realm's, or else all. */
function levelsOf(balance: Balance, request: GrowthRequest): { level: number; realm: string }[] {
  const realm = request.realm === undefined ? undefined : balance.realm(request.realm);
  const ranges = request.level ?? [[realm?.firstLevel ?? 1, realm?.lastLevel ?? balance.maxLevel]];
  return ranges.flatMap(([first, last]) => {
    // An end that does not exist is refused before the range is filled in.
    [first, last].forEach(balance.realmOf);
    return Array.from({ length: last - first + 1 }, (_, step) => ({
      level: first + step,
      realm: (realm ?? balance.realmOf(first + step)).id,
    }));
  });
}

/** The player's stats and experience by level. */
export function statsReport(balance: Balance, request: GrowthRequest): FormulaReport {
  const rows = levelsOf(balance, request).map(({ level, realm }) => ({
    level,
    realm,
    ...balance.playerStats(level, realm),
    expToNextLevel: balance.expToNextLevel(level),
  }));
  const { level, realm, hp, attack, defense, speed } = COLUMNS;
  const [mp, exp] = [m.growth.mp, m.growth.expToNext];
  return report(balance, rows, ({ t, name }) => ({
    title: t(m.growth.playerTitle),
    head: [level, realm, hp, mp, attack, defense, speed, exp],
    rows: rows.map((row) => [
      row.level,
      name(balance.realm(row.realm).name),
      ...[row.maxHp, row.maxMp, row.attack, row.defense, row.speed, row.expToNextLevel],
    ]),
    labels: 2,
  }));
}

/** Enemies' stats and rewards by level and type. */
export function enemyReport(balance: Balance, request: GrowthRequest): FormulaReport {
  const { difficulty } = request;
  const types = request.type === undefined ? Object.keys(balance.rules.enemyTypes) : [request.type];
  const rows = levelsOf(balance, request).flatMap((place) =>
    types.map((type) => ({ ...place, type, ...enemyAt(balance, { ...place, type }, difficulty) })),
  );
  const { level, realm, type, hp, attack, defense, speed } = COLUMNS;
  const [exp, gold] = [m.growth.exp, m.growth.gold];
  return report(balance, rows, ({ t, name, typeName }) => ({
    title:
      difficulty === undefined
        ? t(m.growth.enemies)
        : t(m.growth.enemiesDifficulty, {
            name: name(balance.rules.difficulties[difficulty]?.name ?? difficulty),
          }),
    head: [level, realm, type, hp, attack, defense, speed, exp, gold],
    rows: rows.map((row) => [
      row.level,
      name(balance.realm(row.realm).name),
      typeName(row.type),
      ...[row.hp, row.attack, row.defense, row.speed, row.exp, row.gold],
    ]),
    labels: 3,
  }));
}
