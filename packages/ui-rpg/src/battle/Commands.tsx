import type { Pictured, Text } from '@game/kernel';
import {
  aimsOf,
  describe,
  GLOSSARY,
  hpAfter,
  MOVE_NAMES,
  type BattleView,
  type SagaAction,
} from '@game/rpg-engine';
import { Button, RulesText, useKeys, useLanguage, useT } from '@game/ui';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { ActionButton } from '../hud/ActionButton.tsx';
import { useGame, useDriver, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Emblem, brief, Portrait, tinted } from '../text/Portrait.tsx';
import type { Aim } from './aim.ts';
import { forecastOf } from './forecast.ts';

interface CommandProps {
  readonly action: SagaAction;
  readonly look: Pick<Pictured, 'name' | 'art' | 'icon'>;
  /** Whom it is aimed at, if there is a button for each. */
  readonly at?: Text;
  readonly color?: string;
  readonly cost?: number;
  /** Rounds until it is ready. */
  readonly wait?: number;
  readonly onConsider: (action: SagaAction | undefined) => void;
  readonly children: ReactNode;
}

function Command({
  action,
  look,
  at,
  color = '#b9bde3',
  cost = 0,
  wait = 0,
  onConsider,
  children,
}: CommandProps): ReactElement {
  const t = useT();
  const game = useGame();
  const language = useLanguage();
  const target = 'target' in action ? action.target : undefined;
  const key = JSON.stringify(action);
  const { damage, edge, healing, loss } = useMemo(() => {
    const events = game.preview(JSON.parse(key) as SagaAction);
    const { hp } = game.view().hero;
    const left = hpAfter(events, hp);
    return {
      ...forecastOf(game, events, language, 0, target),
      loss: { hp: hp - left, isFatal: left === 0 },
    };
  }, [game, key, language, target]);
  return (
    <ActionButton
      action={action}
      className="rpg-command"
      style={tinted(color)}
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onConsider(action)}
      onPointerLeave={() => onConsider(undefined)}
      onFocus={({ target: button }) => button.matches(':focus-visible') && onConsider(action)}
      onBlur={() => onConsider(undefined)}
    >
      <Portrait
        entry={look}
        color={color}
        className="text-2xl short:text-lg wide:text-[min(3rem,5vh)]"
      />
      <b className="order-1 w-full wrap-anywhere">
        {t(look.name)}
        {at && ` → ${t(at)}`}
      </b>
      {cost > 0 && (
        <span className="rounded-full text-[11px] text-[#a9d0ff] tabular-nums wide:absolute wide:-top-2.5 wide:border wide:border-[#6fb4ff] wide:bg-[#14235c] wide:px-2 wide:text-xs wide:font-bold">
          {brief(cost, language)} {t(GLOSSARY.maxMp.name)}
        </span>
      )}
      <span className="order-1 min-h-[1.1em] w-full short:text-[11px] short:tracking-tighter font-bold tabular-nums">
        {wait > 0
          ? t(m.battleCommands.readyIn, { n: wait })
          : (damage ??
            (healing > 0 ? <span className="text-good">+{brief(healing, language)}</span> : ''))}
        {edge !== 1 && (
          <span
            role="img"
            aria-label={t(edge > 1 ? m.battleCommands.strong : m.battleCommands.weak)}
            className={`short:text-[0.8em] ${edge > 1 ? 'text-good' : 'text-bad'}`}
          >
            {edge > 1 ? '▲' : '▼'}
          </span>
        )}
      </span>
      {loss.hp > 0 && (
        <span className="rpg-loss" data-fatal={loss.isFatal} title={t(m.battleCommands.youLose)}>
          <span className="sr-only">{t(m.battleCommands.youLose)}</span>
          <span aria-hidden>♥</span>−{brief(loss.hp, language)}
        </span>
      )}
      <span className="order-1 hidden w-full text-xs leading-tight text-muted wide:block">
        {children}
      </span>
    </ActionButton>
  );
}

interface Props {
  readonly battle: BattleView;
  readonly aim: Aim;
  /** Whether it answers keys. */
  readonly active: boolean;
  /** Whether the skills' panel can be opened. */
  readonly details?: boolean;
}

