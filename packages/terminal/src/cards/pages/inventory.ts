import { shownCount, type CardView } from '@game/battle-engine';
import { m } from '../../messages/index.ts';
import type { Item, Page, Scene } from '../scene.ts';
import { aimed, statusLines } from './battle.ts';

/** Copies that read the same share an entry. */
function cardItems(scene: Scene, cards: readonly CardView[]): Item[] {
  const entries = cards.map((view) => {
    const card = scene.content.cards.get(view.id);
    return { label: scene.cardTitle(view), text: scene.rules(card, { data: view.data }), card };
  });
  return entries.flatMap((entry) => {
    const { label, text, card } = entry;
    const same = entries.filter((other) => other.label === label && other.text === text);
    if (same[0] !== entry) return [];
    return [
      {
        label: same.length > 1 ? `${label} ×${same.length}` : label,
        text,
        more: scene.cardNotes(card),
      },
    ];
  });
}

export function deckPage(scene: Scene): Page {
  const { deck } = scene.view;
  return {
    title: scene.t(m.cards.yourDeck, { n: deck.length }),
    items: cardItems(scene, deck),
  };
}

export function pilesPage(scene: Scene): Page {
  const items = (Object.keys(m.cards.piles) as (keyof typeof m.cards.piles)[]).map((pile): Item => {
    const cards = scene.view.battle[pile];
    const title = ({ t }: Scene): string => t(m.cards.piles[pile], { n: cards.length });
    const page = (now: Scene): Page => ({ title: title(now), items: cardItems(now, cards) });
    return {
      label: title(scene),
      text: scene.counted(
        'cards',
        cards.map(({ id }) => id),
      ),
      pick: cards.length > 0 ? { type: 'open', page } : undefined,
    };
  });
  return {
    title: scene.t(m.cards.pilesTitle),
    items,
  };
}

/** Relics, and the other rules that go with the player from room to room. */
export function relicsPage(scene: Scene): Page {
  const { t, colors, content, view } = scene;
  const relics = view.battle.relics.flatMap(({ id, data }) => {
    const relic = content.relics.get(id);
    const count = shownCount(data, view.battle.turn);
    const name = scene.name(relic) + (count === undefined ? '' : ` (${count})`);
    return [
      ['◆ ', scene.entry(name, scene.rules(relic))] as const,
      ...scene.flavour(relic).map((line) => ['  ', line] as const),
    ];
  });
  const difficulties = content.difficulties.all
    .filter(({ level }) => level <= view.difficulty)
    .map((each) => scene.entry(scene.name(each), scene.rules(each)));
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
  return {
    title: scene.t(m.cards.pourAwayWhich),
    items: scene.view.battle.potions.map((id, potion) => {
      const definition = scene.content.potions.get(id);
      return {
        label: scene.name(definition),
        text: scene.rules(definition),
        pick: { type: 'toss', potion },
      };
    }),
  };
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
      more: [...(tooEarly ? [t(m.cards.onlyInBattle)] : []), ...scene.notes(definition)],
      pick: tooEarly
        ? undefined
        : aimed(scene, action, allowed && definition.needsTarget, (now) => now.name(definition)),
    };
  });
  if (items.length === 0) return { text: [t(m.cards.noPotions)] };
  const toss: Item = {
    label: t(m.cards.pourOneAway),
    pick: { type: 'open', page: tossPage },
  };
  return { title: t(m.cards.drinkAPotion), items: [...items, toss] };
}
