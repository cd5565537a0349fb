import { enemyName, nameOf } from '@game/battle-engine';
import { Button, Dialog, RulesText, useLanguage, useT } from '@game/ui';
import { useState, type ReactElement } from 'react';
import { useContent, useDriver, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Emblem } from '../text/Emblem.tsx';

function PotionDialog({
  index,
  onClose,
}: {
  index: number;
  onClose: () => void;
}): ReactElement | undefined {
  const t = useT();
  const language = useLanguage();
  const driver = useDriver();
  const content = useContent();
  const { battle, stage } = useDriverState((state) => state.view);
  const live = useDriverState((state) => state.battle);
  const potion = content.potions.find(battle.potions[index] ?? '');
  if (!potion) return undefined;
  const fighting = stage === 'battle';
  const living = battle.enemies.flatMap(({ hp }, enemy) => (hp > 0 ? [enemy] : []));
  const targets = potion.needsTarget && living.length > 1 ? living : [undefined];
  const act = (type: 'drink' | 'toss', target?: number): void => {
    onClose();
    driver.act({ type, potion: index, ...(target !== undefined && { target }) });
  };
  return (
    <Dialog title={nameOf(potion, language)} onClose={onClose}>
      <p className="flex items-center gap-4">
        <Emblem look={potion} className="text-7xl" />
        <RulesText text={live.describePotion(index, language)} interactive />
      </p>
      <div className="grid gap-2">
        {fighting || potion.anywhere ? (
          targets.map((target) => (
            <Button
              key={target ?? 'self'}

              primary
              onClick={() => act('drink', target)}
            >
              {target === undefined
                ? t(m.potions.use)
                : t(m.potions.useOnName, { name: enemyName(content, battle, target, language) })}
            </Button>
          ))
        ) : (
          <p className="text-sm text-muted">{t(m.potions.battleOnly)}</p>
        )}
        <Button onClick={() => act('toss')}>{t(m.potions.pourItAway)}</Button>
      </div>
    </Dialog>
  );
}

export function Potions(): ReactElement | undefined {
  const t = useT();
  const language = useLanguage();
  const content = useContent();
  const { potionSlots, battle } = useDriverState((state) => state.view);
  const [opened, setOpened] = useState<number>();
  if (content.potions.all.length === 0) return undefined;
  return (
    <div
      role="group"
      aria-label={t(m.potions.potions)}
      className="flex flex-wrap gap-1 short:gap-0.5"
    >
      {Array.from({ length: Math.max(potionSlots, battle.potions.length) }, (_, index) => {
        const potion = content.potions.find(battle.potions[index] ?? '');
        return potion ? (
          <button
            key={index}
            type="button"
            aria-label={nameOf(potion, language)}
            title={nameOf(potion, language)}
            className="grid size-9 short:size-8 place-items-center rounded-lg bg-white/10 text-2xl hover:bg-white/25"
            onClick={() => setOpened(index)}
          >
            <Emblem look={potion} />
          </button>
        ) : (
          <span
            key={index}
            className="size-9 short:size-8 rounded-lg border border-dashed border-white/20"
          />
        );
      })}
      {opened !== undefined && <PotionDialog index={opened} onClose={() => setOpened(undefined)} />}
    </div>
  );
}
