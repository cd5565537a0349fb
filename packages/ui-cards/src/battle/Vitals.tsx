import {
  describe,
  isDebuff,
  nameOf,
  type FighterId,
  type FighterView,
  describeBadge,
} from '@game/battle-engine';
import type { Phrase } from '@game/kernel';
import { useLanguage, useT, Meter, Picture, Tooltip, Badges } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Explanation, meaningOf } from '../text/Explanation.tsx';
import type { Forecast } from './forecast.ts';

interface Props {
  readonly who: FighterId;
  readonly name: string;
  readonly fighter: FighterView;
  readonly forecast: Forecast | undefined;
  readonly passives?: Phrase;
}

export function Vitals({ who, name, fighter, forecast, passives = [] }: Props): ReactElement {
  const t = useT();
  const language = useLanguage();
  const content = useContent();
  const { hp, maxHp, block, statuses } = fighter;
  const blockTerm = meaningOf(content, { section: 'keywords', id: 'Block' }, language);
  const passive = t(m.vitals.passive);
  return (
    <div className="vitals">
      <Meter
        label={t(m.common.hp)}
        className="shrink-0"
        value={hp}
        max={maxHp}
        soon={forecast?.hp}
        paint={
          block > 0 ? 'linear-gradient(#4f9bd6, #235a8f)' : 'linear-gradient(#d9463a, #8f1d1d)'
        }
      />
      <div className="traits scrolls">
        <p className="fighter-name outlined">{name}</p>
        {block > 0 && (
          <Tooltip
            label={`${blockTerm.title} ${block}`}
            tip={<Explanation {...blockTerm} />}
            className="block-badge"
          >
            {block}
          </Tooltip>
        )}
        {passives.length > 0 && (
          <Tooltip
            label={passive}
            placement="bottom"
            tip={<Explanation title={passive} text={passives} />}
            className="status border-accent/70"
          >
            <Picture icon="⚠️" className="text-[1.35em]" />
          </Tooltip>
        )}
        <Badges
          badges={fighter.badges}
          content={content}
          describe={(badge) =>
            describeBadge(badge, content, language, who === 'player' ? 'player' : 'enemy')
          }
        />
        {statuses
          .filter(({ stacks }) => stacks !== 0)
          .map(({ id, stacks }) => {
            const status = content.statuses.get(id);
            const title = `${nameOf(status, language)} ${stacks}`;
            const text = describe(status, language, {
              stacks,
              by: who === 'player' ? 'player' : 'enemy',
            });
            return (
              <Tooltip
                key={id}
                label={title}
                placement="bottom"
                tip={
                  <>
                    <Explanation title={title} text={text} />
                    {status.description && (
                      <p className="text-muted italic">{t(status.description)}</p>
                    )}
                  </>
                }
                className={`status ${isDebuff(status, stacks) ? 'border-dashed border-bad/80' : 'border-good/60'}`}
              >
                <Picture art={status.art} icon={status.icon} className="text-[1.35em]" />
                {stacks}
              </Tooltip>
            );
          })}
      </div>
    </div>
  );
}
