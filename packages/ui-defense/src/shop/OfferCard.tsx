import { useDraggable } from '@dnd-kit/core';
import type { AmmoView, ItemId, OfferView } from '@game/realtime-defense';
import { Button, useT, Picture } from '@game/ui';
import type { ReactElement } from 'react';
import { AmmoTile } from '../bay/AmmoTile.tsx';
import { isByKey, useSelection } from '../bay/selection.ts';
import { useContent, useDriver, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { AmmoDetails, ItemDetails, useAmmoKind, useItemKind } from '../text/Details.tsx';
import { usePairings } from '../text/Pairings.tsx';

function AmmoFace({ ammo }: { ammo: AmmoView }): ReactElement {
  const t = useT();
  const weapon = useContent().weapons.get(ammo.id);
  const pairs = useDriverState(({ view }) =>
    view.build.pieces.some(({ id, tier }) => id === ammo.id && tier === ammo.tier),
  );
  const pairings = usePairings(ammo).filter(({ hasPartner }) => hasPartner);
  return (
    <>
      <span className="offer-picture">
        <AmmoTile ammo={ammo} />
      </span>
      {pairs && <span className="slot-merge">{t(m.offerCard.pair)}</span>}
      <b className="offer-name">{t(weapon.name)}</b>
      <span className="offer-kind">{useAmmoKind(ammo)}</span>
      <span className="offer-text">
        <AmmoDetails ammo={ammo} />
      </span>
      <span title={t(m.offerCard.combines)} className="offer-pairings combination-name">
        {pairings.map(({ combination: { art, icon, name } }, index) => (
          <span key={index}>
            <Picture art={art} icon={icon} />
            <span className="hidden wide:inline"> {t(name)}</span>
          </span>
        ))}
      </span>
    </>
  );
}

function ItemFace({ id }: { id: ItemId }): ReactElement {
  const t = useT();
  const item = useContent().items.get(id);
  return (
    <>
      <span className="offer-picture grid place-items-center">
        <Picture art={item.art} icon={item.icon} className="offer-icon" />
      </span>
      <b className="offer-name">{t(item.name)}</b>
      <span className="offer-kind">
        {t(m.offerCard.item)} · {useItemKind(id)}
      </span>
      <span className="offer-text">
        <ItemDetails id={id} />
      </span>
    </>
  );
}

/** Its face picks it up, to read or to place. Its price buys it outright. */
export function OfferCard({ offer, index }: { offer: OfferView; index: number }): ReactElement {
  const t = useT();
  const driver = useDriver();
  const selection = useSelection();
  const content = useContent();
  const gold = useDriverState(({ view }) => view.gold);
  const thing = { offer: index };
  const { setNodeRef, listeners } = useDraggable({
    id: `offer ${index}`,
    data: thing,
    disabled: !offer.ammo,
  });
  const { name, rarity, description } = offer.ammo
    ? content.weapons.get(offer.ammo.id)
    : content.items.get(offer.item);
  const held =
    selection.held !== undefined && 'offer' in selection.held && selection.held.offer === index;
  const slots = { name: t(name), price: offer.price };
  return (
    <li className="offer" data-rarity={rarity} data-kind={offer.ammo ? 'ammo' : 'item'}>
      <button
        ref={setNodeRef}
        type="button"
        aria-pressed={held}
        className="offer-face"
        {...listeners}
        onPointerEnter={() => selection.show(thing)}
        onFocus={() => selection.show(thing)}
        onClick={(event) => selection.hold(held ? undefined : thing, isByKey(event))}
      >
        {offer.ammo ? <AmmoFace ammo={offer.ammo} /> : <ItemFace id={offer.item} />}
        <span className="offer-flavour">{t(description ?? '')}</span>
      </button>
      <div className="offer-buttons">
        <Button
          aria-label={t(m.offerCard.buy, slots)}
          disabled={offer.price > gold}
          primary
          className="flex-1 gap-1 px-0 font-sans"
          onClick={() => driver.act({ type: 'buy', offer: index })}
        >
          <Picture icon="🪙" />
          {offer.price}
        </Button>
        <Button
          aria-label={t(m.offerCard.lockName, slots)}
          title={t(m.offerCard.keepThisOffer)}
          aria-pressed={offer.locked}
          className={`px-2 ${offer.locked ? 'border-accent bg-accent/30' : ''}`}
          onClick={() => driver.act({ type: 'lock', offer: index })}
        >
          <Picture
            icon={offer.locked ? '🔒' : '🔓'}
            className={offer.locked ? '' : 'opacity-60 grayscale'}
          />
        </Button>
      </div>
    </li>
  );
}
