import type { Text } from '@game/kernel';
import { wholeNumber, type GameCommand } from '../command.ts';
import { m } from '../messages/index.ts';
import { amount, fighterStats, levelRanges } from './flag-values.ts';
import type * as reports from './reports.ts';

const LEVEL = { parse: wholeNumber(1, 10_000) };
const PERCENT = { parse: wholeNumber(0, 10_000) };
const NUMBER = { parse: amount() };
const FRACTION = { parse: amount(1) };

export function addBalanceCommands(program: GameCommand): void {
  const balance = program
    .command('balance')
    .about(m.balance.about, 'game balance stats --level 1-10 --rules classic');

  const report = (name: keyof typeof reports, about: Text, example: string): GameCommand =>
    balance
      .add(name, about, `game balance ${name} ${example}`)
      .runs(() => import('./reports.ts'), name);

  const byLevel: typeof report = (...definition) =>
    report(...definition)
      .flag('--level <levels>', m.balance.levels, { parse: levelRanges })
      .flag('--realm <id>', m.balance.realm);

  const matchup: typeof report = (...definition) =>
    report(...definition)
      .flag('--level <level>', m.balance.playerLevel, { ...LEVEL, default: 1 })
      .flag('--enemy-level <level>', m.balance.enemyLevel, LEVEL)
      .flag('--type <type>', m.balance.type)
      .flag('--difficulty <id>', m.balance.difficulty);

  byLevel('stats', m.balance.stats, '--level 1-10 --rules classic');

  byLevel('enemy', m.balance.enemy, '--level 8-10 --type boss --difficulty hard')
    .flag('--type <type>', m.balance.type)
    .flag('--difficulty <id>', m.balance.difficulty);

  matchup(
    'damage',
    m.balance.damage,
    '--level 5 --ratio 1.3 --element water --against fire --weather rain',
  )
    .flag('--attack <number>', m.balance.attack, NUMBER)
    .flag('--defense <number>', m.balance.defense, NUMBER)
    .flag('--ratio <number>', m.balance.ratio, NUMBER)
    .flag('--ignore-defense <fraction>', m.balance.ignoreDefense, FRACTION)
    .flag('--defending', m.balance.defending)
    .flag('--crit-rate <fraction>', m.balance.critRate, FRACTION)
    .flag('--crit-damage <number>', m.balance.critDamage, NUMBER)
    .flag('--element <element>', m.balance.element)
    .flag('--against <element>', m.balance.against)
    .flag('--weather <id>', m.balance.weather)
    .flag('--time <id>', m.balance.time)
    .flag('--season <id>', m.balance.season)
    .flag('--attack-up <percent>', m.balance.attackUp, PERCENT)
    .flag('--defense-down <percent>', m.balance.defenseDown, PERCENT);

  matchup('odds', m.balance.odds, '--level 10 --type elite --player attack=75,critRate=0.2')
    .flag('--player <stats>', m.balance.playerStats, { parse: fighterStats })
    .flag('--enemy <stats>', m.balance.enemyStats, { parse: fighterStats });

  report('loot', m.balance.loot, '--type boss --level 10 --luck 50')
    .operand('[table]', m.balance.lootTable)
    .flag('--level <level>', m.balance.lootLevel, LEVEL)
    .flag('--type <type>', m.balance.type)
    .flag('--luck <number>', m.balance.luck, { ...NUMBER, default: 0 });

  report('audit', m.balance.audit, 'enemies.xlsx --rules classic')
    .operand('<file>', m.balance.auditFile)
    .flag('--as <kind>', m.balance.as, { choices: ['players', 'enemies'] })
    .flag('--decimal <mark>', m.balance.decimal, { choices: ['point', 'comma'] })
    .flag('--sheet <name>', m.balance.sheet);

  for (const each of balance.commands as GameCommand[]) each.shared('rules', 'encoding', 'json');
}
