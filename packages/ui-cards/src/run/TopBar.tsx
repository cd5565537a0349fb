import { describe, nameOf, shownCount, type BattleView, type RunEvent } from '@game/battle-engine';
import {
  animate,
  changeSettings,
  Dialog,
  HintButton,
  IconButton,
  Log,
  MenuButton,
  Picture,
  Tooltip,
  useLanguage,
  useSettings,
  useT,
} from '@game/ui';
import { useRef, useState, type ReactElement } from 'react';

import { PileDialog } from '../cards/PileDialog.tsx';
import { ActMap } from '../map/ActMap.tsx';
import { useContent, useShownEvents, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Emblem } from '../text/Emblem.tsx';
import { Explanation } from '../text/Explanation.tsx';
import { Potions } from './Potions.tsx';
import { DifficultyList } from './DifficultyList.tsx';

const SOCKET =
  'relative grid size-8 shrink-0 short:size-7 place-items-center rounded-full bg-black/55 ring-1 ring-accent/40 roomy:size-9';

function Relic({ id, data }: BattleView['relics'][number]): ReactElement {
  const turn = useDriverState(({ view }) => view.battle.turn);
  const t = useT();
  const language = useLanguage();
  const relic = useContent().relics.get(id);
  const name = nameOf(relic, language);
  const picture = useRef<HTMLSpanElement>(null);
  useShownEvents(
    (event) =>
      event.type === 'hookRan' &&
      event.cause.section === 'relics' &&
      event.cause.id === id &&
      animate(picture.current, { scale: ['1', '1.5', '1'] }, 380),
  );
  const tip = (
    <>
      <Explanation title={name} text={describe(relic, language)} />
      {relic.description && <p className="text-muted italic">{t(relic.description)}</p>}
    </>
  );
  return (
    <Tooltip label={name} placement="bottom" tip={tip} className={SOCKET}>
      <span ref={picture} className="grid text-xl roomy:text-2xl">
        <Emblem look={relic} />
      </span>
      <b className="outlined absolute -right-0.5 -bottom-1 text-xs">{shownCount(data, turn)}</b>
    </Tooltip>
  );
}

function indent({ type }: RunEvent): string {
  if (['turnStarted', 'roomEntered', 'actBegan'].includes(type))
    return 'mt-3 font-display text-accent first:mt-0';
  return type === 'cardPlayed' || type === 'moveStarted' ? 'mt-1' : 'pl-4 text-muted';
}

export function TopBar(): ReactElement {
  const t = useT();
  const content = useContent();
  const { act, floor, deck, battle, stage, difficulty } = useDriverState((state) => state.view);
  const { hp, maxHp } = useDriverState((state) => state.shown.player);
  const muted = useSettings((settings) => settings.muted);
  const [dialog, setDialog] = useState<'deck' | 'log' | 'map'>();
  const close = (): void => setDialog(undefined);
  const deckTitle = t(m.topBar.deck);
  const logTitle = t(m.topBar.log);
  const mapTitle = t(m.topBar.map);
  const difficultyLabel = t(m.topBar.difficultyN, { n: difficulty });
  return (
    <header className="relative z-30 flex flex-wrap items-center gap-x-2 gap-y-0.5 border-b border-white/10 bg-night/75 px-2 pt-1 roomy:px-4 roomy:pt-1.5 short:gap-x-1.5 short:pt-0.5 flat:flex-nowrap flat:gap-x-3 flat:pb-0.5">
      <h1 className="min-w-0 grow basis-[calc(100%-17rem)] roomy:flex-none roomy:basis-auto roomy:pr-4 flat:max-w-1/5 flat:flex-none flat:basis-auto">
        <span className="block font-display text-xs leading-none text-accent roomy:text-lg">
          {t(content.acts.get(act).name)}
        </span>{' '}
        <span className="block text-xs text-muted roomy:text-sm">
          {t(m.topBar.floorN, { floor })}
          {stage === 'battle' && ` · ${t(m.topBar.turnN, { turn: battle.turn })}`}
        </span>
      </h1>
      <div className="order-1 flex w-full items-center gap-3 font-bold tabular-nums roomy:order-none roomy:w-auto roomy:flex-1 roomy:gap-5 roomy:text-lg short:w-auto short:gap-1.5 short:text-sm">
        <span className="flex items-center gap-1">
          <Picture icon="❤️" />
          <span className="sr-only">{t(m.common.hp)}</span>
          {hp}/{maxHp}
        </span>
        <span className="flex items-center gap-1">
          <Picture icon="🪙" />
          <span className="sr-only">{t(m.topBar.gold)}</span>
          {battle.gold}
        </span>
        <Potions />
      </div>
      <div className="flex gap-1 roomy:gap-2 short:gap-0.5 flat:order-3 short:[&_.button]:min-h-9 short:[&_.button]:min-w-9 short:[&_.button]:px-1">
        <IconButton art="treasure-map" label={mapTitle} onClick={() => setDialog('map')} />
        <IconButton
          art="card-random"
          label={`${deckTitle} ${deck.length}`}
          onClick={() => setDialog('deck')}
        >
          {deck.length}
        </IconButton>
        <IconButton art="scroll-unfurled" label={logTitle} onClick={() => setDialog('log')} />
        <span className="hidden roomy:contents">
          <IconButton
            {...(muted ? { art: 'speaker-off' } : { art: 'speaker' })}
            label={t(muted ? m.topBar.unmute : m.topBar.mute)}
            onClick={() => changeSettings({ muted: !muted })}
          />
        </span>
        <HintButton />
        <MenuButton />
      </div>
      <ul
        aria-label={t(m.topBar.relics)}
        className="order-2 flex min-h-10 w-full items-center gap-1.5 overflow-x-auto overflow-y-hidden px-0.5 py-1 [scrollbar-width:thin] short:min-h-9 short:w-0 short:min-w-16 short:grow short:gap-1"
      >
        {difficulty > 0 && (
          <li className="grid">
            <Tooltip
              label={difficultyLabel}
              placement="bottom"
              tip={<DifficultyList level={difficulty} />}
              className={`${SOCKET} font-display font-bold text-bad`}
            >
              {difficulty}
            </Tooltip>
          </li>
        )}
        {battle.relics.map((relic) => (
          <li key={relic.id} className="grid">
            <Relic {...relic} />
          </li>
        ))}
      </ul>
      {dialog === 'deck' && <PileDialog title={deckTitle} cards={deck} onClose={close} />}
      {dialog === 'log' && (
        <Dialog title={logTitle} onClose={close}>
          <Log classOf={indent} empty={t(m.topBar.emptyLog)} />
        </Dialog>
      )}
      {dialog === 'map' && (
        <Dialog title={mapTitle} onClose={close}>
          <ActMap />
        </Dialog>
      )}
    </header>
  );
}
