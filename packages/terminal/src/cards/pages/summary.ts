import { recordOf, SCORE_NAMES } from '@game/battle-engine';
import { m } from '../../messages/index.ts';
import { clip, table } from '../../output/layout.ts';
import { endPage } from '../../play/pages.ts';
import type { Page, Scene } from '../scene.ts';

const NUMBERS_WIDTH = 12;

export function summaryPage(scene: Scene): Page {
  const { t, colors, terminal, view } = scene;
  const { score, floor, battles, outcome } = view;
  const lost = battles.find(({ won }) => !won);
  const rows = [
    ...score.parts.map(({ name, count, points }) => [
      t(SCORE_NAMES[name]),
      name === 'victory' ? '' : String(count),
      String(points),
    ]),
    ...(score.multiplier === 1
      ? []
      : [[scene.difficulty(view.difficulty), '', `×${score.multiplier}`]]),
    [colors.bold(t(m.cards.score)), '', colors.bold(String(score.total))],
  ];
  const fall = lost
    ? t(m.cards.fellTo, { floor, enemies: scene.counted('enemies', lost.enemies) })
    : t(m.cards.fell, { floor });
  const title = outcome === 'victory' ? t(m.cards.victory) : fall;
  const summary = scene.setup.game.history.describe(recordOf(view, ''), scene.language);
  const room = terminal.width - NUMBERS_WIDTH;
  const clipped = rows.map(([name = '', ...numbers]) => [clip(name, room), ...numbers]);
  return {
    ...endPage(scene, outcome, title, summary),
    picture: table(clipped, terminal.width, true),
  };
}
