import {
  CLASS_NAMES,
  describeItem,
  describeWeapon,
  firingText,
  RARITY_NAMES,
  TRAJECTORY_NAMES,
} from '@game/realtime-defense';
import type { AmmoView, ItemId } from '@game/realtime-defense';
import { Lines, useLanguage, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { useNumbers } from './numbers.ts';

export function useAmmoKind({ id }: AmmoView): string {
  const t = useT();
  const weapon = useContent().weapons.get(id);
  return `${t(CLASS_NAMES[weapon.class])} · ${t(TRAJECTORY_NAMES[weapon.trajectory ?? 'support'])}`;
}

/** What a piece does, with its numbers as they stand. */
export function AmmoDetails({
  ammo,
  interactive,
}: {
  ammo: AmmoView;
  interactive?: boolean;
}): ReactElement {
  const t = useT();
  const content = useContent();
  const weapon = content.weapons.get(ammo.id);
  const lines = describeWeapon(weapon, ammo.tier, content.rules, useLanguage());
  const { formatNumber } = useNumbers();
  const slots = {
    damage: formatNumber(ammo.damage) + (ammo.pellets > 1 ? ` ×${ammo.pellets}` : ''),
    cooldown: formatNumber(ammo.cooldown),
    range: formatNumber(ammo.range),
  };
  return (
    <>
      {weapon.trajectory && <span className="block">{t(firingText(weapon), slots)}</span>}
      <Lines lines={lines} interactive={interactive} />
    </>
  );
}

export function useItemKind(id: ItemId): string {
  const t = useT();
  const { rarity, limit } = useContent().items.get(id);
  return t(RARITY_NAMES[rarity]) + (limit === undefined ? '' : t(m.details.limit, { limit }));
}

export function ItemDetails({
  id,
  interactive,
}: {
  id: ItemId;
  interactive?: boolean;
}): ReactElement {
  return (
    <Lines
      lines={describeItem(useContent().items.get(id), useLanguage())}
      interactive={interactive}
    />
  );
}
