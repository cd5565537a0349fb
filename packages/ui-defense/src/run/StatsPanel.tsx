import { lookOfBadge, type ModifierStep, type Text } from '@game/kernel';
import { describeItem, STAT_NAMES, STAT_TERMS } from '@game/realtime-defense';
import { Lines, Picture, Steps, Tooltip, useLanguage, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { useNumbers } from '../text/numbers.ts';

const GAINS: Readonly<Record<string, Text>> = m.statsPanel.gains;

/** Every stat, each able to explain itself, and what the player holds. */
export function StatsPanel(): ReactElement {
  const t = useT();
  const language = useLanguage();
  const content = useContent();
  const { formatNumber } = useNumbers();
  const { stats, items } = useDriverState(({ view }) => view.build);
  const character = content.characters.get(useDriverState(({ view }) => view.character) ?? '');
  const nameOf = (source: ModifierStep['source']): string =>
    t(GAINS[source.id] ?? lookOfBadge(source, content).name);
  const held = [
    { definition: character, count: 1 },
    ...items.map(({ id, count }) => ({ definition: content.items.get(id), count })),
  ];
  return (
    <>
      <ul
        aria-label={t(m.statsPanel.stats)}
        className="grid grid-cols-[repeat(auto-fill,minmax(9.5rem,1fr))] gap-x-3 text-[0.8rem]"
      >
        {STAT_NAMES.map((stat) => {
          const { name, icon, unit, text } = STAT_TERMS[stat];
          const { total, base } = stats[stat];
          const tip = (
            <>
              <p>{t(text)}</p>
              <Steps number={stats[stat]} nameOf={nameOf} format={formatNumber} />
            </>
          );
          return (
            <li key={stat}>
              <Tooltip tip={tip} className="flex min-h-6 w-full items-center gap-1.5">
                <Picture icon={icon} />
                <span className="text-left leading-none text-muted">{t(name)}</span>
                <b
                  className={`ml-auto tabular-nums ${total > base ? 'text-good' : total < base ? 'text-bad' : ''}`}
                >
                  {formatNumber(total)}
                  {unit}
                </b>
              </Tooltip>
            </li>
          );
        })}
      </ul>
      <ul
        aria-label={t(m.common.items)}
        className="mt-2 flex flex-wrap gap-1 border-t border-edge pt-2"
      >
        {held.map(({ definition, count }) => (
          <li key={definition.section + definition.id} className="grid">
            <Tooltip
              label={`${t(definition.name)} ×${count}`}
              tip={
                <p>
                  <b className="block text-accent">{t(definition.name)}</b>
                  <Lines lines={describeItem(definition, language)} />
                </p>
              }
              className="relative grid size-9 place-items-center rounded-lg bg-black/35 text-2xl"
            >
              <Picture art={definition.art} icon={definition.icon} />
              {count > 1 && <b className="outlined absolute right-0.5 bottom-0 text-xs">{count}</b>}
            </Tooltip>
          </li>
        ))}
      </ul>
    </>
  );
}
