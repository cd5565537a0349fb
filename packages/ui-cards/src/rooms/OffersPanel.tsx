import { nameOf } from '@game/battle-engine';
import { Button, useLanguage, useT, Overlay, Picture, useKeys } from '@game/ui';
import type { ReactElement } from 'react';
import { CardPicker } from '../cards/CardPicker.tsx';
import { useContent, useDriver, useDriverState, useSkin } from '../driver/context.ts';
import { leaderOf } from '../driver/fights.ts';
import { m } from '../messages/index.ts';
import { TakeBack } from '../run/TakeBack.tsx';
import { Illustration } from '../text/Illustration.tsx';
import { RecentEvents } from './RecentEvents.tsx';
import { ItemRow } from './ItemRow.tsx';

export function LeaveButtons({
  primary,
  label,
}: {
  primary: boolean;
  label: string;
}): ReactElement {
  const driver = useDriver();
  return (
    <>
      <TakeBack className="short:min-h-10" />
      <Button
        primary={primary}
        className="min-w-36 text-lg short:min-h-10 short:text-base"
        onClick={() => driver.act({ type: 'leave' })}
      >
        {label}
      </Button>
    </>
  );
}

/** What a room or a battle has left: its story, and things to take. */
export function OffersPanel(): ReactElement {
  const t = useT();
  const language = useLanguage();
  const driver = useDriver();
  const content = useContent();
  const { story, offers, room, event, floor, battles } = useDriverState((state) => state.view);
  const { epitaphs } = useSkin();
  const fought = battles.findLast((fight) => fight.floor === floor);
  const boss = fought?.tier === 'boss' ? leaderOf(fought, content) : undefined;
  const epitaph = boss && epitaphs?.[boss.id];
  const place = fought
    ? undefined
    : (content.events.find(event ?? '') ?? content.rooms.find(room ?? ''));
  const open = offers.filter(({ taken }) => !taken);
  // Ending a turn has the same key, so it never walks past a reward.
  useKeys((key) => key === 'e' && open.length === 0 && driver.act({ type: 'leave' }));
  const cards = open.find((offer) => offer.kind === 'card');
  const take = (offer: number, option: number): boolean =>
    driver.act({ type: 'take', offer, option });
  const lead =
    story.length > 0 ? story.map((line) => t(line)).join(' ') : t(place?.description ?? '');
  return (
    <Overlay
      sheer
      actions={
        <LeaveButtons
          primary={open.length === 0}
          label={t(open.length === 0 ? m.offersPanel.continue : m.offersPanel.skip)}
        />
      }
      title={
        place
          ? nameOf(place, language)
          : t(boss ? m.offersPanel.bossDefeated : m.offersPanel.fightWon)
      }
      lead={
        <>
          <span className="block max-w-2xl">{lead}</span>
          {epitaph && <i className="block text-muted short:hidden">{t(epitaph)}</i>}
          {offers.map(
            (offer, index) =>
              offer.kind === 'gold' && (
                <b
                  key={index}
                  className="flex items-center justify-center gap-2 text-xl short:text-sm"
                >
                  <Picture icon="🪙" />
                  {t(m.offersPanel.nGold, { n: offer.amount })}
                </b>
              ),
          )}
        </>
      }
    >
      {place && !cards && (
        <Illustration
          look={place}
          className="text-[min(32vw,20vh)] short:text-[12vh] flat:hidden"
        />
      )}
      {story.length > 0 && <RecentEvents whole />}
      <div className="flex w-full flex-col items-center justify-center gap-4 short:gap-1.5 landscape:flex-row landscape:gap-[2.5vw]">
        <ul className="grid w-full max-w-md landscape:w-fit gap-2 empty:hidden short:gap-1">
          {offers.map((offer, index) => {
            if (offer.kind === 'option') {
              const relic = content.relics.get(offer.relic);
              return (
                <ItemRow key={index} item={relic}>
                  {offer.taken ? (
                    <b className="text-good">{t(m.offersPanel.taken)}</b>
                  ) : (
                    <button
                      type="button"
                      className="button shrink-0 short:px-2 short:text-sm"
                      onClick={() => take(index, 0)}
                    >
                      {t(relic.options[offer.index]?.label ?? '')}
                    </button>
                  )}
                </ItemRow>
              );
            }
            if (offer.kind !== 'relic' && offer.kind !== 'potion') return undefined;
            return offer.options.map((id, option) => (
              <ItemRow
                key={`${index} ${id}`}
                item={content[offer.kind === 'relic' ? 'relics' : 'potions'].get(id)}
              >
                {offer.taken ? (
                  <b className="text-good">{t(m.offersPanel.taken)}</b>
                ) : (
                  <Button
                    primary
                    className="shrink-0 short:px-2 short:text-sm"
                    onClick={() => take(index, option)}
                  >
                    {t(offer.options.length > 1 ? m.common.choose : m.offersPanel.take)}
                  </Button>
                )}
              </ItemRow>
            ));
          })}
        </ul>
        {cards?.kind === 'card' && (
          <div className="landscape:max-w-3/5 landscape:shrink-0">
            <p className="mb-4 short:mb-2 short:text-xs text-muted">
              {t(m.offersPanel.cardReward)}
            </p>
            <CardPicker
              key={offers.indexOf(cards)}
              cards={cards.options.map((id) => ({ id }))}
              onPick={(option) => take(offers.indexOf(cards), option)}
            />
          </div>
        )}
      </div>
      {!cards && story.length === 0 && offers.some(({ kind }) => kind === 'card') && (
        <RecentEvents />
      )}
    </Overlay>
  );
}
