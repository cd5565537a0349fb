import { drawKeys } from '../terminal/frame.ts';
import { hang } from '../terminal/layout.ts';
import { hints } from './keys.ts';
import { standing } from './board.ts';
import type { Scene } from './scene.ts';
import { leadText, wayText } from './sitting.ts';

function advice(scene: Scene): string[] {
  const { t, colors, view, terminal } = scene;
  const { world, battle, choice } = view;
  const say = (text: string): string[] => hang('', text, terminal.width);
  if (battle?.outgrown && battle.round === 1)
    return say(
      t({ en: 'You have outgrown these: a finishes it.', zh: '对手远弱于你，按 a 速战速决。' }),
    );
  const [lead] = world?.leads ?? [];
  if (!world || !lead || choice || view.outcome !== 'ongoing') return [];
  const nudge = t({
    en: 'A good sitting! q sums it up and saves.',
    zh: '玩了好一阵了！按 q 结算并保存。',
  });
  const way = lead.goal ? ` ${wayText(scene, lead.action)}` : '';
  return [
    ...(world.sitting.full ? say(colors.green(nudge)) : []),
    ...hang(
      colors.bold(t({ en: 'n Next: ', zh: 'n 下一步：' })),
      leadText(scene, lead) + way,
      terminal.width,
    ),
  ];
}

/** Alerts, what to do next, and one line of keys. */
export function drawFooter(scene: Scene, alerts: readonly string[], inPage: boolean): string[] {
  const { colors, terminal } = scene;
  return [
    ...alerts.flatMap((text) => (text ? hang('', colors.yellow(text), terminal.width) : [])),
    ...(inPage ? [] : advice(scene)),
    drawKeys(terminal, hints(scene, inPage, standing(scene).length > 1)),
  ];
}
