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
  const won = t(m.cards.victory);
  const summary = scene.setup.game.history.describe(recordOf(view, ''), scene.language);
  return {
    ...endPage(scene, outcome, outcome === 'victory' ? won : fall, summary),
    picture: table(
      rows.map(([name = '', ...numbers]) => [
        clip(name, terminal.width - NUMBERS_WIDTH),
        ...numbers,
      ]),
      terminal.width,
      true,
    ),
  };
}
