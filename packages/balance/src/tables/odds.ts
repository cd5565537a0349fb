import type { Balance } from '../balance.ts';
import type { Fighter } from '../duel/duel.ts';
import { m } from '../messages/index.ts';
import { matchup, type MatchupRequest } from './matchup.ts';
import { COLUMNS, figure, percent, report, type FormulaReport } from './report.ts';

interface OddsRequest extends MatchupRequest {
  /** Stats that replace those of the level. */
  readonly player?: Partial<Fighter>;
  readonly enemy?: Partial<Fighter>;
}

/** The exact odds of a duel of plain attacks. */
export function oddsReport(balance: Balance, request: OddsRequest): FormulaReport {
  const sides = matchup(balance, request);
  const player = { ...sides.player, ...request.player };
  const enemy = { ...sides.enemy, ...request.enemy };
  const { winChance, meanRounds } = balance.duelOdds(player, enemy);
  const hits = [
    balance.damageOdds({ attacker: player, defender: enemy }),
    balance.damageOdds({ attacker: enemy, defender: player }),
  ];
  const crit = ({ critDamage, critRate }: Required<Fighter>): string =>
    `× ${figure(critDamage)} (${percent(critRate)})`;
  const rounds = figure(meanRounds, 2);
  return report(balance, { winChance, meanRounds, player, enemy }, ({ t, typeName }) => ({
    title: t(m.odds.title),
    head: ['', m.odds.player, typeName(sides.type)],
    rows: [
      ...(['level', 'hp', 'attack', 'defense', 'speed'] as const).map((stat) => [
        t(COLUMNS[stat]),
        player[stat],
        enemy[stat],
      ]),
      [t(m.common.crit), crit(player), crit(enemy)],
      [t(m.odds.meanHit), ...hits.map(({ mean }) => figure(mean, 2))],
      [t(m.odds.wins), percent(winChance), percent(1 - winChance)],
    ],
    notes: [{ text: t(m.odds.meanRounds, { rounds }) }],
  }));
}
