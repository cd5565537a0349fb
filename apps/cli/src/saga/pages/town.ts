import type { WorldView } from '@game/rpg-engine';
import { dotted } from '../../terminal/layout.ts';
import type { Page, Scene } from '../scene.ts';
import { gearChange, gearName, gearNotes, gearStats } from './gear.ts';
import { journalPage } from './journal.ts';
import { bagLink, skillsPage } from './kit.ts';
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
    title: t(
      { en: 'Shop (room for potions: {potionRoom})', zh: '商店（还能带{potionRoom}份丹药）' },
      { potionRoom },
    ),
    items: [...potions, ...pieces],
    stays: true,
  };
}

function sellPage(scene: Scene): Page {
  const { t, content, view } = scene;
  const { bag = [], items = [] } = view.world ?? {};
  const goods = items.flatMap(({ id, count, resale }) => {
    if (resale === undefined) return [];
    const each = t({ en: '{price} each', zh: '每个{price}' }, { price: scene.gold(resale) });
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
    title: t({ en: 'Sell', zh: '出售' }),
    text: all.length > 0 ? [] : [t({ en: 'You have nothing to sell.', zh: '没有可出售的东西。' })],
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
      [t({ en: 'Now: ', zh: '当前：' }) + gearStats(scene, gear)],
    );
  });
  return {
    title: t({ en: 'Enhance (✓ is worn)', zh: '强化（✓ 为已装备）' }),
    text: items.length > 0 ? [] : [t({ en: 'You have no equipment yet.', zh: '你还没有装备。' })],
    items,
    stays: true,
  };
}

export function townPage(scene: Scene, world: WorldView): Page {
  const { t, colors, content, view } = scene;
  const offered = world.questsOffered.length;
  const rest = t({
    en: 'Free. Refills HP and MP, and ends your streak.',
    zh: '免费回满生命和法力，连胜中断。',
  });
  const news =
    offered > 0
      ? colors.green(t({ en: '{offered} new', zh: '{offered}个新任务' }, { offered }))
      : '';
  return {
    text: scene.flavour(content.realms.get(view.hero.realm)),
    items: [
      scene.offer(t({ en: 'Rest', zh: '休息' }), rest, { type: 'rest' }),
      scene.link({ en: 'Quests', zh: '任务' }, news, journalPage),
      scene.link({ en: 'Travel', zh: '出行' }, '', travelPage),
      bagLink(scene),
      scene.link({ en: 'Shop', zh: '商店' }, '', shopPage),
      scene.link({ en: 'Sell', zh: '出售' }, '', sellPage),
      scene.link({ en: 'Enhance', zh: '强化' }, '', enhancePage),
      scene.link({ en: 'Skills', zh: '技能' }, '', skillsPage),
    ],
  };
}
