import { compareGear, describeGear, GLOSSARY, type GearView } from '@game/rpg-engine';
import type { ReactElement, ReactNode } from 'react';
import { plainText } from '@game/kernel';
import { useLanguage, useT } from '@game/ui';
import { useGame, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { figure, Portrait, tinted } from '../text/Portrait.tsx';
import { Rules } from '../text/Tips.tsx';

const QUALITY_COLORS = ['#d5dbe3', '#8ff0a4', '#7cc0ff', '#cf9fff', '#ffbe66', '#ff8fa0'];

export const STATS = ['maxHp', 'maxMp', 'attack', 'defense', 'speed'] as const;

export function signed(amount: number): string {
  return `${amount < 0 ? '−' : '+'}${figure(Math.abs(amount))}`;
}

interface Props {
  readonly gear: GearView;
  /** The stats that it is about to have. Without them, it is compared with what is worn in its slot. */
  readonly becomes?: GearView['stats'];
  /** What the one who would wear it has on. The hero by default. */
  readonly beside?: readonly GearView[];
  readonly note?: ReactNode;
  readonly className?: string;
  readonly children?: ReactNode;
}

export function GearRow({
  gear,
  becomes,
  beside,
  note,
  className = '',
  children,
}: Props): ReactElement {
  const t = useT();
  const language = useLanguage();
  const game = useGame();
  const worn = useDriverState((state) =>
    (beside ?? state.view.world?.worn)?.find(({ slot }) => slot === gear.slot),
  );
  const piece = game.content.equipment.get(gear.equipment);
  const rank = game.balance.rules.loot.qualities.findIndex(({ id }) => id === gear.quality);
  const color = QUALITY_COLORS[Math.min(rank, QUALITY_COLORS.length - 1)] ?? 'white';
  const lostPerk = !becomes && worn && game.content.equipment.get(worn.equipment).perk;
  // The smithy shows the next one too.
  const next = becomes && piece.tempers.find(({ plus }) => plus > gear.plus);
  const tempers = piece.tempers.filter((temper) => temper.plus <= gear.plus || temper === next);
  const changes = becomes
    ? compareGear({ ...gear, stats: becomes }, gear).map((row) => ({
        ...row,
        own: row.own - row.change,
      }))
    : compareGear(gear, worn ?? gear);
  return (
    <li className={`rpg-row text-sm ${className}`} style={tinted(color)}>
      <Portrait entry={piece} color={color} className="text-4xl" />
      <div className="min-w-0 flex-1">
        <b style={{ color }}>{plainText(describeGear(game, gear, language))}</b>{' '}
        <span className="text-xs whitespace-nowrap text-muted">{t(GLOSSARY[gear.slot].name)}</span>
        {becomes && worn?.uid === gear.uid && (
          <b className="text-xs whitespace-nowrap text-good"> {t(m.gearRow.worn)}</b>
        )}
        {note && <b className="text-xs text-accent"> {note}</b>}
        <p className="flex flex-wrap gap-x-3">
          {changes.map(({ stat, own, change }) => (
            <span key={stat} className="whitespace-nowrap">
              {t(GLOSSARY[stat].name)} {own !== 0 && signed(own)}{' '}
              {change !== 0 && (
                <b className={change > 0 ? 'text-good' : 'text-bad'}>
                  {change > 0 ? '▲' : '▼'}
                  {figure(Math.abs(change))}
                </b>
              )}
            </span>
          ))}
        </p>
        {piece.perk && (
          <p className="text-muted">
            <Rules entry={piece} />
          </p>
        )}
        {tempers.map(({ plus, perk }) => (
          <p key={plus} className={plus === gear.plus + 1 ? 'text-good' : 'text-muted'}>
            <b>
              +{plus} {t(perk.name)}
            </b>{' '}
            <Rules entry={perk} />
          </p>
        ))}
        {lostPerk && lostPerk !== piece.perk && (
          <p className="text-bad">{t(m.gearRow.losesName, { name: t(lostPerk.name) })}</p>
        )}
      </div>
      {children}
    </li>
  );
}
