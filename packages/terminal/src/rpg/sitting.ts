// How a sitting opens and closes.
import type { Text } from '@game/kernel';
import {
  describeDeal,
  describeLead,
  type Gains,
  type Lead,
  type SagaAction,
} from '@game/rpg-engine';
import { m } from '../messages/index.ts';
import { dotted } from '../output/layout.ts';
import type { Item, Page, Scene } from './scene.ts';

/** What was gained, or gained since `before`. */
export function gainsText({ t }: Scene, gains: Gains, before?: Gains): string {
  const of = (key: keyof Gains): number => gains[key] - (before?.[key] ?? 0);
  const listed = Object.keys(m.rpg.gains) as (keyof typeof m.rpg.gains)[];
  const won = { won: of('victories'), fought: of('battles') };
  return (
    dotted(
      won.fought > 0 && t(m.rpg.wonOf, won),
      ...listed.map((key) => of(key) > 0 && t(m.rpg.gains[key], { n: of(key) })),
    ) || t(m.rpg.nothingGained)
  );
}

export function leadText(scene: Scene, lead: Lead): string {
  const { game, view, language, terminal } = scene;
  return terminal.phrase(describeLead(game, lead, view.hero.realm, language));
}

/** Where an action goes if it travels, or what it does and costs in town. */
export function wayText(scene: Scene, action: SagaAction): string {
  const { game, view, language, terminal } = scene;
  if (action.type === 'travel') return `→ ${scene.placeName(action.to)}`;
  const deal = view.world && describeDeal(game, view.world, action, language);
  return deal ? `→ ${terminal.phrase(deal)}` : '';
}

function leadItems(scene: Scene): Item[] {
  return (scene.view.world?.leads ?? []).map((lead) => ({
    label: leadText(scene, lead),
    text: lead.goal && lead.action.type !== 'travel' ? wayText(scene, lead.action) : '',
    pick: lead.action,
  }));
}

export function openingPage(scene: Scene, title: Text, resumed: boolean): Page {
  const { t, content, view } = scene;
  const realm = content.realms.get(view.hero.realm);
  const heading = resumed ? m.rpg.resumedTitle : m.rpg.openingTitle;
  return {
    title: t(heading, { title: t(title), realm: t(realm.name) }),
    text: [...scene.flavour(realm), '', t(m.rpg.whatNext)],
    items: [...leadItems(scene), { label: t(m.rpg.lookAround), pick: { type: 'back' } }],
  };
}

/** `gains` is missing when the player left in the middle of a battle or a choice. */
export function closingLines(scene: Scene, gains: Gains | undefined): string[] {
  const { t, view } = scene;
  const [lead] = view.world?.leads ?? [];
  if (!gains || !lead) {
    return [t(m.rpg.encounterWaits)];
  }
  return [
    scene.heading(m.rpg.thisSitting) + gainsText(scene, gains),
    scene.heading(m.rpg.nextTime) + leadText(scene, lead),
  ];
}
