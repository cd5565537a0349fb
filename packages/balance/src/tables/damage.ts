import type { Balance } from '../balance.ts';
import type { Damage, DamageInput, StatusEffect } from '../damage.ts';
import type { DamageOdds } from '../duel/hit.ts';
import { m } from '../messages/index.ts';
import { matchup, type Matchup, type MatchupRequest } from './matchup.ts';
import { figure, percent, report, type FormulaReport } from './report.ts';

interface DamageRequest
  extends
    MatchupRequest,
    Partial<Record<'attack' | 'defense' | 'critRate' | 'critDamage', number>>,
    Partial<Record<'ratio' | 'ignoreDefense' | 'attackUp' | 'defenseDown', number>>,
    Partial<Record<'element' | 'against' | 'weather' | 'time' | 'season', string>> {
  readonly defending?: boolean;
}

function inputOf({ player, enemy }: Matchup, request: DamageRequest): DamageInput {
  const status = (type: string, value?: number): StatusEffect[] => (value ? [{ type, value }] : []);
  return {
    attacker: {
      attack: request.attack ?? player.attack,
      critRate: request.critRate ?? player.critRate,
      critDamage: request.critDamage ?? player.critDamage,
      statusEffects: status('attack_up', request.attackUp),
    },
    defender: {
      defense: request.defense ?? enemy.defense,
      element: request.against,
      isDefending: request.defending,
      statusEffects: status('defense_down', request.defenseDown),
      level: enemy.level,
    },
    skill: {
      damageRatio: request.ratio ?? 1,
      element: request.element,
      ignoreDefensePercent: request.ignoreDefense,
    },
    environment: { weather: request.weather, timeOfDay: request.time, season: request.season },
  };
}

/** A hit that is sure to be critical, or sure not to be, with its breakdown at the middle of the spread. */
function outcome(
  balance: Balance,
  input: DamageInput,
  critRate: 0 | 1,
): DamageOdds & Pick<Damage, 'breakdown'> {
  const certain = { ...input, attacker: { ...input.attacker, critRate } };
  const { breakdown } = balance.damage(certain, { next: () => 0.5 });
  return { ...balance.damageOdds(certain), breakdown };
}

/** The player's hit on an enemy, step by step. */
export function damageReport(balance: Balance, request: DamageRequest): FormulaReport {
  const sides = matchup(balance, request);
  const input = inputOf(sides, request);
  const factors = balance.damageFactors(input);
  const odds = balance.damageOdds(input);
  const [normal, critical] = [outcome(balance, input, 0), outcome(balance, input, 1)];
  const { spread } = balance.rules.damage;
  const constant = figure(factors.defenseConstant);
  const times = (factor: number): string => `× ${figure(factor)}`;
  const range = ({ min, max }: DamageOdds): string =>
    min === max ? figure(min) : `${figure(min)}–${figure(max)}`;
  const reduction = `× ${constant} / (${figure(factors.defense)} + ${constant})`;
  const steps = [
    [m.damage.base, `${figure(input.attacker.attack)} ${times(request.ratio ?? 1)}`, 'baseDamage'],
    [m.common.defense, reduction, 'afterDefense'],
    [m.common.crit, `${times(factors.critDamage)} (${percent(factors.critRate)})`, 'afterCrit'],
    [m.damage.element, times(factors.elementBonus), 'afterElement'],
    [m.damage.environment, times(factors.environmentBonus), 'afterEnvironment'],
    [m.damage.statuses, times(factors.statusBonus), 'afterStatus'],
    [m.damage.spread, `${times(1 - spread)}–${figure(1 + spread)}`, 'afterRandom'],
  ] as const;
  const data = { ...odds, factors, normal, critical };
  const mean = figure(odds.mean, 2);
  return report(balance, data, ({ t, typeName }) => ({
    title: t(m.damage.title, {
      level: sides.player.level,
      other: sides.enemy.level,
      type: typeName(sides.type),
    }),
    head: [m.damage.step, m.damage.working, m.damage.normal, m.damage.critical],
    rows: steps.map(([name, working, step], index) => [
      `${index + 1} ${t(name)}`,
      working,
      ...[normal, critical].map((hit) =>
        step === 'afterRandom' ? range(hit) : hit.breakdown[step],
      ),
    ]),
    notes: [{ text: t(m.damage.meanDamage, { mean }) }],
  }));
}
