import { useCallback, useEffect } from 'react';
import { changeSettings, useSettings } from '../../settings/settings.ts';
import { useDriver } from '../context.ts';

/** Whether to show a game's opening lessons, and how to end them. They end for good once `outgrown`. */
export function useTutorial(outgrown: boolean): readonly [active: boolean, finish: () => void] {
  const { watching, game } = useDriver();
  const id = game.engine.game;
  const due = useSettings(({ taught }) => !watching && !taught.includes(id));
  const finish = useCallback(() => changeSettings({ taught: [id] }), [id]);
  useEffect(() => {
    if (due && outgrown) finish();
  }, [due, outgrown, finish]);
  return [due && !outgrown, finish];
}
