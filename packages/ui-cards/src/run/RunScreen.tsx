import type { Run } from '@game/battle-engine';
import { useT, GameMenu, SaveWarning, IconButton, useKeys, type PlayProps } from '@game/ui';
import { useState, type ReactElement } from 'react';
import { ARCHIVE } from '../archive/archive.ts';
import { TableContext, useSalu } from '../table/context.ts';
import { Table } from '../table/table.ts';
import { EndPanel } from './EndPanel.tsx';
import { RunScene } from './RunScene.tsx';

const KEYS = {
  en: 'Keys: 1–9 pick a card, target, path or option; E ends the turn or moves on; H gives a hint; U undoes; Esc cancels or skips.',
  zh: '按键：1–9 选择卡牌、目标、路线或选项，E 结束回合或继续，H 提示，U 撤销，Esc 取消或跳过动画。',
};

export function RunScreen(props: PlayProps<Run>): ReactElement {
  const { session, autosave } = props;
  const t = useT();
  const salu = useSalu();
  // The opening belongs in the log only while nothing has come after it.
  const [table] = useState(
    () => new Table(session, session.replay().actions.length === 0 ? session.openingEvents : []),
  );
  const [menuOpen, setMenuOpen] = useState(false);
  useKeys((key) => {
    if (key === 'u') table.undo();
    if (key === 'h') table.advise();
  });
  return (
    <TableContext value={table}>
      <RunScene
        warning={autosave && <SaveWarning autosave={autosave} />}
        buttons={
          <>
            <IconButton
              art="light-bulb"
              label={t({ en: 'Hint', zh: '提示' })}
              onClick={() => table.advise()}
            />
            <IconButton
              art="hamburger-menu"
              label={t({ en: 'Menu', zh: '菜单' })}
              onClick={() => setMenuOpen(true)}
            />
          </>
        }
        ending={<EndPanel played={props} />}
      />
      {menuOpen && (
        <GameMenu
          {...props}
          engine={salu.engines.run}
          archive={ARCHIVE}
          keys={KEYS}
          placeOf={(other) =>
            t({ en: 'floor {floor}', zh: '第{floor}层' }, { floor: other.view().floor })
          }
          onClose={() => setMenuOpen(false)}
        />
      )}
    </TableContext>
  );
}
