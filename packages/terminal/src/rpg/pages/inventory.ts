// What the hero carries and knows.
import { m } from '../../messages/index.ts';
import { dotted } from '../../output/layout.ts';
import type { Item, Page, Scene } from '../scene.ts';
import { gearOffer } from './gear.ts';

export function bagPage(scene: Scene): Page {
  const { t, content, game, view } = scene;
  const { bag = [], worn = [], items = [], waiting = [] } = view.world ?? {};
  const carried = items.map(({ id, count }): Item => {
    const item = content.items.get(id);
    const label = `${t(item.name)} ×${count}`;
    return item.kind === 'potion'
      ? scene.offer(label, scene.rules(item), { type: 'use', item: id })
      : { label, more: [scene.flavour(item)] };
  });
  const all = [
    ...bag.map((gear) => gearOffer(scene, gear, { type: 'equip', uid: gear.uid })),
    ...worn.map((gear) =>
      gearOffer(scene, gear, { type: 'unequip', slot: gear.place ?? gear.slot }),
    ),
    ...carried,
    ...waiting.map(({ id, count }): Item => {
      const item = content.items.get(id);
      const text = t(m.rpg.waitsForRoom);
      return { label: `${t(item.name)} ×${count}`, text, dimmed: true, more: [scene.rules(item)] };
    }),
  ];
  return {
    title: t(m.rpg.bagTitle, { used: bag.length, size: game.balance.rules.campaign.bagSize }),
    text: [all.length === 0 && t(m.rpg.bagEmpty)],
    items: all,
    stays: true,
  };
}

export function bagLink(scene: Scene): Item {
  const spare = scene.view.world?.bag.length ?? 0;
  return scene.link(m.rpg.bag, bagPage, spare > 0 ? scene.t(m.rpg.notWorn, { spare }) : '');
}

export function skillsPage(scene: Scene): Page {
  const { t, content, game, view } = scene;
  const { skills: prepared, level } = view.hero;
  const [coming] = content.skills.all
    .filter((skill) => (skill.level ?? 0) > level)
    .sort((a, b) => (a.level ?? 0) - (b.level ?? 0));
  const items = (view.world?.knownSkills ?? []).map((id) => {
    const skill = content.skills.get(id);
    const ready = prepared.find((each) => each.id === id);
    const text = dotted(
      ready && t(m.rpg.mpCost, { cost: ready.cost }),
      skill.cooldown > 0 && t(m.rpg.cooldown, { n: skill.cooldown }),
      scene.rules(skill),
    );
    const action = { type: ready ? 'shelve' : 'prepare', skill: id } as const;
    const label = `${ready ? '✓' : '-'} ${t(skill.name)}`;
    return scene.offer(label, text, action, [scene.flavour(skill)]);
  });
  const slots = game.balance.rules.campaign.skillSlots;
  return {
    title: t(m.rpg.skillsTitle, { used: prepared.length, slots }),
    text: [
      coming && t(m.rpg.levelBrings, { level: coming.level ?? 0, name: t(coming.name) }),
      items.some(({ dimmed }) => dimmed) && t(m.rpg.skillsFull),
    ],
    items,
    stays: true,
  };
}
