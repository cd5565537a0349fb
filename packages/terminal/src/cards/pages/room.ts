// Rooms between battles: stories, questions, rewards and shops.
import { RARITY_NAMES, type OfferView } from '@game/battle-engine';
import { NONE } from '@game/kernel/engine';
import { m } from '../../messages/index.ts';
import { dotted, pad, widest } from '../../output/layout.ts';
import type { MenuEntry } from '../../screen/menu.ts';
import type { Item, Page, Scene } from '../scene.ts';

/** The room's or event's name, and what is told there. */
function storyPage(scene: Scene): Page {
  const { t, colors, content, view } = scene;
  const won = view.battles.at(-1)?.floor === view.floor;
  const place = view.event
    ? content.events.get(view.event)
    : view.room
      ? content.rooms.get(view.room)
      : content.acts.get(view.act);
  const told = view.story.map((text) => t(text));
  const setting = place.description && !won && told.length === 0 ? [t(place.description)] : [];
  return {
    title: dotted(scene.name(place), won && t(m.cards.won)),
    text: [...setting, ...told].map(colors.italic),
  };
}

export function choicePage(scene: Scene): Page {
  const { t, colors, content, terminal, view } = scene;
  const { options = [], cards, picked = [], min = 0, max = 0 } = view.battle.choice ?? {};
  const words = scene.battle.describeChoice(scene.language);
  const inBattle = view.stage === 'battle';
  const picks = options.map((option, index): Item => {
    const card = cards?.[index];
    const detail = words?.details[index] ?? [];
    const { label, ...entry }: MenuEntry = card
      ? {
          label: scene.cardTitle(card),
          text: scene.cardText(card.uid),
          more: inBattle ? [] : scene.cardNotes(content.cards.get(card.id)),
        }
      : {
          label: terminal.phrase(words?.options?.[index] ?? []),
          text: terminal.phrase(detail),
          more: scene.terms(detail),
        };
    const taken = picked.includes(option);
    return {
      ...entry,
      label: taken ? `✓ ${label}` : label,
      dimmed: taken,
      pick: { type: 'choose', option },
    };
  });
  const done: Item[] = scene.allows({ type: 'done' })
    ? [{ label: t(m.cards.done), pick: { type: 'done' } }]
    : [];
  const locked = (words?.locked ?? []).map(({ label, detail, need }): Item => ({
    label: terminal.phrase(label),
    text: `${terminal.phrase(need)} ${terminal.phrase(detail)}`.trim(),
    dimmed: true,
    pick: { type: 'choose', option: NONE },
  }));
  const items = [...picks, ...done, ...locked];
  const count = max > 1 || min === 0 ? ` (${picked.length}/${max})` : '';
  const question = terminal.phrase(words?.title ?? []);
  if (inBattle || cards) return { title: (question || t(m.cards.choose)) + count, items };
  const { title, text = [] } = storyPage(scene);
  return { title, text: [...text, !!question && colors.italic(question), ''], items };
}

/** One entry for each of an offer's options. */
function offerEntries(scene: Scene, offer: OfferView): MenuEntry[] {
  const { t, colors, content } = scene;
  if (offer.kind === 'gold') return [{ label: colors.yellow(scene.gold(offer.amount)) }];
  if (offer.kind === 'removal') return [{ label: t(m.cards.removeACard) }];
  if (offer.kind === 'option') {
    const relic = content.relics.get(offer.relic);
    return [{ label: t(relic.options[offer.index]?.label ?? ''), text: scene.rules(relic) }];
  }
  if (offer.kind === 'card')
    return offer.options.map((id) => {
      const card = content.cards.get(id);
      return { label: scene.cardTitle(card), text: scene.rules(card), more: scene.cardNotes(card) };
    });
  const { kind } = offer;
  return offer.options.map((id) => {
    const thing = kind === 'relic' ? content.relics.get(id) : content.potions.get(id);
    const name = scene.name(thing);
    return {
      label: kind === 'relic' ? colors.yellow(`◆ ${name}`) : colors.green(`! ${name}`),
      text: scene.rules(thing),
      more: [
        colors.dim(dotted(t(m.cards.kinds[kind]), t(RARITY_NAMES[thing.rarity]))),
        ...scene.notes(thing),
      ],
    };
  });
}

/** Joins the options of which only one can be had. */
function brace(option: number, count: number): string {
  return count === 1 ? '' : option === 0 ? '┌ ' : option === count - 1 ? '└ ' : '├ ';
}

export function offersPage(scene: Scene): Page {
  const { t, colors, view } = scene;
  const { offers } = view;
  const shop = view.stage === 'shop';
  const priceWidth = widest(offers.map(({ price }) => `$${price}`));
  // A long list scrolls, and the one service on it should not be out of sight.
  const sorted = [...offers.entries()].sort(
    ([, a], [, b]) => Number(b.kind === 'removal') - Number(a.kind === 'removal'),
  );
  const items = sorted.flatMap(([offer, each]) => {
    // What is sold keeps its place, so that the numbers of the rest stay as they were.
    if (each.taken && !shop) return [];
    const tag = shop
      ? `${colors.yellow(pad(each.taken ? '✓' : `$${each.price}`, priceWidth, 'right'))} `
      : '';
    return offerEntries(scene, each).map(({ label, ...entry }, option, all): Item => {
      const pick = { type: 'take', offer, option } as const;
      return {
        ...(!each.taken && entry),
        label: tag + brace(option, all.length) + label,
        dimmed: !scene.allows(pick),
        pick,
      };
    });
  });
  const got = offers
    .filter(({ taken }) => taken && !shop)
    .flatMap((each) => offerEntries(scene, each));
  const leave = shop ? m.cards.leave : items.length > 0 ? m.cards.skipTheRest : m.cards.goOn;
  const hasChoice = offers.some((each) => 'options' in each && each.options.length > 1);
  const { title, text = [] } = storyPage(scene);
  return {
    title,
    text: [
      ...text,
      got.length > 0 && `✓ ${got.map(({ label }) => label).join(t(m.cards.listSeparator))}`,
      hasChoice && colors.dim(t(m.cards.takeOne)),
    ],
    items: [...items, { key: 'g', label: t(leave), pick: { type: 'leave' } }],
  };
}
