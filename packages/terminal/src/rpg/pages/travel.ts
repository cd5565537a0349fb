import { featuresOf, GLOSSARY } from '@game/rpg-engine';
import { m } from '../../messages/index.ts';
import { dotted } from '../../output/layout.ts';
import { placeId } from '../board.ts';
import type { Item, Page, Scene } from '../scene.ts';

/** The town and the tower, then each realm's areas and dungeons, the latest realm first. */
export function travelPage(scene: Scene): Page {
  const { t, colors, content, view, game } = scene;
  const { world, hero } = view;
  if (!world) return {};
  const way = (to: string, level: number | undefined, about: string, more?: string): Item => {
    const risky = level !== undefined && level > hero.level;
    const text = dotted(
      level !== undefined && (risky ? colors.red(`${scene.level(level)}!`) : scene.level(level)),
      to === placeId(scene) && t(m.rpg.youAreHere),
      to === world.leads[0]?.to && colors.green(t(m.rpg.nextLead)),
      about,
    );
    return scene.offer(scene.placeName(to), text, { type: 'travel', to }, [more]);
  };
  const areas = world.areas.map(({ id, lairOpen, story }) => {
    const area = content.areas.get(id);
    const about = dotted(story === undefined && t(m.rpg.unvisited), lairOpen && t(m.rpg.lairOpen));
    return { level: area.level, item: way(id, area.level, about, scene.flavour(area)) };
  });
  const dungeons = world.dungeons.map(({ id, level, cleared }) => {
    const dungeon = content.dungeons.get(id);
    const about = dotted(t(m.rpg.dungeon), cleared > 0 && t(m.rpg.cleared, { cleared }));
    return { level: dungeon.level, item: way(id, level, about, scene.flavour(dungeon)) };
  });
  const { floor, level } = world.tower;
  const rank = (of: number): number => game.balance.realmOf(of).firstLevel;
  return {
    title: t(m.rpg.travel),
    items: [
      way('town', undefined, t(m.rpg.town)),
      ...(featuresOf(game).tower
        ? [way('tower', level, t(m.rpg.atFloor, { floor }), colors.dim(t(GLOSSARY.tower.meaning)))]
        : []),
      ...[...areas, ...dungeons]
        .sort((a, b) => rank(b.level) - rank(a.level) || a.level - b.level)
        .map(({ item }) => item),
    ],
  };
}
