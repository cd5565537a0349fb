import type { Text } from '@game/kernel';
import type { SagaAction } from '@game/rpg-engine';
import { useT } from '@game/ui';
import type { ReactElement } from 'react';
import { ActionButton, Gold } from '../hud/ActionButton.tsx';
import { useGame, useDriverState, type WorldProps } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { EntryRow, Waiting } from './Equipment.tsx';
import { GearRow } from './GearRow.tsx';
import { Section } from './Section.tsx';

const BUY = m.shop.buy;
const SELL = m.shop.sell;

function Deal({
  action,
  verb,
  price,
}: {
  action: SagaAction;
  verb: Text;
  price: number;
}): ReactElement {
  const t = useT();
  return (
    <ActionButton
      action={action}
      className="button min-w-18 shrink-0 flex-col gap-0 px-2 leading-tight"
    >
      {t(verb)} <Gold amount={price} />
    </ActionButton>
  );
}

function GoldHeld(): ReactElement {
  const t = useT();
  const gold = useDriverState((state) => state.view.hero.gold);
  return (
    <p className="flex items-center gap-2 text-lg font-bold">
      <span className="text-sm font-normal text-muted">{t(m.shop.youHave)}</span>{' '}
      <Gold amount={gold} />
    </p>
  );
}

export function Shop({ world }: WorldProps): ReactElement {
  const t = useT();
  const { content, balance } = useGame();
  const most = balance.rules.campaign.potionsCarried;
  const junk = world.junk.items.length + world.junk.gear.length;
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <GoldHeld />
        {junk > 0 && (
          <ActionButton action={{ type: 'sellJunk' }} title={t(m.shop.aboutJunk)}>
            {t(m.shop.sellJunk, { n: junk })} <Gold amount={world.junk.gold} />
          </ActionButton>
        )}
      </div>
      <div className="grid items-start gap-6 md:grid-cols-2">
        <div className="space-y-4">
          <Section
            title={m.common.potions}
            note={t(m.shop.carrying, { n: most - world.potionRoom, most })}
          >
            {world.shop.potions.map(({ id, price }) => (
              <EntryRow key={id} entry={content.items.get(id)}>
                <Deal action={{ type: 'buy', item: id }} verb={BUY} price={price} />
              </EntryRow>
            ))}
          </Section>
          <Waiting world={world} />
          <Section
            title={m.shop.equipment}
            note={t(m.shop.restockNote)}
            empty={content.equipment.all.length > 0 ? m.shop.soldOut : undefined}
          >
            {world.shop.gear.map((gear) => (
              <GearRow key={gear.uid} gear={gear}>
                <Deal action={{ type: 'buyGear', uid: gear.uid }} verb={BUY} price={gear.price} />
              </GearRow>
            ))}
          </Section>
        </div>
        <Section title={m.shop.yoursToSell} empty={m.shop.nothingToSell}>
          {world.bag.toReversed().map((gear) => (
            <GearRow
              key={gear.uid}
              gear={gear}
              note={world.junk.gear.includes(gear.uid) && t(m.shop.junk)}
            >
              <span className="grid gap-1">
                <Deal
                  action={{ type: 'sellGear', uid: gear.uid }}
                  verb={SELL}
                  price={gear.resale}
                />
                <ActionButton action={{ type: 'equip', uid: gear.uid }} className="button px-2">
                  {t(m.common.equip)}
                </ActionButton>
              </span>
            </GearRow>
          ))}
          {world.items.map(({ id, count, resale }) => {
            const item = content.items.get(id);
            return (
              resale !== undefined && (
                <EntryRow
                  key={id}
                  entry={item}
                  note={
                    <>
                      ×{count}{' '}
                      {world.junk.items.includes(id) && (
                        <b className="text-accent">{t(m.shop.junk)}</b>
                      )}
                    </>
                  }
                >
                  <Deal
                    action={{ type: 'sell', item: id }}
                    verb={SELL}
                    price={resale * (item.kind === 'potion' ? 1 : count)}
                  />
                </EntryRow>
              )
            );
          })}
        </Section>
      </div>
    </>
  );
}

export function Smithy({ world }: WorldProps): ReactElement {
  const t = useT();
  const { content, balance } = useGame();
  const companion = world.companions.find(({ inParty }) => inParty);
  return (
    <>
      <GoldHeld />
      <Section title={m.shop.enhance} note={t(m.shop.itNeverFails)} empty={m.shop.noEquipmentYet}>
        {[...world.worn, ...(companion?.worn ?? []), ...world.bag].map((gear) => {
          const { stats, realm } = content.equipment.get(gear.equipment);
          const { enhancementPrice: price, quality, plus, uid } = gear;
          const becomes =
            price === undefined
              ? gear.stats
              : balance.equipmentStats(stats, { realm: realm.key, quality, plus: plus + 1 });
          return (
            <GearRow
              key={uid}
              gear={gear}
              becomes={becomes}
              note={companion?.worn.includes(gear) && t(content.allies.get(companion.id).name)}
            >
              {price === undefined ? (
                t(m.shop.perfect)
              ) : (
                <Deal
                  action={{ type: 'enhance', uid }}
                  verb={t(m.shop.toN, { n: plus + 1 })}
                  price={price}
                />
              )}
            </GearRow>
          );
        })}
      </Section>
    </>
  );
}
