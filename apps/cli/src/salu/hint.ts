import { isDeepStrictEqual } from 'node:util';
import { describeAction, type RunAction } from '@game/battle-engine';
import { homePage } from './pages/home.ts';
import type { Scene } from './scene.ts';

/** The place in the menu of the item that takes an action, or of its card. -1 if there is none. */
export function placeOf(scene: Scene, action: RunAction): number {
  if (action.type === 'play')
    return scene.view.battle.hand.findIndex(({ uid }) => uid === action.card);
  const whole = action.type === 'take' ? { option: 0, ...action } : action;
  return (homePage(scene).items ?? []).findIndex(({ pick }) => isDeepStrictEqual(pick, whole));
}

export function hintText(scene: Scene, action: RunAction): string {
  const { content, view, battle, language } = scene;
  return scene.t(
    { en: 'Hint: {advice} Enter does it.', zh: '提示：{advice}按回车照做。' },
    { advice: describeAction(action, content, view, battle, language) },
  );
}
