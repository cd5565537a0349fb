import { REPEATABLE, type GameCommand } from '../command.ts';
import { m } from '../messages/index.ts';

export function addExchangeCommands(program: GameCommand): void {
  const sheet = program
    .command('sheet')
    .about(m.sheet.about, 'game sheet export --out numbers.xlsx');
  sheet
    .addWithPacks('export', m.sheet.export, 'game sheet export cards --out numbers.xlsx')
    .operand('[game]', m.sheet.game)
    .shared('game')
    .flag('--out <file>', m.sheet.exportOut)
    .flag('--section <name>', m.sheet.section, REPEATABLE)
    .runs(() => import('./sheet.ts'), 'sheetExport');
  sheet
    .addWithPacks('import', m.sheet.import, 'game sheet import numbers.xlsx --out tuned.yaml')
    .argument('<file>')
    .shared('game')
    .flag('--out <file>', m.sheet.importOut)
    .flag('--decimal <mark>', m.sheet.decimal, { choices: ['point', 'comma'] })
    .runs(() => import('./sheet.ts'), 'sheetImport');

  program
    .command('text')
    .about(m.text.about, 'game text export --lang pt --out pt.po')
    .addWithPacks('export', m.text.export, 'game text export cards --lang pt --out pt.po')
    .operand('[game]', m.sheet.game)
    .shared('game')
    .flag('--out <file>', m.text.out)
    .runs(() => import('./text.ts'), 'textExport');
}
