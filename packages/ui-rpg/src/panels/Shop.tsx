import type { Text } from '@game/kernel';
import type { SagaAction } from '@game/rpg-engine';
import { useT } from '@game/ui';
import type { ReactElement } from 'react';
import { ActionButton, Gold } from '../hud/ActionButton.tsx';
import { useGame, useDriverState, type WorldProps } from '../driver/context.ts';
import { EntryRow, Waiting } from './Equipment.tsx';
import { GearRow } from './GearRow.tsx';
import { Section } from './Section.tsx';

const BUY = { en: 'Buy', zh: '购买' };
const SELL = { en: 'Sell', zh: '出售' };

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
      <span className="text-sm font-normal text-muted">{t({ en: 'You have', zh: '你有' })}</span>{' '}
      <Gold amount={gold} />
    </p>
  );
}

export function Shop({ world }: WorldProps): ReactElement {
  const t = useT();
  const { content, balance } = useGame();
  const most = balance.rules.campaign.potionsCarried;
  return (
    <>
      <GoldHeld />
      <div className="grid items-start gap-6 md:grid-cols-2">
        <div className="space-y-4">
          <Section
            title={{ en: 'Potions', zh: '丹药' }}
            note={t(
              { en: 'Carrying {n} of {most}', zh: '已携带 {n}/{most}' },
              { n: most - world.potionRoom, most },
            )}
          >
            {world.shop.potions.map(({ id, price }) => (
              <EntryRow key={id} entry={content.items.get(id)}>
                <Deal action={{ type: 'buy', item: id }} verb={BUY} price={price} />
              </EntryRow>
            ))}
          </Section>
          <Waiting world={world} />
          <Section
            title={{ en: 'Equipment', zh: '装备' }}
            note={t({ en: 'New stock after a win and a rest', zh: '获胜并休息后会上新' })}
            empty={{ en: 'Sold out.', zh: '已售罄。' }}
          >
            {world.shop.gear.map((gear) => (
              <GearRow key={gear.uid} gear={gear}>
                <Deal action={{ type: 'buyGear', uid: gear.uid }} verb={BUY} price={gear.price} />
              </GearRow>
            ))}
          </Section>
        </div>
        <Section
          title={{ en: 'Yours to sell', zh: '可出售' }}
          empty={{
            en: 'Trophies and spare equipment can be sold here.',
            zh: '战利品和多余的装备可以在这里出售。',
          }}
        >
          {world.bag.toReversed().map((gear) => (
            <GearRow key={gear.uid} gear={gear}>
              <span className="grid gap-1">
                <Deal
                  action={{ type: 'sellGear', uid: gear.uid }}
                  verb={SELL}
                  price={gear.resale}
                />
                <ActionButton action={{ type: 'equip', uid: gear.uid }} className="button px-2">
                  {t({ en: 'Equip', zh: '装备' })}
                </ActionButton>
              </span>
            </GearRow>
          ))}
          {world.items.map(({ id, count, resale }) => {
            const item = content.items.get(id);
            return (
              resale !== undefined && (
                <EntryRow key={id} entry={item} note={`×${count}`}>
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
  return (
    <>
      <GoldHeld />
      <Section
        title={{ en: 'Enhance', zh: '强化' }}
        note={t({ en: 'It never fails', zh: '必定成功' })}
        empty={{ en: 'You have no equipment yet.', zh: '你还没有任何装备。' }}
      >
        {[...world.worn, ...world.bag].map((gear) => {
          const { stats, realm } = content.equipment.get(gear.equipment);
          const { enhancementPrice: price, quality, plus, uid } = gear;
          const becomes =
            price === undefined
              ? gear.stats
              : balance.equipmentStats(stats, { realm: realm.key, quality, plus: plus + 1 });
          return (
            <GearRow key={uid} gear={gear} becomes={becomes}>
              {price === undefined ? (
                t({ en: 'Perfect', zh: '已满' })
              ) : (
                <Deal
                  action={{ type: 'enhance', uid }}
                  verb={t({ en: 'To +{n}', zh: '强化至+{n}' }, { n: plus + 1 })}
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
