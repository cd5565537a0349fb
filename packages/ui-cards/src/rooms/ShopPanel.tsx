import { nameOf, type OfferView } from '@game/battle-engine';
import { Button, useLanguage, useT, Overlay, Picture, useKeys } from '@game/ui';
import type { ReactElement } from 'react';
import { CardPicker } from '../cards/CardPicker.tsx';
import { useContent, useDriver, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { LeaveButtons } from './OffersPanel.tsx';
import { Price, ItemRow, ITEM_ROW } from './ItemRow.tsx';

export function ShopPanel(): ReactElement {
  const t = useT();
  const language = useLanguage();
  const driver = useDriver();
  const content = useContent();
  const { offers, room, event } = useDriverState((state) => state.view);
  const place = content.events.find(event ?? '') ?? content.rooms.find(room ?? '');
  useKeys((key) => key === 'e' && driver.act({ type: 'leave' }));
  const buy = (offer: OfferView, option = 0): boolean =>
    driver.act({ type: 'take', offer: offers.indexOf(offer), option });
  const tag = (offer: OfferView, option?: number): ReactElement =>
    offer.taken ? (
      <b className="text-muted">{t(m.shopPanel.sold)}</b>
    ) : (
      <Button className="shrink-0 px-2" onClick={() => buy(offer, option)}>
        <span className="sr-only">{t(m.shopPanel.buyFor)}</span> <Price price={offer.price} />
      </Button>
    );
  const cards = offers.flatMap((offer) =>
    offer.kind === 'card' ? offer.options.map((id, option) => ({ id, offer, option })) : [],
  );
  const hasFewRows = offers.filter(({ kind }) => kind !== 'card').length < 3;
  return (
    <Overlay
      sheer
      compact
      actions={<LeaveButtons primary label={t(m.shopPanel.leave)} />}
      title={place ? nameOf(place, language) : ''}
      lead={<i className="text-muted short:text-xs">{t(place?.description ?? '')}</i>}
    >
      <CardPicker
        cards={cards}
        taken={cards.flatMap(({ offer }, index) => (offer.taken ? [index] : []))}
        captionOf={(index) =>
          cards[index] && !cards[index].offer.taken && <Price price={cards[index].offer.price} />
        }
        onPick={(index) => cards[index] && buy(cards[index].offer, cards[index].option)}
      />
      <ul
        className={`grid w-full gap-2 short:gap-1 ${hasFewRows ? 'max-w-md' : 'max-w-7xl md:grid-cols-2 wide:grid-cols-3'}`}
      >
        {offers.map((offer, index) =>
          offer.kind === 'relic' || offer.kind === 'potion' ? (
            offer.options.map((id, option) => (
              <ItemRow
                key={`${index} ${id}`}
                item={content[offer.kind === 'relic' ? 'relics' : 'potions'].get(id)}
              >
                {tag(offer, option)}
              </ItemRow>
            ))
          ) : offer.kind === 'option' ? (
            <ItemRow key={index} item={content.relics.get(offer.relic)}>
              <b>{t(content.relics.get(offer.relic).options[offer.index]?.label ?? '')}</b>
              {tag(offer)}
            </ItemRow>
          ) : (
            offer.kind === 'removal' && (
              <li key={index} className={ITEM_ROW}>
                <Picture
                  art="card-burn"
                  paint="linear-gradient(#fffaf0, #ff8f7a)"
                  className="text-4xl short:text-3xl roomy:text-5xl"
                />
                <b className="flex-1 text-accent">{t(m.shopPanel.removeCard)}</b>
                {tag(offer)}
              </li>
            )
          ),
        )}
      </ul>
    </Overlay>
  );
}
