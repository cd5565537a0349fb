import { describeChange } from '@game/realtime-defense';
import { Lines, Picture, useLanguage, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { useNumbers } from '../text/numbers.ts';
import type { Preview } from './preview.ts';
import { useSelection } from './selection.ts';

/** Who would gain and lose what, if the held ammo were put down where the player points. */
export function Forecast({ preview }: { preview: Preview }): ReactElement {
  const [t, language, content] = [useT(), useLanguage(), useContent()];
  const { signed } = useNumbers();
  const { changes, newLinks } = useSelection();
  const by = preview.build.dps - useDriverState(({ view }) => view.build.dps);
  const made = [...new Set(newLinks.map(({ combination }) => combination))];
  return (
    <div className="drop-preview">
      <h2 className="font-bold">
        {t(preview.merges ? m.forecast.merged : m.forecast.here)}{' '}
        <span className={by > 0.05 ? 'text-good' : by < -0.05 ? 'text-bad' : 'text-muted'}>
          {t(m.slot.dpsChange, { change: signed(Number(by.toFixed(1))) })}
        </span>
      </h2>
      <p className="combination-name flex flex-wrap gap-x-2">
        {made.map((id) => {
          const { name, art, icon } = content.combinations.get(id);
          return (
            <span key={id}>
              +<Picture art={art} icon={icon} /> {t(name)}
            </span>
          );
        })}
      </p>
      {changes.map(({ piece, boosts, isBenched }) => {
        const { name, art, icon } = content.weapons.get(piece.id);
        const lines = boosts.map(({ boost, by }) => ({
          text: describeChange(boost, by, language),
          tone: by > 0 ? ('good' as const) : ('bad' as const),
        }));
        return (
          <p key={piece.uid} className="flex gap-1.5">
            <Picture art={art} icon={icon} className="mt-0.5 flex-none" />
            <span className="flex flex-wrap gap-x-1.5">
              <span className="sr-only wide:not-sr-only">{t(name)}</span>
              {isBenched && <span className="text-bad">{t(m.forecast.benched)}</span>}
              <Lines lines={lines} />
            </span>
          </p>
        );
      })}
    </div>
  );
}
