import { useContext, useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useKeys } from '../../components/keys.tsx';
import { DriverContext, KitContext, PlayContext, useLoadedGame, type Play } from '../context.ts';
import { createDriver, optionsOf } from '../kit.ts';
import { PlainScene } from '../plain/PlainScene.tsx';
import { GameMenu } from './GameMenu.tsx';

/** A run that is played: its game's scene, and the menu over it. */
export function PlayScreen(play: Play): ReactElement {
  const kit = useContext(KitContext);
  const game = useLoadedGame();
  const { session, autosave } = play;
  const [driver] = useState(() =>
    createDriver(kit, game, session, optionsOf(session, autosave !== undefined)),
  );
  useEffect(() => driver.start(), [driver]);
  useKeys((key) => key === 'u' && driver.undo());
  const menuOpen = useStore(driver.store, (state) => state.menuOpen);
  const { Scene = PlainScene } = kit;
  return (
    <DriverContext value={driver}>
      <PlayContext value={play}>
        <Scene />
        {menuOpen && <GameMenu {...play} onClose={() => driver.showMenu(false)} />}
      </PlayContext>
    </DriverContext>
  );
}
