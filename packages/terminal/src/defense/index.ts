import { formatNumber, type Defense, type DefenseGame } from '@game/realtime-defense';
import { m } from '../messages/index.ts';
import type { Paragraph } from '../output/layout.ts';
import type { Terminal } from '../output/terminal.ts';
import { plainScreens } from '../plain/screens.ts';
import type { GameScreens } from '../play/screens.ts';

/** The run's numbers, and each lane's pieces and enemies. */
function drawField(terminal: Terminal, { content }: DefenseGame, game: Defense): string[] {
  const { t } = terminal;
  const { wave, waves, endless, tick, hp, gold, level, kills, build } = game.view();
  const { enemies } = game.frame();
  const numbers = t(m.defense.status, {
    wave: endless ? wave : Math.min(wave, waves),
    tick,
    hp: formatNumber(hp),
    gold,
    level,
    kills,
  });
  const lanes = build.rowDps.map((_, row): Paragraph => {
    const pieces = build.pieces.filter(({ spot }) => 'row' in spot && spot.row === row);
    const names = pieces.map(
      ({ id, tier }) => `${t(content.weapons.get(id).name)}\u00a0${'★'.repeat(tier)}`,
    );
    const count = enemies.items.slice(0, enemies.count).filter(({ lane }) => lane === row).length;
    return [`  ${row + 1}  `, `${names.join(', ') || '-'} · ${t(m.defense.enemies, { count })}`];
  });
  return terminal.wrap(numbers, ...lanes);
}

/** Draws the field in replays. The engine runs in real time, so it has no play screen of its own. */
export function defenseScreens(game: DefenseGame): GameScreens {
  return {
    ...plainScreens(game),
    drawStep: (terminal, step) => drawField(terminal, game, step.game as Defense),
  };
}
