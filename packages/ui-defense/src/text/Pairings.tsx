import { plainText } from '@game/kernel';
import { pairingsOf, type AmmoView, type Pairing } from '@game/realtime-defense';
import { Picture, useLanguage, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { linksOf } from '../bay/preview.ts';
import { useContent, useDriverState } from '../driver/context.ts';

/** The combinations that some ammo can be part of, and whether the player has a partner for each. */
export function usePairings(ammo: AmmoView): (Pairing & { readonly hasPartner: boolean })[] {
  const [language, { weapons }] = [useLanguage(), useContent()];
  const pieces = useDriverState(({ view }) => view.build.pieces);
  return pairingsOf(weapons.get(ammo.id), language).map((pairing) => ({
    ...pairing,
    hasPartner: pieces.some((piece) => piece !== ammo && pairing.accepts(weapons.get(piece.id))),
  }));
}

export function Pairings({ ammo }: { ammo: AmmoView }): ReactElement {
  const t = useT();
  const links = linksOf(useDriverState(({ view }) => view.build));
  return (
    <>
      {usePairings(ammo).map(({ combination, line, hasPartner }, index) => {
        const isMade = links.some(
          (link) => link.combination === combination.id && link.pieces.some((one) => one === ammo),
        );
        return (
          <p key={index} className={isMade ? 'text-good' : hasPartner ? '' : 'text-muted'}>
            <span className="combination-name">
              <Picture art={combination.art} icon={combination.icon} /> {t(combination.name)}
            </span>{' '}
            {plainText(line.text)}
            {isMade && <b> ✓</b>}
          </p>
        );
      })}
    </>
  );
}
