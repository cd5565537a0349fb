import type { WorldView } from '@game/rpg-engine';
import { m } from '../../messages/index.ts';
import { dotted } from '../../output/layout.ts';
import type { Page, Scene } from '../scene.ts';
import { gearChange, gearName, gearNotes, gearStats } from './gear.ts';
import { journalPage } from './journal.ts';
import { bagLink, skillsPage } from './inventory.ts';
import { travelPage } from './travel.ts';

function shopPage(scene: Scene): Page {
  const { t, content, view } = scene;
  const { shop, potionRoom = 0 } = view.world ?? {};
  const potions = (shop?.potions ?? []).map(({ id, price }) => {
    const item = content.items.get(id);
    const held = view.hero.items[id];
    const label = `${t(item.name)}${held ? ` (${held})` : ''}`;
    return scene.offer(label, dotted(scene.gold(price), scene.rules(item)), {
      type: 'buy',
      item: id,
    });
  });
  const pieces = (shop?.gear ?? []).map((gear) =>
    scene.offer(
      gearName(scene, gear),
      dotted(scene.gold(gear.price), gearChange(scene, gear)),
      { type: 'buyGear', uid: gear.uid },
      gearNotes(scene, gear),
    ),
  );
  return {
    title: t(m.rpg.shopTitle, { potionRoom }),
    items: [...potions, ...pieces],
    stays: true,
  };
}

function sellPage(scene: Scene): Page {
  const { t, content, view } = scene;
  const { bag = [], items = [] } = view.world ?? {};
  const goods = items.flatMap(({ id, count, resale }) => {
    if (resale === undefined) return [];
    const each = t(m.rpg.each, { price: scene.gold(resale) });
    return [
      scene.offer(`${t(content.items.get(id).name)} ×${count}`, each, { type: 'sell', item: id }),
    ];
  });
  const pieces = bag.map((gear) =>
    scene.offer(
      gearName(scene, gear),
      dotted(scene.gold(gear.resale), gearChange(scene, gear)),
      { type: 'sellGear', uid: gear.uid },
      gearNotes(scene, gear),
    ),
  );
  const all = [...goods, ...pieces];
  return {
    title: t(m.rpg.sell),
    text: all.length > 0 ? [] : [t(m.rpg.nothingToSell)],
    items: all,
    stays: true,
  };
}

function enhancePage(scene: Scene): Page {
  const { t, view, game } = scene;
  const { worn = [], bag = [] } = view.world ?? {};
  const items = [...worn, ...bag].map((gear) => {
    const action = { type: 'enhance', uid: gear.uid } as const;
    const trial = game.clone();
    const after = trial.apply(action).ok ? trial.view().world : undefined;
    const better = after && [...after.worn, ...after.bag].find(({ uid }) => uid === gear.uid);
    const price = gear.enhancementPrice;
    return scene.offer(
      `${worn.includes(gear) ? '✓ ' : ''}${gearName(scene, gear)}`,
      dotted(price !== undefined && scene.gold(price), better && gearStats(scene, better, gear)),
      action,
      [t(m.rpg.now) + gearStats(scene, gear)],
    );
  });
  return {
    title: t(m.rpg.enhanceTitle),
    text: items.length > 0 ? [] : [t(m.rpg.noEquipment)],
    items,
    stays: true,
  };
}

export function townPage(scene: Scene, world: WorldView): Page {
  const { t, colors, content, view } = scene;
  const offered = world.questsOffered.length;
  const rest = t(m.rpg.aboutRest);
  const news = offered > 0 ? colors.green(t(m.rpg.newOffered, { offered })) : '';
  return {
    text: scene.flavour(content.realms.get(view.hero.realm)),
    items: [
      scene.offer(t(m.rpg.rest), rest, { type: 'rest' }),
      scene.link(m.rpg.questsTitle, news, journalPage),
      scene.link(m.rpg.travel, '', travelPage),
      bagLink(scene),
      scene.link(m.rpg.shop, '', shopPage),
      scene.link(m.rpg.sell, '', sellPage),
      scene.link(m.rpg.enhance, '', enhancePage),
      scene.link(m.rpg.skills, '', skillsPage),
    ],
  };
}
