import type { Defense } from '@game/realtime-defense';
import { useT, GameMenu, SaveWarning, useKeys, type PlayProps } from '@game/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { ARCHIVE } from '../archive/archive.ts';
import { DeskContext, useWarrior } from '../desk/context.ts';
import { Desk } from '../desk/desk.ts';
import { RunScene } from './RunScene.tsx';
import { shownWave } from './shown-wave.ts';

const KEYS = {
  en: 'Keys: arrows and Enter move ammo, Esc lets go, P pauses, F changes speed, U undoes, holding C gathers XP.',
  zh: '按键：方向键和回车移动弹药，Esc 放下，P 暂停，F 切换速度，U 撤销，按住 C 收集经验。',
};

function useDeskKeys(desk: Desk): void {
  useKeys((key) => {
    if (key === 'p') desk.pause(!desk.store.getState().paused);
    if (key === 'f') desk.faster();
    if (key === 'u') desk.undo();
    if (key === 'c') desk.pointer = 'anywhere';
  });
  useEffect(() => {
    const release = (): void => void (desk.pointer === 'anywhere' && (desk.pointer = undefined));
    addEventListener('keyup', release);
    return () => removeEventListener('keyup', release);
  }, [desk]);
}

export function RunScreen(props: PlayProps<Defense>): ReactElement {
  const t = useT();
  const game = useWarrior();
  const { session, autosave } = props;
  const [desk] = useState(() => new Desk(game, session));
  const [menuOpen, setMenuOpen] = useState(false);
  useEffect(() => desk.run(), [desk]);
  useDeskKeys(desk);
  return (
    <DeskContext value={desk}>
      <RunScene
        warning={autosave && <SaveWarning autosave={autosave} />}
        played={props}
        onMenu={() => {
          desk.pause(true);
          setMenuOpen(true);
        }}
      />
      {menuOpen && (
        <GameMenu
          {...props}
          engine={game.engines.run}
          archive={ARCHIVE}
          keys={KEYS}
          placeOf={(other) =>
            t({ en: 'wave {wave}', zh: '第{wave}波' }, { wave: shownWave(other.view()) })
          }
          onClose={() => setMenuOpen(false)}
        />
      )}
    </DeskContext>
  );
}
