import { m } from '../messages/index.ts';
import { hang } from '../output/layout.ts';
import type { Scene } from './scene.ts';
import { leadText, wayText } from './sitting.ts';

/** What to do next. */
export function advice(scene: Scene): string[] {
  const { t, colors, view, terminal } = scene;
  const { world, battle, choice } = view;
  const say = (text: string): string[] => hang('', text, terminal.width);
  if (battle?.outgrown && battle.round === 1) return say(t(m.rpg.outgrown));
  const [lead] = world?.leads ?? [];
  if (!world || !lead || choice || view.outcome !== 'ongoing') return [];
  const nudge = t(m.rpg.sittingFull);
  const way = lead.goal ? ` ${wayText(scene, lead.action)}` : '';
  return [
    ...(world.sitting.full ? say(colors.green(nudge)) : []),
    ...hang(colors.bold(t(m.rpg.nextLeadPrefix)), leadText(scene, lead) + way, terminal.width),
  ];
}
