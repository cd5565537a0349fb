import { localize, plainText, type Text } from '@game/kernel';
import { describeChange, describeWeapon } from '@game/realtime-defense';
import type { DefenseAction, DefenseView } from '@game/realtime-defense';
import { content } from './garden.ts';

export interface Choice {
  readonly label: string;
  readonly action: DefenseAction;
}

function labelOf({ icon, name }: { icon?: string; name: Text }, ...lines: string[]): string {
  return [`${icon} ${localize(name, 'en')}`, ...lines].join('\n');
}

function shopChoices({ shop, wave }: DefenseView): Choice[] {
  const offers = (shop?.offers ?? []).flatMap((offer, index): Choice[] => {
    if (!offer?.ammo) return [];
    const { id, tier, dps } = offer.ammo;
    const weapon = content.weapons.get(id);
    const rules = describeWeapon(weapon, tier, content.rules, 'en').map(({ text }) =>
      plainText(text),
    );
    const label = labelOf(
      weapon,
      `${Math.round(dps)} damage a second.`,
      ...rules,
      `🪙 ${offer.price}`,
    );
    return [{ label, action: { type: 'buy', offer: index } }];
  });
  return [...offers, { label: `Start wave ${wave}`, action: { type: 'startWave' } }];
}

/** What this game lets the player do between the ticks. Its pack has no items, so it meets no chest. */
export function choicesOf(view: DefenseView): Choice[] {
  if (view.phase === 'shop') return shopChoices(view);
  if (view.phase === 'won') return [{ label: 'Greet the sun', action: { type: 'retire' } }];
  return view.choices.map(({ id, amount }, index) => {
    const bonus = content.bonuses.get(id);
    const label = labelOf(bonus, plainText(describeChange(bonus.stat, amount, 'en')));
    return { label, action: { type: 'pickBonus', index } };
  });
}