export function Commands({
  battle,
  aim: { target, consider: onConsider },
  active,
  details = true,
}: Props): ReactElement {
  const t = useT();
  const language = useLanguage();
  const driver = useDriver();
  const game = useGame();
  const hero = useDriverState((state) => state.view.hero);
  const automatic = useDriverState((state) => state.control !== 'player');
  const { campaign, damage } = game.balance.rules;
  const stunned = game.whyNot({ type: 'wait' }) === undefined;
  const attack: SagaAction = stunned ? { type: 'wait' } : { type: 'attack', target };
  const toggleAuto = (): void => (automatic ? driver.stopAutoplay() : driver.autoplay());
  useKeys((key) => {
    const skill = hero.skills[Number(key) - 1]?.id;
    if (!active) return;
    if (key === 'a') driver.act(attack);
    if (key === 'd') driver.act({ type: 'defend' });
    if (key === 'r') toggleAuto();
    if (key === 'k') driver.open('skills');
    const [first] = skill ? aimsOf(game, { type: 'skill', skill, target }) : [];
    if (first) driver.act(first.action);
  });
  const potions = Object.entries(hero.items).filter(
    ([id]) => game.content.items.get(id).kind === 'potion',
  );
  return (
    <div className="scrolls relative z-10 space-y-1 bg-linear-to-t from-night/90 to-transparent p-1 wide:space-y-2 wide:px-4 wide:pt-4 wide:pb-3">
      <div className="rpg-commands">
        <Command
          action={attack}
          look={
            stunned
              ? { name: MOVE_NAMES.wait, art: 'knocked-out-stars' }
              : { name: MOVE_NAMES.attack, art: 'broadsword' }
          }
          onConsider={onConsider}
        >
          {stunned
            ? t(m.battleCommands.youAreStunned)
            : t(m.battleCommands.attackNote, { n: Math.round(100 * campaign.attackMp) })}
        </Command>
        {hero.skills.map(({ id, cost, wait }) => {
          const skill = game.content.skills.get(id);
          return aimsOf(game, { type: 'skill', skill: id, target }).map(
            ({ action, name }, index) => (
              <Command
                key={`${id} ${index}`}
                action={action}
                at={name}
                look={skill}
                color={skill.element.color}
                cost={cost}
                wait={wait}
                onConsider={onConsider}
              >
                <RulesText text={describe(game, skill, language)} />
              </Command>
            ),
          );
        })}
        <Command
          action={{ type: 'defend' }}
          look={{ name: MOVE_NAMES.defend, art: 'round-shield' }}
          onConsider={onConsider}
        >
          {t(m.battleCommands.defendNote, {
            by: damage.defending,
            n: Math.round(100 * campaign.defendMp),
          })}
        </Command>
      </div>
      <div
        hidden={driver.watching}
        className="flex flex-wrap justify-center gap-1 text-xs *:gap-1 *:px-1.5 short:text-[11px] short:*:min-h-8 *:grow wide:*:grow-0 landscape:flex-nowrap leading-none *:max-w-52 wide:gap-2 wide:text-sm wide:*:px-3"
      >
        {potions.map(([id, count]) => {
          const item = game.content.items.get(id);
          return aimsOf(game, { type: 'use', item: id, target }).map(({ action, name }, index) => (
            <ActionButton
              key={`${id} ${index}`}
              action={action}
              className="button portrait:basis-[22%]"
            >
              <Emblem entry={item} className="text-xl short:text-sm" />
              {t(item.name)} ×{count}
              {name && ` → ${t(name)}`}
            </ActionButton>
          ));
        })}
        <ActionButton action={{ type: 'flee' }}>
          {t(MOVE_NAMES.flee)} {Math.round(100 * battle.fleeChance)}%
        </ActionButton>
        <Button
          className="aria-pressed:border-accent aria-pressed:bg-accent aria-pressed:text-night"
          aria-pressed={automatic}
          onClick={toggleAuto}
        >
          {t(m.battleCommands.auto)}
        </Button>
        {battle.outgrown && (
          <Button onClick={() => driver.sweep()}>{t(m.battleCommands.sweep)}</Button>
        )}
        <Button hidden={!details} onClick={() => driver.open('skills')}>
          {t(m.battleCommands.details)}
        </Button>
      </div>
    </div>
  );
}
