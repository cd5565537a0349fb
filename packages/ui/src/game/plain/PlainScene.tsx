import { seatStatus, type Game, type Session } from '@game/kernel';
import { useContext, useMemo, type ReactElement } from 'react';
import { Button } from '../../components/Button.tsx';
import { useKeys } from '../../components/keys.tsx';
import { m } from '../../messages/index.ts';
import { useLanguage, useT } from '../../settings/language.ts';
import { KitContext, PlayContext, useDriver, useDriverState } from '../context.ts';
import { OUTCOMES } from '../history/PastRunRow.tsx';
import { HintButton, MenuButton, Notices, SaveStatus, UndoButton } from '../play/controls.tsx';
import { EndScreen } from '../play/EndScreen.tsx';
import { Announcer, linesOf } from '../play/Log.tsx';
import { RulesText } from '../text/RulesText.tsx';
import { DataView } from './DataView.tsx';

const LINES_SHOWN = 60;
/** As many as a phone has room for. */
const MOST_FIGURES = 4;

function Actions({ actions, copy }: { actions: readonly unknown[]; copy: Game }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const driver = useDriver();
  useKeys((key) => Number(key) - 1 in actions && driver.act(actions[Number(key) - 1]));
  return (
    <div
      role="group"
      aria-label={t(m.plainScene.actions)}
      className="scrolls flex max-h-[40dvh] shrink-0 flex-wrap justify-center gap-2 p-1 empty:hidden"
    >
      {actions.map((action, index) => (
        <Button
          key={index}

          className="max-w-72 grow border-accent/60 py-1 wrap-anywhere max-sm:basis-2/5 max-sm:px-2 max-sm:text-sm"
          onClick={() => driver.act(action)}
        >
          {index < 9 && (
            <kbd aria-hidden className="font-sans text-xs text-muted pointer-coarse:hidden">
              {index + 1}
            </kbd>
          )}
          <RulesText text={driver.game.describeAction(action, copy, language)} />
        </Button>
      ))}
    </div>
  );
}

/** From the newest, so that the last action needs no scrolling. */
function RecentLines(): ReactElement {
  const t = useT();
  const log = useDriverState((state) => state.log);
  return (
    <ol
      tabIndex={0}
      aria-label={t(m.plainScene.log)}
      className="h-24 shrink-0 space-y-1 overflow-y-auto rounded-xl bg-black/30 px-3 py-2 text-sm wrap-anywhere text-muted *:first:text-ink landscape:h-auto landscape:w-[min(30%,20rem)]"
    >
      {linesOf(log, useLanguage(), LINES_SHOWN)
        .toReversed()
        .map(({ key, text }) => (
          <li key={key}>
            <RulesText text={text} interactive />
          </li>
        ))}
    </ol>
  );
}

function Ending({ session, title }: { session: Session<Game>; title: string }): ReactElement {
  const language = useLanguage();
  const { history } = useDriver().game;
  const latest = useDriverState((state) => state.latest);
  const record = history.record(session);
  const { facts = [], subtitle } = record ? history.describe(record, language) : {};
  return (
    <EndScreen title={title} lead={subtitle} figures={facts.slice(0, MOST_FIGURES)}>
      <ul className="text-muted empty:hidden">
        {linesOf([latest], language, 5).map(({ key, text }) => (
          <li key={key}>
            <RulesText text={text} />
          </li>
        ))}
      </ul>
    </EndScreen>
  );
}

/** The screen of a game that has none of its own: its view, its actions as buttons, and a log. */
export function PlainScene(): ReactElement {
  const t = useT();
  const { View = DataView, offers = () => true } = useContext(KitContext);
  const play = useContext(PlayContext);
  const driver = useDriver();
  const view = useDriverState((state) => state.view);
  const { copy, actions } = useMemo(
    () => ({ view, copy: driver.source.sample(), actions: driver.source.actions() }),
    [driver, view],
  );
  const outcome = copy.outcome();
  const status = seatStatus(driver.game.engine, copy, useLanguage());
  const result = outcome !== 'ongoing' && (status ?? t(OUTCOMES[outcome]));
  const ending = play && result && <Ending session={play.session} title={result} />;
  return (
    <div className="flex h-dvh flex-col overflow-clip">
      <SaveStatus />
      <header className="flex min-h-12 items-center gap-1.5 border-b border-edge bg-panel/60 px-3 py-1.5">
        <h1 className="min-w-0 flex-1 truncate font-display text-xl text-accent">
          {t(driver.game.title)}
        </h1>
        {!result && status && <b role="status">{status}</b>}
        {play ? <UndoButton /> : <b role="status">{result}</b>}
        <HintButton />
        <MenuButton />
      </header>
      <main className="relative min-h-0 flex-1">
        <div
          inert={Boolean(ending)}
          className="mx-auto flex h-full max-w-5xl flex-col-reverse gap-2 p-2 roomy:gap-4 roomy:p-4 landscape:flex-row"
        >
          <div className="flex min-h-0 min-w-0 flex-1 flex-col gap-2">
            <div tabIndex={0} className="scrolls flex flex-1 flex-col -outline-offset-3">
              <div className="my-auto">
                <View
                  view={view}
                  game={driver.game}
                  actions={actions}
                  act={(action) => driver.act(action)}
                />
              </div>
            </div>
            <Notices className="mx-auto min-h-10 w-fit" />
            <Actions actions={actions.filter((action) => offers(action))} copy={copy} />
          </div>
          <RecentLines />
        </div>
        {ending}
      </main>
      <Announcer />
    </div>
  );
}
