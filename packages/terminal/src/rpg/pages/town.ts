import { featuresOf, type GearView, type WorldView } from '@game/rpg-engine';
import { m } from '../../messages/index.ts';
import { dotted } from '../../output/layout.ts';
import type { Page, Scene } from '../scene.ts';
import { gearName, gearOffer, gearStats } from './gear.ts';
import { journalPage } from './journal.ts';
import { bagLink, skillsPage } from './inventory.ts';
import { partyPage } from './party.ts';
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
  const { bag = [], items = [], junk } = view.world ?? {};
  const goods = items.flatMap(({ id, count, resale }) => {
    if (resale === undefined) return [];
    const each = t(m.rpg.each, { price: scene.gold(resale) });
    const label = `${t(content.items.get(id).name)} ×${count}`;
    return scene.offer(label, each, { type: 'sell', item: id });
  });
  const pieces = bag.map((gear) =>
    gearOffer(scene, gear, { type: 'sellGear', uid: gear.uid }, gear.resale),
  );
  const names = [
    ...(junk?.items ?? []).map((id) => t(content.items.get(id).name)),
    ...bag.filter(({ uid }) => junk?.gear.includes(uid)).map((gear) => gearName(scene, gear)),
  ];
  const label = t(m.rpg.sellJunk, { n: names.length });
  const sweep = scene.offer(label, scene.gold(junk?.gold ?? 0), { type: 'sellJunk' }, [
    dotted(...names),
  ]);
  const all = [...(names.length > 0 ? [sweep] : []), ...goods, ...pieces];
  const text = [all.length === 0 && t(m.rpg.nothingToSell)];
  return { title: t(m.rpg.sell), text, items: all, stays: true };
}

function enhancePage(scene: Scene): Page {
  const { t, colors, content, view, game } = scene;
  const owned = (world?: WorldView): GearView[] => [
    ...(world?.worn ?? []),
    ...(world?.companions.find(({ inParty }) => inParty)?.worn ?? []),
    ...(world?.bag ?? []),
  ];
  const items = owned(view.world).map((gear) => {
    const action = { type: 'enhance', uid: gear.uid } as const;
    const trial = game.clone();
    const after = trial.apply(action).ok ? trial.view().world : undefined;
    const better = owned(after).find(({ uid }) => uid === gear.uid);
    const price = gear.enhancementPrice;
    const temper = content.equipment
      .get(gear.equipment)
      .tempers.find(({ plus }) => plus > gear.plus);
    const wearer = view.world?.companions.find(({ worn }) => worn.includes(gear));
    return scene.offer(
      `${view.world?.bag.includes(gear) ? '' : '✓ '}${gearName(scene, gear)}`,
      dotted(
        price !== undefined && scene.gold(price),
        better && gearStats(scene, better, gear),
        temper?.plus === gear.plus + 1 && colors.green(`+${t(temper.perk.name)}`),
        wearer && t(content.allies.get(wearer.id).name),
      ),
      action,
      [
        t(m.rpg.now) + gearStats(scene, gear),
        temper && dotted(`+${temper.plus} ${t(temper.perk.name)}`, scene.rules(temper.perk)),
      ],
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
      ...world.services.map(({ id }) => {
        const service = content.adventures.get(id);
        return scene.offer(t(service.name), t(m.rpg.onlyHere), { type: 'visit', service: id }, [
          scene.flavour(service),
        ]);
      }),
      ...(world.companions.length > 0 ? [scene.link(m.rpg.party.link, partyPage)] : []),
    ],
  };
}
