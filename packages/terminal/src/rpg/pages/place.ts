// The page that lies under all others: whatever the hero is faced with now.
import {
  describe,
  describeChoice,
  GLOSSARY,
  type ChoiceView,
  type WorldView,
} from '@game/rpg-engine';
import { m } from '../../messages/index.ts';
import { dotted } from '../../output/layout.ts';
import { percent, type Item, type Page, type Scene } from '../scene.ts';
import { battlePage } from './battle.ts';
import { bagLink } from './inventory.ts';
import { townPage } from './town.ts';
import { travelPage } from './travel.ts';

const IDLE_BATTLES = [3, 10, 25];

function choicePage(scene: Scene, { adventure, options }: ChoiceView): Page {
  const { t, content } = scene;
  const { name, description = '' } = content.adventures.find(adventure ?? '') ?? {};
  const brings = (option: number): string =>
    adventure
      ? scene.words(describeChoice, { adventure, option, level: scene.view.placeLevel })
      : '';
  return {
    title: t(name ?? m.rpg.choose),
    text: description ? [t(description), ''] : [],
    items: options.map(({ label, cost }, option) =>
      scene.offer(dotted(t(label), cost > 0 && scene.gold(cost)), brings(option), {
        type: 'choose',
        option,
      }),
    ),
  };
}

function idlePage({ t }: Scene, area: string): Page {
  return {
    title: t(m.rpg.idleTitle),
    text: [t(m.rpg.aboutIdle)],
    items: IDLE_BATTLES.map((battles) => ({
      label: t(m.rpg.battles, { battles }),
      pick: { type: 'idle', area, battles },
    })),
  };
}

function waysOut(scene: Scene, warning = ''): Item[] {
  const town = scene.t(m.rpg.backToTown);
  return [
    scene.offer(town, warning || scene.placeName('town'), { type: 'travel', to: 'town' }),
    scene.link(m.rpg.travel, travelPage),
    bagLink(scene),
  ];
}

function areaPage(scene: Scene, world: WorldView, id: string, awaited: boolean): Page {
  const { t, colors, content, view } = scene;
  const area = content.areas.get(id);
  const { explored = 0, lairOpen, story = '' } = world.areas.find((each) => each.id === id) ?? {};
  const narration = awaited ? colors.dim(t(m.rpg.awaitingStory)) : t(story);
  const bonus = percent(view.hero.streakBonus);
  const progress = dotted(
    area.lair && !lairOpen
      ? t(m.rpg.lairProgress, { explored, depth: area.depth })
      : t(m.rpg.explored, { explored }),
    view.hero.streakBonus > 0 && t(m.rpg.streakExp, { bonus }),
  );
  const lair = lairOpen ? area.lair : undefined;
  const guardian = lair ? dotted(t(lair.name), scene.level(lair.level)) : '';
  return {
    text: explored === 0 ? [narration, ''] : [scene.flavour(area)],
    items: [
      scene.offer(t(m.rpg.explore), progress, { type: 'explore' }),
      ...waysOut(scene),
      scene.link(m.rpg.idle, (now) => idlePage(now, id)),
      scene.link(m.rpg.itsStory, (now) => ({
        title: now.t(area.name),
        text: [now.t(now.view.world?.areas.find((each) => each.id === id)?.story ?? '')],
      })),
      ...(lair ? [scene.offer(t(m.rpg.enterTheLair), guardian, { type: 'challenge' })] : []),
    ],
  };
}

function dungeonPage(scene: Scene, id: string, room: number): Page {
  const { t, content, view, game, language, terminal } = scene;
  const dungeon = content.dungeons.get(id);
  const enemies = (dungeon.rooms[room] ?? []).map(({ name }) => t(name));
  const label = t(m.rpg.roomOf, { n: room + 1, all: dungeon.rooms.length });
  const rewards = terminal.phrase(describe(game, dungeon, language, view.placeLevel));
  return {
    text: [scene.flavour(dungeon), t(m.rpg.reward) + rewards],
    items: [
      scene.offer(label, dotted(...enemies), { type: 'explore' }),
      ...waysOut(scene, room > 0 ? t(m.rpg.clearedRoomsLost) : ''),
    ],
  };
}

function towerPage(scene: Scene, { tower: { floor, enemy, level } }: WorldView): Page {
  const { t, colors, content } = scene;
  const guardian = dotted(t(content.enemies.get(enemy).name), scene.level(level));
  return {
    text: [colors.dim(t(GLOSSARY.tower.meaning))],
    items: [
      scene.offer(t(m.rpg.floor, { floor }), guardian, { type: 'explore' }),
      ...waysOut(scene),
    ],
  };
}

/** `awaited` holds the areas whose story the narrator is still telling. */
export function homePage(
  scene: Scene,
  target: number | undefined,
  awaited: ReadonlyMap<string, unknown>,
): Page {
  const { choice, world, place } = scene.view;
  if (choice) return choicePage(scene, choice);
  if (!world) return battlePage(scene, target);
  if (place.at === 'area') return areaPage(scene, world, place.id, awaited.has(place.id));
  if (place.at === 'dungeon') return dungeonPage(scene, place.id, place.room);
  return place.at === 'tower' ? towerPage(scene, world) : townPage(scene, world);
}
