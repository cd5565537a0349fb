import type { GameCommand } from '../command.ts';
import { m } from '../messages/index.ts';

export function addProjectCommands(program: GameCommand): void {
  program
    .add('new', m.project.new, 'game new tidefall --game cards')
    .operand('<name>', m.project.name)
    .flag('--game <genre>', m.project.genre, {
      choices: ['cards', 'defense', 'rpg'],
      default: 'cards',
    })
    .runs(() => import('./new.ts'), 'gameNew');

  program
    .add('dev', m.project.dev, 'game dev tidefall')
    .operand('[folder]', m.project.folder, '.')
    .shared('allowCode', 'encoding')
    .port(4175)
    .runs(() => import('./dev.ts'), 'dev');

  program
    .add('build', m.project.build, 'game build tidefall --out site --zip')
    .operand('[folder]', m.project.folder, '.')
    .shared('allowCode', 'encoding')
    .flag('--out <folder>', m.project.out)
    .flag('--zip', m.project.zip)
    .runs(() => import('./build.ts'), 'build');
}
