// The companions, and what they wear.
import type { CompanionView } from '@game/rpg-engine';
import { m } from '../../messages/index.ts';
import { dotted, type Paragraph } from '../../output/layout.ts';
import type { Item, Page, Scene } from '../scene.ts';
import { gearOffer } from './gear.ts';

function statsLine(scene: Scene, { stats }: CompanionView): string {
  const keys = ['maxHp', 'attack', 'defense', 'speed'] as const;
  return dotted(...keys.map((stat) => `${scene.keyword(stat)}\u00a0${stats[stat]}`));
}

function companionPage(scene: Scene, id: string): Page {
  const { t, colors, content, view } = scene;
  const companion = view.world?.companions.find((each) => each.id === id);
  if (!companion) return { text: [] };
  const { name, role, slots, skills, bond } = content.allies.get(id);
  const { inParty, worn } = companion;
  const moves = new Map([
    ...(bond?.skills ?? []).map((skill) => [skill, t(m.rpg.party.jointMove)] as const),
    ...skills.map(
      ({ skill, level }) => [skill, level > view.hero.level ? scene.level(level) : ''] as const,
    ),
  ]);
  const lines = [...moves].map(([skill, note]): Paragraph => [
    '  ',
    dotted(colors.cyan(t(skill.name)), note, scene.rules(skill)),
  ]);
  const fitting = view.world?.bag.filter(({ slot }) => slots.includes(slot)) ?? [];
  const items: Item[] = [
    scene.offer(
      t(inParty ? m.rpg.party.goAlone : m.rpg.party.bring),
      '',
      { type: 'bring', ally: inParty ? undefined : id },
      lines,
    ),
    ...worn.map((gear) => gearOffer(scene, gear, { type: 'unequip', slot: gear.slot, ally: id })),
    ...fitting.map((gear) => gearOffer(scene, gear, { type: 'equip', uid: gear.uid, ally: id })),
  ];
  return {
    title: dotted(t(name), t(role ?? ''), ...slots.map((slot) => scene.keyword(slot))),
    text: [statsLine(scene, companion)],
    items,
    stays: true,
  };
}

export function partyPage(scene: Scene): Page {
  const { t, content, view } = scene;
  const items = (view.world?.companions ?? []).map((companion): Item => {
    const ally = content.allies.get(companion.id);
    return {
      label: `${companion.inParty ? '✓' : '-'} ${t(ally.name)}`,
      text: dotted(t(ally.role ?? ''), statsLine(scene, companion)),
      more: [scene.flavour(ally)],
      open: (now) => companionPage(now, ally.id),
    };
  });
  return { title: t(m.rpg.party.title), text: [items.length === 0 && t(m.rpg.party.none)], items };
}
