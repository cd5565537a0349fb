import { describe, nameOf, type Pool, type RelicId } from '@game/battle-engine';
import type { Text } from '@game/kernel';
import { useRef, useState, type ReactElement } from 'react';
import { useLanguage, useT } from '../../settings/language.ts';
import { changeSettings, useSettings } from '../../settings/settings.ts';
import { IconButton } from '../../ui/IconButton.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { Tooltip } from '../../ui/Tooltip.tsx';
import { LogDialog } from '../battle/LogDialog.tsx';
import { pulse } from '../../effects/motion.ts';
import { PileDialog } from '../cards/PileDialog.tsx';
import { useContent, useShownEvents, useTableState } from '../table/context.ts';
import { Explanation } from '../text/Explanation.tsx';

const FLOORS: Readonly<Record<Pool, { art: string; name: Text }>> = {
  weak: { art: 'plain-dagger', name: { en: 'easy fight', zh: '简单战斗' } },
  medium: { art: 'crossed-swords', name: { en: 'fight', zh: '战斗' } },
  elite: { art: 'horned-skull', name: { en: 'elite', zh: '精英' } },
  boss: { art: 'crowned-skull', name: { en: 'boss', zh: '首领' } },
};

function Relic({ id }: { id: RelicId }): ReactElement {
  const language = useLanguage();
  const relic = useContent().relics.get(id);
  const name = nameOf(relic, language);
  const picture = useRef<HTMLSpanElement>(null);
  useShownEvents(
    (event) =>
      event.type === 'hookRan' &&
      event.cause.section === 'relics' &&
      event.cause.id === id &&
      pulse(picture.current),
  );
  return (
    <Tooltip
      label={name}
      placement="bottom"
      tip={<Explanation title={name} text={describe(relic, language)} />}
      className="grid size-9 place-items-center rounded-full bg-black/45 ring-1 ring-accent/50"
    >
      <span ref={picture} className="grid text-2xl">
        <Picture art={relic.art} icon={relic.icon} />
      </span>
    </Tooltip>
  );
}

function Route(): ReactElement {
  const t = useT();
  const { floor, floors } = useTableState((state) => state.view);
  return (
    <ol aria-label={t({ en: 'Route', zh: '路线' })} className="flex items-center gap-1 md:gap-2">
      {floors.map((pool, index) => {
        const label = t(
          { en: 'Fight {n}: {kind}', zh: '第{n}战：{kind}' },
          { n: index + 1, kind: t(FLOORS[pool].name) },
        );
        const look =
          index + 1 === floor
            ? 'bg-accent text-night shadow-[0_0_12px] shadow-accent'
            : index < floor
              ? 'text-good/70'
              : 'text-muted ring-1 ring-edge';
        return (
          <li key={index} aria-current={index + 1 === floor ? 'step' : undefined} className="grid">
            <Tooltip
              tip={label}
              label={label}
              placement="bottom"
              className={`grid size-6 place-items-center rounded-full text-sm md:size-8 md:text-xl ${look}`}
            >
              {index + 1 < floor ? (
                <Picture art="check-mark" />
              ) : (
                <Picture art={FLOORS[pool].art} />
              )}
            </Tooltip>
          </li>
        );
      })}
    </ol>
  );
}

export function TopBar({ onMenu }: { onMenu: () => void }): ReactElement {
  const t = useT();
  const content = useContent();
  const { act, deck, relics, battle } = useTableState((state) => state.view);
  const muted = useSettings((settings) => settings.muted);
  const [dialog, setDialog] = useState<'deck' | 'log'>();
  const deckTitle = t({ en: 'Deck', zh: '牌组' });
  const soundLabel = t(muted ? { en: 'Unmute', zh: '取消静音' } : { en: 'Mute', zh: '静音' });
  return (
    <header className="relative z-30">
      <div className="flex items-center gap-1.5 border-b border-white/10 bg-night/75 px-2 py-1.5 md:gap-2 md:px-4">
        <div className="mr-auto flex min-w-0 flex-col gap-x-6 md:flex-row md:items-center">
          <h1 className="truncate font-display text-sm text-accent md:text-xl">
            {t(content.acts.get(act).name)}
            <span className="ml-2 font-sans text-xs font-normal text-muted md:text-base">
              {t({ en: 'Turn {turn}', zh: '第{turn}回合' }, { turn: battle.turn })}
            </span>
          </h1>
          <Route />
        </div>
        <IconButton
          art="card-random"
          label={`${deckTitle} ${deck.length}`}
          onClick={() => setDialog('deck')}
        >
          {deck.length}
        </IconButton>
        <IconButton
          art="scroll-unfurled"
          label={t({ en: 'Log', zh: '战斗记录' })}
          onClick={() => setDialog('log')}
        />
        <span className="hidden md:contents">
          {muted ? (
            <IconButton
              art="speaker-off"
              label={soundLabel}
              onClick={() => changeSettings({ muted: false })}
            />
          ) : (
            <IconButton
              art="speaker"
              label={soundLabel}
              onClick={() => changeSettings({ muted: true })}
            />
          )}
        </span>
        <IconButton art="hamburger-menu" label={t({ en: 'Menu', zh: '菜单' })} onClick={onMenu} />
      </div>
      <ul
        aria-label={t({ en: 'Relics', zh: '遗物' })}
        className="absolute top-full left-0 flex flex-wrap gap-1.5 p-2 md:px-4"
      >
        {relics.map(({ id }) => (
          <li key={id} className="grid">
            <Relic id={id} />
          </li>
        ))}
      </ul>
      {dialog === 'deck' && (
        <PileDialog title={deckTitle} cards={deck} onClose={() => setDialog(undefined)} />
      )}
      {dialog === 'log' && <LogDialog onClose={() => setDialog(undefined)} />}
    </header>
  );
}
