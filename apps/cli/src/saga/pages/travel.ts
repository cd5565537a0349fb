import { GLOSSARY } from '@game/rpg-engine';
import { dotted } from '../../terminal/layout.ts';
import { address } from '../board.ts';
import type { Item, Page, Scene } from '../scene.ts';

/** The town and the tower, then each realm's areas and dungeons, the latest realm first. */
export function travelPage(scene: Scene): Page {
  const { t, colors, content, view, game } = scene;
  const { world, hero } = view;
  if (!world) return {};
  const way = (to: string, level: number | undefined, about: string, more: string[]): Item => {
    const risky = level !== undefined && level > hero.level;
    const text = dotted(
      level !== undefined && (risky ? colors.red(`${scene.level(level)}!`) : scene.level(level)),
      to === address(scene) && t({ en: 'you are here', zh: '当前位置' }),
      to === world.leads[0]?.to && colors.green(t({ en: 'next lead', zh: '当前目标' })),
      about,
    );
    return scene.offer(scene.placeName(to), text, { type: 'travel', to }, more);
  };
  const areas = world.areas.map(({ id, lairOpen, story }) => {
    const area = content.areas.get(id);
    const about = dotted(
      story === undefined && t({ en: 'unvisited', zh: '未到访' }),
      lairOpen && t({ en: 'lair open', zh: '巢穴已现' }),
    );
    return { level: area.level, item: way(id, area.level, about, scene.flavour(area)) };
  });
  const dungeons = world.dungeons.map(({ id, level, cleared }) => {
    const dungeon = content.dungeons.get(id);
    const about = dotted(
      t({ en: 'dungeon', zh: '秘境' }),
      cleared > 0 && t({ en: 'cleared ×{cleared}', zh: '通关{cleared}次' }, { cleared }),
    );
    return { level: dungeon.level, item: way(id, level, about, scene.flavour(dungeon)) };
  });
  const { floor, level } = world.tower;
  const rank = (of: number): number => game.balance.realmOf(of).firstLevel;
  return {
    title: t({ en: 'Travel', zh: '出行' }),
    items: [
      way('town', undefined, t({ en: 'town', zh: '城镇' }), []),
      way('tower', level, t({ en: 'floor {floor}', zh: '第{floor}层' }, { floor }), [
        colors.dim(t(GLOSSARY.tower.meaning)),
      ]),
      ...[...areas, ...dungeons]
        .sort((a, b) => rank(b.level) - rank(a.level) || a.level - b.level)
        .map(({ item }) => item),
    ],
  };
}
