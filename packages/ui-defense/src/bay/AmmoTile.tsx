import type { AmmoView } from '@game/realtime-defense';
import { animate, Picture } from '@game/ui';
import { useRef, type ReactElement } from 'react';
import { useContent, useDriver, useWatcher } from '../driver/context.ts';
import { ShapeMark } from './ShapeMark.tsx';

/** Fills as the piece recharges, and kicks when it fires. It is moved outside React, once a frame. */
function Cooldown({ uid }: { uid: number }): ReactElement {
  const driver = useDriver();
  const fill = useRef<HTMLSpanElement>(null);
  useWatcher({
    draw() {
      const charge = driver.source.view().fighting ? driver.source.frame().chargeOf(uid) : 0;
      fill.current?.style.setProperty('scale', `1 ${charge.toFixed(2)}`);
    },
    events(events) {
      const fired = events.some((event) => event.type === 'fired' && event.piece === uid);
      if (fired) animate(fill.current?.nextElementSibling, { scale: ['1.3', '1'] }, 160);
    },
  });
  return <span ref={fill} className="tile-charge" />;
}

interface TileProps {
  readonly ammo: AmmoView;
  /** Of a piece in the bay, whose cooldown it shows. */
  readonly uid?: number;
  readonly turn?: number;
  /** For one cell of a large piece: the sides at which that goes on, and whether this is not its first. */
  readonly part?: { readonly joins: string; readonly isRest: boolean };
}

/** A piece of ammo, filling its parent. Stars give its tier, so colour is not the only sign of it. */
export function AmmoTile({ ammo, uid, turn, part }: TileProps): ReactElement {
  const weapon = useContent().weapons.get(ammo.id);
  const bonuses = ammo.bonuses.filter(({ combination }) => !combination);
  return (
    <span
      aria-hidden
      className="tile"
      data-tier={ammo.tier}
      data-class={weapon.class}
      data-support={!weapon.trajectory || undefined}
      data-joins={part?.joins}
      data-rest={part?.isRest || undefined}
    >
      {uid !== undefined && weapon.trajectory && !part?.isRest && <Cooldown uid={uid} />}
      <Picture art={weapon.art} icon={weapon.icon} className="tile-icon" />
      {!part && <ShapeMark weapon={weapon} turn={turn} />}
      {!part?.isRest && <span className="tile-tier">{'★'.repeat(ammo.tier)}</span>}
      {!part?.isRest && bonuses.length > 0 && (
        <span className="tile-bonus">
          {bonuses.every(({ add }) => add > 0) ? '▲' : '▼'}
          {bonuses.length}
        </span>
      )}
    </span>
  );
}
