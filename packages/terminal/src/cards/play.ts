import { isDeepStrictEqual } from 'node:util';
import { searchBot, type Run, type RunAction } from '@game/battle-engine';
import { Seat, type Text } from '@game/kernel';
import { m } from '../messages/index.ts';
import type { Driver } from '../play/driver.ts';
import { logPage } from '../play/pages.ts';
import { COMMON_KEYS, playScreen, type GameScreen } from '../play/play-screen.ts';
import { PageStack } from '../screen/page-stack.ts';
import { inFull } from '../screen/page.ts';
import { drawBoard } from './board.ts';
import type { CardSetup } from './formatter.ts';
import { inspectPage } from './pages/battle.ts';
import { homePage } from './pages/home.ts';
import { deckPage, pilesPage, potionsPage, relicsPage } from './pages/inventory.ts';
import { mapPage } from './pages/route.ts';
import { Scene } from './scene.ts';

const outOfBattle = ({ view }: Scene): Text | false =>
  view.stage !== 'battle' && m.cards.onlyInBattle;

const runOver = ({ view }: Scene): Text | false => view.stage === 'over' && m.cards.runOver;

/** The place in the menu of the item that takes an action, or of its card. -1 if there is none. */
function placeOf(scene: Scene, action: RunAction): number {
  if (action.type === 'play')
    return scene.view.battle.hand.findIndex(({ uid }) => uid === action.card);
  const whole = action.type === 'take' ? { option: 0, ...action } : action;
  return (homePage(scene).items ?? []).findIndex(({ pick }) => isDeepStrictEqual(pick, whole));
}

export function cardScreen(setup: CardSetup, driver: Driver<Run>): GameScreen {
  const { terminal, session } = driver;
  const pages = new PageStack<Scene, RunAction>(homePage);

  const act = (action: RunAction): void => {
    const wasInShop = session.view().stage === 'shop';
    if (!driver.act(action)) return;
    const { stage, battle } = session.view();
    pages.goHome((wasInShop && stage === 'shop') || (battle.choice?.picked.length ?? 0) > 0);
  };

  const hint = (scene: Scene): void => {
    const action = new Seat<Run>(session, 'hint').ask(searchBot);
    const advice = setup.game.describeAction(action, session.sample(), terminal.language);
    driver.notices.push(terminal.t(m.cards.hint, { advice }));
    driver.onEnter = () => act(action);
    pages.goHome();
    pages.top.cursor = Math.max(0, placeOf(scene, action));
  };

  return playScreen<Run, Scene, RunAction>(driver, {
    pages,
    pick: act,
    scene: () => new Scene(terminal, setup, session.sample(), session.view()),
    boardShare: 0.55,
    board(scene, brief) {
      // A page to read takes the rows of the enemies, but potions are aimed at them.
      const reading = pages.openedBy !== undefined && pages.openedBy !== 'p';
      return drawBoard(scene, reading ? 'none' : brief ? 'brief' : 'whole');
    },
    keys: {
      e: {
        about: m.cards.keys.endTurn,
        blocked: outOfBattle,
        press: () => act({ type: 'endTurn' }),
      },
      g: { about: m.cards.keys.goOn },
      p: { about: m.cards.keys.potions, page: potionsPage },
      i: {
        about: m.cards.keys.inspect,
        page: (scene) =>
          scene.view.stage === 'battle' ? inspectPage(scene) : inFull(homePage(scene)),
      },
      h: { about: m.cards.keys.hint, blocked: runOver, press: hint },
      u: {
        about: m.common.undo,
        blocked: runOver,
        press: () => driver.undo(m.common.undoLimit) && pages.goHome(),
      },
      d: { about: m.cards.deck, page: deckPage },
      c: { about: m.cards.keys.piles, blocked: outOfBattle, page: pilesPage },
      r: { about: m.cards.keys.relics, page: relicsPage },
      m: { about: m.cards.keys.map, page: mapPage },
      v: { about: m.common.viewTheLog, page: () => logPage(driver) },
      ...COMMON_KEYS,
    },
    legend: m.cards.legend,
    keyHints({ view: { stage } }, opened) {
      if (opened) return [opened.items ? m.cards.hints.page : m.common.backHint];
      return [
        (stage === 'shop' || stage === 'offers') && m.cards.hints.goOn,
        m.cards.hints[stage === 'battle' || stage === 'over' ? stage : 'room'],
      ];
    },
  });
}
