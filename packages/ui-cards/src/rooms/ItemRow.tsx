import {
  describe,
  nameOf,
  RARITY_NAMES,
  type PotionDefinition,
  type RelicDefinition,
} from '@game/battle-engine';
import { Picture, RulesText, useLanguage, useT } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Emblem } from '../text/Emblem.tsx';

export function Price({ price }: { price: number }): ReactElement {
  const t = useT();
  const unaffordable = useDriverState((state) => state.view.battle.gold < price);
  return (
    <span
      className={`inline-flex items-center gap-1 font-bold tabular-nums ${unaffordable ? 'text-bad line-through' : ''}`}
    >
      <Picture icon="🪙" />
      {price}
      <span className="sr-only">{t(m.itemRow.gold)}</span>
    </span>
  );
}

export const ITEM_ROW =
  'panel flex items-center gap-3 px-3 py-2 text-left text-sm short:gap-2 short:px-2 short:py-1 short:text-xs short:leading-tight roomy:text-base';

/** A relic or a potion, with what it does. */
export function ItemRow({
  item,
  children,
}: {
  item: RelicDefinition | PotionDefinition;
  children?: ReactNode;
}): ReactElement {
  const t = useT();
  const language = useLanguage();
  const kind = item.section === 'relics' ? m.itemRow.rarityRelic : m.itemRow.rarityPotion;
  return (
    <li className={ITEM_ROW}>
      <Emblem look={item} className="text-4xl short:text-2xl roomy:text-5xl" />
      <p className="min-w-0 flex-1">
        <b className="text-accent">{nameOf(item, language)}</b>{' '}
        <span className="text-xs whitespace-nowrap short:text-[11px] text-muted">
          {t(kind, { rarity: t(RARITY_NAMES[item.rarity]) })}
        </span>
        <span className="block text-sm short:text-xs short:leading-tight">
          <RulesText text={describe(item, language)} interactive />
        </span>
      </p>
      {children}
    </li>
  );
}
