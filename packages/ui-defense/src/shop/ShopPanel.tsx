import { describeEnemy, type DefenseView } from '@game/realtime-defense';
import { Button, Lines, Picture, Tooltip, UndoButton, useLanguage, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent, useDriver, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { OfferCard } from './OfferCard.tsx';

function Coming({ coming }: { coming: NonNullable<DefenseView['coming']> }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const content = useContent();
  return (
    <ul aria-label={t(m.shopPanel.comingNext)} className="flex min-w-0 gap-1 overflow-x-auto">
      {coming.map(({ id, count }) => {
        const enemy = content.enemies.get(id);
        const tip = (
          <>
            <b className="block text-accent">{t(enemy.name)}</b>
            <p>
              <Lines lines={describeEnemy(enemy, language)} />
            </p>
            <p className="text-muted italic">{t(enemy.description ?? '')}</p>
          </>
        );
        return (
          <li key={id} className="grid shrink-0">
            <Tooltip
              label={`${t(enemy.name)} ×${count}`}
              tip={tip}
              placement="bottom"
              className={`flex items-center gap-0.5 rounded-lg px-1 py-0.5 text-xs wide:text-sm ${enemy.rank === 'normal' ? 'bg-black/30' : 'border border-bad bg-[#7d1226]/60'}`}
            >
              <Picture art={enemy.art} icon={enemy.icon} className="text-xl wide:text-3xl" />
              {count}
            </Tooltip>
          </li>
        );
      })}
    </ul>
  );
}

function Priced({
  label,
  price,
  onClick,
}: {
  label: string;
  price: number;
  onClick: () => void;
}): ReactElement {
  const gold = useDriverState(({ view }) => view.gold);
  return (
    <Button
      className="flex-col gap-0 px-2 text-xs leading-tight wide:flex-row wide:gap-2 wide:px-4 wide:text-base"
      disabled={price > gold}
      onClick={onClick}
    >
      {label}{' '}
      <span className="flex items-center gap-1 text-[#ffd84d]">
        <Picture icon="🪙" />
        {price}
      </span>
    </Button>
  );
}

export function ShopPanel(): ReactElement | null {
  const t = useT();
  const driver = useDriver();
  const content = useContent();
  const { shop, coming, wave, waveId } = useDriverState(({ view }) => view);

  if (!shop || !coming) return null;
  const title = content.waves.find(waveId ?? '')?.name;
  return (
    <section aria-label={t(m.shopPanel.shop)} className="shop">
      <div className="flex items-center justify-between gap-3">
        <h2 className="max-w-[55%] shrink-0 text-sm leading-none font-bold wide:text-xl">
          <span className="text-muted">{t(m.shopPanel.next)}</span>
          {title ? t(title) : t(m.common.progress, { wave })}
        </h2>
        <Coming coming={coming} />
      </div>
      <ul className="offers">
        {shop.offers.map((offer, index) =>
          offer ? (
            <OfferCard
              key={`${index} ${offer.item ?? offer.ammo.id}`}
              offer={offer}
              index={index}
            />
          ) : (
            <li
              key={index}
              className="grid place-items-center rounded-xl border border-dashed border-edge text-sm text-muted"
            >
              {t(m.shopPanel.sold)}
            </li>
          ),
        )}
      </ul>
      <div className="shop-buttons gap-1.5 wide:gap-2">
        <Priced
          label={t(m.shopPanel.reroll)}
          price={shop.rerollPrice}
          onClick={() => driver.act({ type: 'reroll' })}
        />
        {shop.columnPrice !== undefined && (
          <Priced
            label={t(m.shopPanel.addColumn)}
            price={shop.columnPrice}
            onClick={() => driver.act({ type: 'buyColumn' })}
          />
        )}
        <UndoButton />
        <Button
          primary
          className="ml-auto px-2 text-sm whitespace-nowrap wide:px-8 wide:text-xl"
          onClick={() => driver.act({ type: 'startWave' })}
        >
          {t(m.shopPanel.startWave, { wave })}
        </Button>
      </div>
    </section>
  );
}
