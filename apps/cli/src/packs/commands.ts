import { wholeNumber, type GameCommand } from '../command.ts';
import { m } from '../messages/index.ts';

export function addPackCommands(program: GameCommand): void {
  const pack = program.command('pack').about(m.pack.about, 'game pack new bees');

  pack
    .add('new', m.pack.new.about, 'game pack new bees --game cards --format yaml')
    .operand('<name>', m.pack.new.name)
    .flag('--game <id-or-module>', m.pack.new.game, { default: 'cards' })
    .shared('allowCode')
    .flag('--format <format>', m.pack.new.format, {
      choices: ['yaml', 'json', 'ts'],
      default: 'yaml',
    })
    .runs(() => import('./new.ts'), 'packNew');

  pack
    .addWithPacks('check', m.pack.check.about, 'game pack check ./bees')
    .operand('[path]', m.pack.path, '.')
    .shared('game')
    .flag('--static', m.pack.check.static)
    .flag('--runs <number>', m.pack.check.runs, { parse: wholeNumber(1, 1e9), default: 400 })
    .shared('batchSeed', 'workers', 'json')
    .runs(() => import('./check.ts'), 'packCheck');

  pack
    .addWithPacks('show', m.pack.show.about, 'game pack show ./bees --lang zh')
    .operand('[path]', m.pack.path, '.')
    .shared('game', 'json')
    .runs(() => import('./show.ts'), 'packShow');

  pack
    .addWithPacks('dev', m.pack.dev.about, 'game pack dev ./bees')
    .operand('[path]', m.pack.path, '.')
    .shared('game')
    .port(4174)
    .runs(() => import('./dev.ts'), 'packDev');

  pack
    .addWithPacks('upgrade', m.pack.upgrade.about, 'game pack upgrade bees.yaml')
    .operand('<paths...>', m.pack.upgrade.paths)
    .shared('game', 'json')
    .runs(() => import('./upgrade.ts'), 'packUpgrade');

  pack
    .addWithPacks('list', m.pack.list.about, 'game pack list --pack ./frost.json --json')
    .shared('game', 'json')
    .runs(() => import('./list.ts'), 'packList');
}
