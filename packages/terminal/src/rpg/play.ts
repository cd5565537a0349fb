import type { Text } from '@game/kernel';
import { featuresOf, REFUSALS, type Saga, type SagaAction } from '@game/rpg-engine';
import { m } from '../messages/index.ts';
import type { Driver } from '../play/driver.ts';
import { endPage, logPage } from '../play/pages.ts';
import { COMMON_KEYS, playScreen, type GameScreen, type Key } from '../play/play-screen.ts';
import { PageStack } from '../screen/page-stack.ts';
import { Autoplay } from './autoplay.ts';
import { drawBoard, livingEnemies } from './board.ts';
import { Narration, type Narrator } from './narration.ts';
import { inspectPage, realmPage } from './pages/inspect.ts';
import { bagPage, skillsPage } from './pages/inventory.ts';
import { journalPage } from './pages/journal.ts';
import { partyPage } from './pages/party.ts';
import { homePage } from './pages/place.ts';
import { codexPage, hitsPage, statisticsPage } from './pages/records.ts';
import { travelPage } from './pages/travel.ts';
import { Scene, type Move } from './scene.ts';
import { advice, closingLines, gainsText, openingPage } from './sitting.ts';

const unusedKey = ({ view }: Scene): Text => (view.choice ? REFUSALS.choiceWaiting : m.play.noPick);

const outOfBattle = (scene: Scene): Text | false => !scene.view.battle && unusedKey(scene);

const inBattle = ({ view }: Scene): Text | undefined => view.battle && m.rpg.notInBattle;

export function rpgScreen(
  title: Text,
  driver: Driver<Saga>,
  narrator: Narrator | undefined,
): GameScreen {
  const { terminal, session } = driver;
  const autoplay = new Autoplay(driver);
  const narration = new Narration(driver, narrator, () => screen.changed?.());
  const currentScene = (): Scene => new Scene(terminal, session.sample(), session.view());

  let aimedAt = 0;
  const slotsOf = (scene: Scene): number[] => livingEnemies(scene).map(({ slot }) => slot);
  const target = (scene: Scene): number | undefined =>
    slotsOf(scene).find((slot) => slot === aimedAt) ?? slotsOf(scene)[0];
  const aim = (step: number): Key<Scene, Move> => ({
    blocked: outOfBattle,
    press(scene) {
      const slots = slotsOf(scene);
      aimedAt = slots.at((slots.indexOf(target(scene) ?? 0) + step) % slots.length) ?? 0;
    },
  });

  const pages = new PageStack<Scene, Move>((scene) => {
    const { outcome } = scene.view;
    if (outcome === 'ongoing') return homePage(scene, target(scene), narration.pending);
    const ending = scene.t(featuresOf(scene.game).basic ? m.rpg.basic.ending : m.rpg.ending, {
      outcome,
    });
    return endPage(scene, outcome, ending, driver.summary());
  });
  // A page that was asked for gets the rows of the latest events.
  pages.onOpen = () => (driver.latest = undefined);
  if (session.view().world && !session.view().choice)
    pages.open((scene) => openingPage(scene, title, driver.saved.resumed));

  /** Plays, and shows what came of it. Within one battle the cursor stays, so Enter repeats a move. */
  const turn = (play: () => unknown): void => {
    const before = session.view();
    play();
    const after = session.view();
    if (after === before) return;
    pages.goHome(before.battle && after.battle && !before.choice && !after.choice);
    if (!after.battle) aimedAt = 0;
  };

  const pick = (move: Move, scene: Scene): void => {
    if (move.type === 'idle') {
      turn(() => autoplay.idle(move.area, move.battles));
      const [before, after] = [scene.view, session.view()].map(({ world }) => world?.sitting.gains);
      if (after) driver.notices.push(gainsText(scene, after, before));
    } else if (pages.current(scene).stays && move.type !== 'travel') {
      driver.act(move);
      if (session.view().battle ?? session.view().choice) pages.goHome();
    } else turn(() => driver.act(move));
  };

  const followLead = (scene: Scene): void => {
    const { battle, choice, world } = scene.view;
    const lead = world?.leads[0];
    if (battle && !choice) turn(() => autoplay.playRound());
    else if (lead && !choice) turn(() => driver.act(lead.action));
    else driver.notices.push(unusedKey(scene));
  };

  const lastAction = (): SagaAction | undefined =>
    session.replay().actions.at(-1) as SagaAction | undefined;

  const screen: GameScreen = playScreen<Saga, Scene, Move>(driver, {
    pages,
    pick,
    advice,
    unusedKey,
    scene: currentScene,
    boardShare: 0.4,
    board: (scene, brief) => drawBoard(scene, target(scene), brief),
    keys: {
      n: { about: m.rpg.keys.lead, press: followLead },
      a: {
        about: m.rpg.keys.auto,
        blocked: outOfBattle,
        press: () => turn(() => autoplay.finishBattle()),
      },
      t: { about: m.rpg.keys.target, ...aim(1) },
      right: aim(1),
      left: aim(-1),
      i: { about: m.rpg.keys.inspect, page: inspectPage },
      x: { about: m.rpg.keys.hits, page: (scene) => hitsPage(scene, driver.log) },
      m: { about: m.rpg.keys.map, blocked: inBattle, page: travelPage },
      e: { about: m.rpg.keys.bag, blocked: inBattle, page: bagPage },
      k: { about: m.rpg.skills, blocked: inBattle, page: skillsPage },
      p: { about: m.rpg.party.link, blocked: inBattle, page: partyPage },
      j: { about: m.rpg.keys.journal, blocked: inBattle, page: journalPage },
      r: { about: m.rpg.keys.realm, page: realmPage },
      c: { about: m.rpg.keys.codex, page: codexPage },
      s: { about: m.rpg.statistics, page: statisticsPage },
      h: { about: m.rpg.keys.log, page: () => logPage(driver) },
      b: COMMON_KEYS.b,
      u: {
        about: m.common.undo,
        // Undoing the close of the last sitting would count its gains twice.
        blocked: () => lastAction()?.type === 'endSitting' && m.rpg.undoLimit,
        press: () => driver.undo(m.rpg.undoLimit),
      },
      l: COMMON_KEYS.l,
      q: { about: m.rpg.keys.quit },
    },
    legend: m.rpg.legend,
    keyHints: (scene, opened) => [
      !opened && slotsOf(scene).length > 1 && m.rpg.hints.target,
      m.rpg.hints[opened ? 'page' : scene.view.battle ? 'battle' : 'world'],
    ],
  });

  screen.settled = async () => void (await Promise.all(narration.pending.values()));
  screen.close = () => {
    narration.stop();
    if (session.outcome() !== 'ongoing') return [];
    const gains = session.view().world?.sitting.gains;
    const { ok } = session.apply({ type: 'endSitting' });
    return terminal.wrap(...closingLines(currentScene(), ok ? gains : undefined));
  };
  return screen;
}
