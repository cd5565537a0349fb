import type { Balance, Damage, DamageInput, DamageOdds, StatusEffect } from '@game/balance';
import { EXIT, type ExitCode } from '../host.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { matchup, type Matchup, type MatchupFlags } from './matchup.ts';
import { figure, percent, Report, type CommonFlags } from './report.ts';

type Amount =
  | 'attack'
  | 'defense'
  | 'ratio'
  | 'ignoreDefense'
  | 'critRate'
  | 'critDamage'
  | 'attackUp'
  | 'defenseDown';
type Name = 'element' | 'against' | 'weather' | 'time' | 'season';
type Flags = CommonFlags &
  MatchupFlags &
  Partial<Record<Amount, number> & Record<Name, string> & { defending: boolean }>;

function inputOf({ player, enemy }: Matchup, flags: Flags): DamageInput {
  const status = (type: string, value?: number): StatusEffect[] => (value ? [{ type, value }] : []);
  return {
    attacker: {
      attack: flags.attack ?? player.attack,
      critRate: flags.critRate ?? player.critRate,
      critDamage: flags.critDamage ?? player.critDamage,
      statusEffects: status('attack_up', flags.attackUp),
    },
    defender: {
      defense: flags.defense ?? enemy.defense,
      element: flags.against,
      isDefending: flags.defending,
      statusEffects: status('defense_down', flags.defenseDown),
      level: enemy.level,
    },
    skill: {
      damageRatio: flags.ratio ?? 1,
      element: flags.element,
      ignoreDefensePercent: flags.ignoreDefense,
    },
    environment: { weather: flags.weather, timeOfDay: flags.time, season: flags.season },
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

export function damage(terminal: Terminal, flags: Flags): ExitCode {
  const { t } = terminal;
  const report = new Report(terminal, flags);
  const { balance } = report;
  const sides = matchup(balance, flags);
  const input = inputOf(sides, flags);
  const factors = balance.damageFactors(input);
  const odds = balance.damageOdds(input);
  const [normal, critical] = [outcome(balance, input, 0), outcome(balance, input, 1)];
  if (flags.json) {
    terminal.printJson({ ...odds, factors, normal, critical });
    return EXIT.ok;
  }

  const { spread } = balance.rules.damage;
  const constant = figure(factors.defenseConstant);
  const times = (factor: number): string => `× ${figure(factor)}`;
  const range = ({ min, max }: DamageOdds): string =>
    min === max ? figure(min) : `${figure(min)}–${figure(max)}`;
  const steps = [
    [
      { en: 'Base', zh: '基础' },
      `${figure(input.attacker.attack)} ${times(flags.ratio ?? 1)}`,
      'baseDamage',
    ],
    [
      { en: 'Defense', zh: '防御' },
      `× ${constant} / (${figure(factors.defense)} + ${constant})`,
      'afterDefense',
    ],
    [
      { en: 'Crit', zh: '暴击' },
      `${times(factors.critDamage)} (${percent(factors.critRate)})`,
      'afterCrit',
    ],
    [{ en: 'Element', zh: '属性' }, times(factors.elementBonus), 'afterElement'],
    [{ en: 'Environment', zh: '环境' }, times(factors.environmentBonus), 'afterEnvironment'],
    [{ en: 'Statuses', zh: '状态' }, times(factors.statusBonus), 'afterStatus'],
    [{ en: 'Spread', zh: '浮动' }, `${times(1 - spread)}–${figure(1 + spread)}`, 'afterRandom'],
  ] as const;
  report.title(
    t(
      {
        en: 'A level {level} player hits a level {other} enemy: {type}',
        zh: '{level} 级玩家攻击 {other} 级敌人：{type}',
      },
      { level: sides.player.level, other: sides.enemy.level, type: report.typeName(sides.type) },
    ),
  );
  report.table(
    [
      { en: 'Step', zh: '步骤' },
      { en: 'Working', zh: '算式' },
      { en: 'Normal', zh: '未暴击' },
      { en: 'Critical', zh: '暴击' },
    ],
    steps.map(([name, working, step], index) => [
      `${index + 1} ${t(name)}`,
      working,
      ...[normal, critical].map((hit) =>
        step === 'afterRandom' ? range(hit) : hit.breakdown[step],
      ),
    ]),
  );
  terminal.print('');
  report.line(
    t({ en: 'Mean damage: {mean}', zh: '平均伤害：{mean}' }, { mean: figure(odds.mean, 2) }),
  );
  return EXIT.ok;
}
