import type { AmmoView } from '@game/realtime-defense';
import { animate, Picture } from '@game/ui';
import { useRef, type ReactElement } from 'react';
import { useContent, useDriver, useWatcher } from '../driver/context.ts';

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

/** A piece of ammo, filling its parent. Stars give its tier, so colour is not the only sign of it. */
export function AmmoTile({ ammo, uid }: { ammo: AmmoView; uid?: number }): ReactElement {
  const weapon = useContent().weapons.get(ammo.id);
  return (
    <span
      aria-hidden
      className="tile"
      data-tier={ammo.tier}
      data-class={weapon.class}
      data-support={!weapon.trajectory || undefined}
    >
      {uid !== undefined && weapon.trajectory && <Cooldown uid={uid} />}
      <Picture art={weapon.art} icon={weapon.icon} className="tile-icon" />
      <span className="tile-tier">{'★'.repeat(ammo.tier)}</span>
      {ammo.bonuses.length > 0 && (
        <span className="tile-bonus">
          {ammo.bonuses.every(({ add }) => add > 0) ? '▲' : '▼'}
          {ammo.bonuses.length}
        </span>
      )}
    </span>
  );
}
