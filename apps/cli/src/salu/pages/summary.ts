import { SCORE_NAMES } from '@game/battle-engine';
import { clip, table } from '../../terminal/layout.ts';
import type { Page, Scene } from '../scene.ts';

const NUMBERS_WIDTH = 12;

export function summaryPage(scene: Scene): Page {
  const { t, colors, terminal, view } = scene;
  const { score, floor, battles, deck, battle } = view;
  const bane = battles.find(({ won }) => !won);
  const rows = [
    ...score.parts.map(({ name, count, points }) => [
      t(SCORE_NAMES[name]),
      name === 'victory' ? '' : String(count),
      String(points),
    ]),
    ...(score.multiplier === 1
      ? []
      : [[scene.difficulty(view.difficulty), '', `×${score.multiplier}`]]),
    [colors.bold(t({ en: 'Score', zh: '得分' })), '', colors.bold(String(score.total))],
  ];
  const fall = bane
    ? t(
        { en: 'You fell on floor {floor}, to {bane}.', zh: '你倒在了第{floor}层，败给了{bane}。' },
        { floor, bane: scene.tally('enemies', bane.enemies) },
      )
    : t({ en: 'You fell on floor {floor}.', zh: '你倒在了第{floor}层。' }, { floor });
  return {
    title:
      view.outcome === 'victory'
        ? colors.green(t({ en: 'Victory! The climb is over.', zh: '胜利！你登上了顶峰。' }))
        : colors.red(fall),
    picture: table(
      rows.map(([name = '', ...numbers]) => [
        clip(name, terminal.width - NUMBERS_WIDTH),
        ...numbers,
      ]),
      terminal.width,
      true,
    ),
    text: [
      '',
      scene.entry(
        t({ en: 'Relics', zh: '遗物' }),
        scene.tally(
          'relics',
          battle.relics.map(({ id }) => id),
        ) || '-',
      ),
      scene.entry(
        t({ en: 'Deck', zh: '牌组' }),
        scene.tally(
          'cards',
          deck.map(({ id }) => id),
        ) || '-',
      ),
    ],
  };
}
