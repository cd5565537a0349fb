import { localize, plainText, type Phrase, type Text } from '@game/kernel';
import { describeChange, describeWeapon } from '@game/realtime-defense';
import type { DefenseAction, DefenseView } from '@game/realtime-defense';
import { content } from './garden.ts';

export interface Choice {
  readonly label: string;
  readonly action: DefenseAction;
}

function labelOf({ icon, name }: { icon?: string; name: Text }, lines: readonly Phrase[]): string {
  return [`${icon} ${localize(name, 'en')}`, ...lines.map(plainText)].join('\n');
}

function shopChoices({ shop, wave }: DefenseView): Choice[] {
  const offers = (shop?.offers ?? []).flatMap((offer, index): Choice[] => {
    if (!offer?.ammo) return [];
    const weapon = content.weapons.get(offer.ammo.id);
    const lines = describeWeapon(weapon, offer.ammo.tier, content.rules, 'en');
    const label = labelOf(
      weapon,
      lines.map(({ text }) => text),
    );
    return [{ label: `${label}\n🪙 ${offer.price}`, action: { type: 'buy', offer: index } }];
  });
  return [...offers, { label: `Start wave ${wave}`, action: { type: 'startWave' } }];
}

/** What this game lets the player do between the ticks. Its pack has no items, so it meets no chest. */
export function choicesOf(view: DefenseView): Choice[] {
  if (view.phase === 'shop') return shopChoices(view);
  if (view.phase === 'won') return [{ label: 'Greet the sun', action: { type: 'retire' } }];
  return view.choices.map(({ id, amount }, index) => {
    const bonus = content.bonuses.get(id);
    const label = labelOf(bonus, [describeChange(bonus.stat, amount, 'en')]);
    return { label, action: { type: 'pickBonus', index } };
  });
}
