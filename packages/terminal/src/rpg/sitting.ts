// How a sitting opens and closes, and what to do next in it.
import type { Text } from '@game/kernel';
import { featuresOf, describeDeal, describeLead } from '@game/rpg-engine';
import type { Gains, Lead, SagaAction } from '@game/rpg-engine';
import { m } from '../messages/index.ts';
import { dotted, type Paragraph } from '../output/layout.ts';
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

function leadText(scene: Scene, lead: Lead): string {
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

export function advice(scene: Scene): Paragraph[] {
  const { t, colors, view } = scene;
  const { world, battle, choice } = view;
  if (battle?.outgrown && battle.round === 1) return [t(m.rpg.outgrown)];
  const [lead] = world?.leads ?? [];
  if (!world || !lead || choice || view.outcome !== 'ongoing') return [];
  const way = lead.goal ? ` ${wayText(scene, lead.action)}` : '';
  return [
    world.sitting.full && colors.green(t(m.rpg.sittingFull)),
    [scene.heading(m.rpg.nextLeadPrefix), leadText(scene, lead) + way],
  ];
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
    title: t(featuresOf(scene.game).basic ? m.rpg.basic.title : heading, {
      title: t(title),
      realm: t(realm.name),
    }),
    text: [scene.flavour(realm), '', t(m.rpg.whatNext)],
    items: [...leadItems(scene), { label: t(m.rpg.lookAround), closes: true }],
  };
}

/** `gains` is missing when the player left in the middle of a battle or a choice. */
export function closingLines(scene: Scene, gains: Gains | undefined): string[] {
  const { t, view } = scene;
  const [lead] = view.world?.leads ?? [];
  if (!gains || !lead) return [t(m.rpg.encounterWaits)];
  return [
    scene.heading(m.rpg.thisSitting) + gainsText(scene, gains),
    scene.heading(m.rpg.nextTime) + leadText(scene, lead),
  ];
}
