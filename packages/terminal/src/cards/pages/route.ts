import { m } from '../../messages/index.ts';
import { indented } from '../../output/layout.ts';
import { drawNearMap, drawWholeMap, legend, signedName } from '../map.ts';
import type { Item, Page, Scene } from '../scene.ts';

function bossText(scene: Scene): string {
  return scene.t(m.cards.boss, { boss: scene.counted('enemies', scene.view.boss) });
}

export function routePage(scene: Scene): Page {
  const { t, colors, content, view } = scene;
  const [row, above] = view.map.slice(view.path.length);
  const items = view.exits.flatMap((column): Item[] => {
    const node = row?.[column];
    if (!node) return [];
    const onward = node.next.flatMap((next) => above?.[next]?.room ?? []);
    const names = [...new Set(onward)].map((id) => scene.name(content.rooms.get(id))).join(' / ');
    const text = names && colors.dim(t(m.cards.then, { names }));
    return [{ label: signedName(scene, node.room), text, pick: { type: 'go', column } }];
  });
  return {
    title: `${t(m.cards.whichWay)}  ${bossText(scene)}`,
    picture: drawNearMap(scene),
    text: [legend(scene)],
    items,
  };
}

export function mapPage(scene: Scene): Page {
  const { colors, content, view } = scene;
  const act = content.acts.get(view.act);
  const bosses = [...new Set(view.boss)].map((id) => {
    const boss = content.enemies.get(id);
    return scene.entry(scene.name(boss), [scene.rules(boss), scene.flavour(boss)].join(' ').trim());
  });
  return {
    title: scene.name(act),
    picture: drawWholeMap(scene),
    text: [legend(scene), scene.flavour(act), colors.bold(bossText(scene)), ...indented(bosses)],
  };
}
