import { isDeepStrictEqual, stripVTControlCharacters } from 'node:util';
import type { RunAction } from '@game/battle-engine';
import { foeName } from './board.ts';
import { homePage } from './pages/home.ts';
import { wares } from './pages/room.ts';
import type { Scene } from './scene.ts';

/** The place in the menu of the item that takes an action, or of its card. -1 if there is none. */
export function placeOf(scene: Scene, action: RunAction): number {
  if (action.type === 'play')
    return scene.view.battle.hand.findIndex(({ uid }) => uid === action.card);
  const whole = action.type === 'take' ? { option: 0, ...action } : action;
  return (homePage(scene).items ?? []).findIndex(({ pick }) => isDeepStrictEqual(pick, whole));
}

function advice(scene: Scene, action: RunAction): string {
  const { t, content, view } = scene;
  const { battle } = view;
  const place = placeOf(scene, action);
  const aimed = 'target' in action && action.target !== undefined && battle.enemies.length > 1;
  const target = aimed ? ` → ${foeName(scene, battle, action.target ?? 0)}` : '';
  const potion = (index: number): string =>
    scene.name(content.potions.get(battle.potions[index] ?? ''));
  const plain = (label = ''): string => stripVTControlCharacters(label);
  const label = plain(homePage(scene).items?.[place]?.label);
  switch (action.type) {
    case 'play':
      return (
        t(
          { en: 'play {name}', zh: '打出{name}' },
          { name: scene.nameById('cards', battle.hand[place]?.id ?? '') },
        ) + target
      );
    case 'drink':
      return t({ en: 'drink {name}', zh: '使用{name}' }, { name: potion(action.potion) }) + target;
    case 'toss':
      return t({ en: 'pour away {name}', zh: '倒掉{name}' }, { name: potion(action.potion) });
    case 'endTurn':
      return t({ en: 'end the turn', zh: '结束回合' });
    case 'take': {
      const offer = view.offers[action.offer];
      return plain(offer && wares(scene, offer)[action.option ?? 0]?.label);
    }
    default:
      return label;
  }
}

export function hintText(scene: Scene, action: RunAction): string {
  return scene.t(
    { en: 'Hint: {advice}. Enter does it.', zh: '提示：{advice}。按回车照做。' },
    { advice: advice(scene, action) },
  );
}
