import { featuresOf, type WorldView } from '@game/rpg-engine';
import { m } from '../../messages/index.ts';
import { dotted } from '../../output/layout.ts';
import type { Page, Scene } from '../scene.ts';
import { gearName, gearOffer, gearStats } from './gear.ts';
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
    const text = dotted(scene.gold(price), scene.rules(item));
    return scene.offer(label, text, { type: 'buy', item: id });
  });
  const pieces = (shop?.gear ?? []).map((gear) =>
    gearOffer(scene, gear, { type: 'buyGear', uid: gear.uid }, gear.price),
  );
  return { title: t(m.rpg.shopTitle, { potionRoom }), items: [...potions, ...pieces], stays: true };
}

function sellPage(scene: Scene): Page {
  const { t, content, view } = scene;
  const { bag = [], items = [] } = view.world ?? {};
  const goods = items.flatMap(({ id, count, resale }) => {
    if (resale === undefined) return [];
    const each = t(m.rpg.each, { price: scene.gold(resale) });
    const label = `${t(content.items.get(id).name)} ×${count}`;
    return scene.offer(label, each, { type: 'sell', item: id });
  });
  const pieces = bag.map((gear) =>
    gearOffer(scene, gear, { type: 'sellGear', uid: gear.uid }, gear.resale),
  );
  const all = [...goods, ...pieces];
  const text = [all.length === 0 && t(m.rpg.nothingToSell)];
  return { title: t(m.rpg.sell), text, items: all, stays: true };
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
  const text = [items.length === 0 && t(m.rpg.noEquipment)];
  return { title: t(m.rpg.enhanceTitle), text, items, stays: true };
}

export function townPage(scene: Scene, world: WorldView): Page {
  const { t, colors, content, view } = scene;
  const has = featuresOf(scene.game);
  const offered = world.questsOffered.length;
  const news = offered > 0 ? colors.green(t(m.rpg.newOffered, { offered })) : '';
  return {
    text: [scene.flavour(content.realms.get(view.hero.realm))],
    items: [
      scene.offer(t(m.rpg.rest), t(m.rpg.aboutRest), { type: 'rest' }),
      scene.link(m.rpg.questsTitle, journalPage, news),
      scene.link(m.rpg.travel, travelPage),
      bagLink(scene),
      ...(has.shop ? [scene.link(m.rpg.shop, shopPage), scene.link(m.rpg.sell, sellPage)] : []),
      ...(has.equipment ? [scene.link(m.rpg.enhance, enhancePage)] : []),
      ...(has.skills ? [scene.link(m.rpg.skills, skillsPage)] : []),
    ],
  };
}
