import { describeChange, STAT_TERMS, type ItemId, type StatName } from '@game/realtime-defense';
import { Button, Lines, Overlay, Picture, useKeys, useLanguage, useT } from '@game/ui';
import { useMemo, type ReactElement } from 'react';
import { useContent, useDriver, useDriverState, useWording } from '../driver/context.ts';
import type { DefenseDriver } from '../driver/driver.ts';
import { m } from '../messages/index.ts';
import { useNumbers } from '../text/numbers.ts';
import { ItemDetails, useItemKind } from '../text/Details.tsx';

const QUALITIES = ['common', 'rare', 'legendary'];

/** What a bonus's stat would come to. Multipliers apply to it too, so it is tried on a copy. */
function totalAfter(driver: DefenseDriver, index: number, stat: StatName): number | undefined {
  const copy = driver.source.sample();
  try {
    copy.apply({ type: 'pickBonus', index });
    return copy.view().build.stats[stat].total;
  } catch {
    // A pack's fault is told when the bonus is really taken.
    return undefined;
  }
}

export function LevelUpPanel(): ReactElement {
  const t = useT();
  const driver = useDriver();
  const language = useLanguage();
  const content = useContent();
  const { formatNumber } = useNumbers();
  const { choices, build } = useDriverState(({ view }) => view);
  const totals = useMemo(
    () => choices.map(({ id }, index) => totalAfter(driver, index, content.bonuses.get(id).stat)),
    [driver, content, choices],
  );
  const pick = (index: number): void =>
    void (index in choices && driver.act({ type: 'pickBonus', index }));
  useKeys((key) => /^[1-9]$/.test(key) && pick(Number(key) - 1));
  return (
    <Overlay compact title={t(m.choices.levelUp)} lead={t(m.choices.takeOne)}>
      <ul className="flex w-full max-w-3xl gap-2 wide:gap-4">
        {choices.map(({ id, quality, amount }, index) => {
          const { name, art, icon, stat } = content.bonuses.get(id);
          const change = [build.stats[stat].total, totals[index]]
            .flatMap((total) =>
              total === undefined ? [] : formatNumber(total) + STAT_TERMS[stat].unit,
            )
            .join(' → ');
          return (
            <li key={id} className="offer flex-1" data-rarity={QUALITIES[quality - 1]}>
              <button
                type="button"
                className="flex size-full flex-col items-center gap-1 rounded-xl p-2 text-xs hover:bg-white/10 wide:gap-2 wide:p-5 wide:text-base"
                onClick={() => pick(index)}
              >
                <Picture art={art} icon={icon} className="text-3xl wide:text-6xl" />
                <b>
                  {t(name)} {'★'.repeat(quality - 1)}
                </b>
                <span className="font-bold wide:text-xl">
                  <Lines lines={[{ text: describeChange(stat, amount, language), tone: 'good' }]} />
                </span>
                <span className="hidden text-sm text-muted wide:block">
                  {t(STAT_TERMS[stat].text)}
                </span>
                <span className="mt-auto text-muted">{change}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </Overlay>
  );
}

function Loot({ id, sellPrice }: { id: ItemId; sellPrice: number }): ReactElement {
  const t = useT();
  const driver = useDriver();
  const item = useContent().items.get(id);
  return (
    <Overlay compact title={t(item.name)} lead={useItemKind(id)}>
      <div
        className="offer max-w-md flex-row items-center gap-4 p-3 text-left text-sm wide:p-6 wide:text-lg"
        data-rarity={item.rarity}
      >
        <Picture art={item.art} icon={item.icon} className="loot text-5xl wide:text-8xl" />
        <p>
          <ItemDetails id={id} interactive />
        </p>
      </div>
      <div className="flex gap-3">
        <Button primary className="min-w-28" onClick={() => driver.act({ type: 'keepItem' })}>
          {t(m.choices.keep)}
        </Button>
        <Button onClick={() => driver.act({ type: 'sellItem' })}>
          {t(m.choices.sellFor, { sellPrice })}
        </Button>
      </div>
    </Overlay>
  );
}

export function ChestPanel(): ReactElement {
  const t = useT();
  const driver = useDriver();
  const wording = useWording();
  const chestItem = useDriverState(({ view }) => view.chestItem);
  if (chestItem) return <Loot {...chestItem} />;
  return (
    <Overlay compact title={t(m.choices.aChest)} lead={t(wording.chest)}>
      <button
        type="button"
        className="flex flex-col items-center gap-2 rounded-xl p-2 font-bold"
        onClick={() => driver.act({ type: 'openChest' })}
      >
        <Picture icon="🎁" className="chest text-7xl wide:text-[11rem]" />
        {t(m.choices.openIt)}
      </button>
    </Overlay>
  );
}
