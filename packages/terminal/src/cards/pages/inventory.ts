import { shownCount, type CardView } from '@game/battle-engine';
import { m } from '../../messages/index.ts';
import { indented, type Paragraph } from '../../output/layout.ts';
import type { Item, Page, Scene } from '../scene.ts';
import { aimed, statusLines } from './battle.ts';

/** Copies that read the same share an entry. */
function cardItems(scene: Scene, cards: readonly CardView[]): Item[] {
  const items = new Map<string, Item & { count: number }>();
  for (const view of cards) {
    const card = scene.content.cards.get(view.id);
    const [label, text] = [scene.cardTitle(view), scene.rules(card, { data: view.data })];
    const item = items.get(label + text) ?? { label, text, more: scene.cardNotes(card), count: 0 };
    items.set(label + text, { ...item, count: item.count + 1 });
  }
  return [...items.values()].map((item) =>
    item.count > 1 ? { ...item, label: `${item.label} ×${item.count}` } : item,
  );
}

export function deckPage(scene: Scene): Page {
  const { deck } = scene.view;
  return { title: scene.t(m.cards.yourDeck, { n: deck.length }), items: cardItems(scene, deck) };
}

export function pilesPage(scene: Scene): Page {
  const items = (Object.keys(m.cards.piles) as (keyof typeof m.cards.piles)[]).map((pile): Item => {
    const cards = scene.view.battle[pile];
    const title = ({ t }: Scene): string => t(m.cards.piles[pile], { n: cards.length });
    const page = (now: Scene): Page => ({ title: title(now), items: cardItems(now, cards) });
    const ids = cards.map(({ id }) => id);
    return {
      label: title(scene),
      text: scene.counted('cards', ids),
      open: ids.length > 0 ? page : undefined,
    };
  });
  return { title: scene.t(m.cards.pilesTitle), items };
}

/** Relics, and the other rules that go with the player from room to room. */
export function relicsPage(scene: Scene): Page {
  const { t, colors, content, view } = scene;
  const relics = view.battle.relics.flatMap(({ id, data }): Paragraph[] => {
    const relic = content.relics.get(id);
    const count = shownCount(data, view.battle.turn);
    const name = scene.name(relic) + (count === undefined ? '' : ` (${count})`);
    return [['◆ ', scene.entry(name, scene.rules(relic))], ...indented([scene.flavour(relic)])];
  });
  const difficulties = content.difficulties.all
    .filter(({ level }) => level <= view.difficulty)
    .map((each) => scene.explained(each));
  return {
    title: t(m.cards.relics),
    text: [
      ...(relics.length > 0 ? relics : [t(m.cards.noRelics)]),
      ...statusLines(scene, view.battle.player, 'player'),
      ...(difficulties.length > 0
        ? ['', colors.bold(scene.difficulty(view.difficulty)), ...difficulties]
        : []),
    ],
  };
}

function tossPage(scene: Scene): Page {
  const items = scene.view.battle.potions.map((id, potion): Item => {
    const found = scene.content.potions.get(id);
    return { label: scene.name(found), text: scene.rules(found), pick: { type: 'toss', potion } };
  });
  return { title: scene.t(m.cards.pourAwayWhich), items };
}

export function potionsPage(scene: Scene): Page {
  const { t, colors, content, view } = scene;
  const items = view.battle.potions.map((id, potion): Item => {
    const definition = content.potions.get(id);
    const action = { type: 'drink', potion } as const;
    const allowed = scene.allows(action);
    const tooEarly = !definition.anywhere && view.stage !== 'battle';
    return {
      label: colors.green(scene.name(definition)),
      text: scene.terminal.phrase(scene.battle.describePotion(potion, scene.language)),
      dimmed: !allowed,
      more: [tooEarly && t(m.cards.onlyInBattle), ...scene.notes(definition)],
      ...(!tooEarly && aimed(scene, action, definition, allowed && definition.needsTarget)),
    };
  });
  if (items.length === 0) return { text: [t(m.cards.noPotions)] };
  const toss: Item = { label: t(m.cards.pourOneAway), open: tossPage };
  return { title: t(m.cards.drinkAPotion), items: [...items, toss] };
}
