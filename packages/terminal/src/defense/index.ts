import { badgeText, type Badge } from '@game/kernel';
import { formatNumber, type Defense, type DefenseGame } from '@game/realtime-defense';
import { m } from '../messages/index.ts';
import type { Paragraph } from '../output/layout.ts';
import type { Terminal } from '../output/terminal.ts';
import { plainScreens } from '../plain/screens.ts';
import type { GameScreens } from '../play/screens.ts';

/** The run's numbers, and the pieces that fire down each lane and its enemies. */
function drawField(terminal: Terminal, { content }: DefenseGame, game: Defense): string[] {
  const { t, language } = terminal;
  const { wave, waves, endless, tick, hp, gold, level, kills, build, badges } = game.view();
  const tell = (all: readonly Badge[]): string =>
    all.map((badge) => t(badgeText(badge, content, language))).join(', ');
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
    const names = pieces.map(({ id, tier, cells = [], bonuses, badges = [] }) => {
      const made = new Set(bonuses.flatMap(({ combination }) => combination ?? []));
      const notes = [...made].map((each) => t(content.combinations.get(each).name));
      const note = [...notes, tell(badges)].filter(Boolean).join(', ');
      const size = cells.length > 0 ? `\u00a0[${'#'.repeat(cells.length)}]` : '';
      return `${t(content.weapons.get(id).name)}\u00a0${'★'.repeat(tier)}${size}${note && ` (${note})`}`;
    });
    const count = enemies.items.slice(0, enemies.count).filter(({ lane }) => lane === row).length;
    return [`  ${row + 1}  `, `${names.join(', ') || '-'} · ${t(m.defense.enemies, { count })}`];
  });
  return terminal.wrap(numbers, ...(badges ? [tell(badges)] : []), ...lanes);
}

/** Draws the field in replays. The engine runs in real time, so it has no play screen of its own. */
export function defenseScreens(game: DefenseGame): GameScreens {
  return {
    ...plainScreens(game),
    drawStep: (terminal, step) => drawField(terminal, game, step.game as Defense),
  };
}
