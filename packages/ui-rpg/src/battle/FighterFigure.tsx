import { isFile } from '@game/kernel';
import { definitionOfMove, describeBadge, fighterName, fightersIn } from '@game/rpg-engine';
import { GLOSSARY, MOVE_NAMES } from '@game/rpg-engine';
import type { Entry, FighterView, HeroView, SagaEvent } from '@game/rpg-engine';
import { Badges, Meter, Tooltip, useLanguage, useReactions, useT } from '@game/ui';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { HP_PAINT, MP_PAINT } from '../hud/TopBar.tsx';
import { useGame, useDriver, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Emblem, elementColor, figure, heroLook, Portrait, tinted } from '../text/Portrait.tsx';
import { EntryTip } from '../text/Tips.tsx';
import type { Aim } from './aim.ts';
import { forecastOf } from './forecast.ts';
import { reactionsOf } from './reactions.ts';

const HITS_SHOWN = 3;

function Intent({ fighter: { slot, intent, aim, ally } }: { fighter: FighterView }): ReactNode {
  const t = useT();
  const target = useDriverState(({ view }) => fightersIn(view).find((each) => each.slot === aim));
  const game = useGame();
  const language = useLanguage();
  const { damage } = useMemo(
    () => forecastOf(game, game.previewIntent(slot), language, slot),
    [game, language, slot],
  );
  if (!intent) return undefined;
  const skill = definitionOfMove(game, intent);
  const name = skill?.name ?? MOVE_NAMES[intent.kind as keyof typeof MOVE_NAMES];
  const isAttack = intent.kind === 'attack';
  const note = damage && (
    <span className="block">{t(m.fighterFigure.intentDamage, { damage })}</span>
  );
  return (
    <Tooltip
      className={`mb-0.5 min-h-6 max-w-full shrink-0 rounded-xl border bg-night/85 px-1.5 py-0.5 leading-[1.1] wide:min-h-8 wide:px-2 short:text-[11px] font-bold ${skill && !ally ? 'border-bad' : 'border-white/30'}`}
      tip={skill ? <EntryTip entry={skill}>{note}</EntryTip> : (note ?? t(name))}
    >
      <span className="sr-only">{t(m.fighterFigure.intends)}</span>
      <Emblem
        entry={
          skill && (skill.icon ?? skill.art) ? skill : { icon: skill || isAttack ? '⚔️' : '⏳' }
        }
        className="text-[1.2em]"
      />{' '}
      <span className={isAttack ? 'sr-only' : ally && damage ? 'short:sr-only' : ''}>
        {t(name)}
      </span>{' '}
      {damage && (
        <span className={`whitespace-nowrap tabular-nums ${ally ? 'text-good' : 'text-bad'}`}>
          {damage}
        </span>
      )}
      {damage && target && !ally && (
        <span className={target.slot === 0 ? 'short:sr-only' : ''}>
          {' '}
          → {t(fighterName(game.content, target))}
        </span>
      )}
    </Tooltip>
  );
}

function Badge({
  entry,
  note,
  children,
}: {
  entry: Entry;
  note?: string;
  children?: ReactNode;
}): ReactElement {
  const t = useT();
  return (
    <Tooltip
      label={[t(entry.name), note].filter(Boolean).join(', ')}
      className={`flex h-6 min-w-6 wide:h-7 wide:min-w-7 wide:px-1 items-center justify-center gap-0.5 border bg-edge/85 px-0.5 text-xs font-bold ${entry.section === 'statuses' ? 'rounded-full border-accent/70' : 'rounded-md border-white/25'}`}
      tip={<EntryTip entry={entry}>{note && <b className="block">{note}</b>}</EntryTip>}
    >
      <Emblem entry={entry} className="text-base wide:text-lg" />
      {children}
    </Tooltip>
  );
}

/** The last hits of the round, each of which opens its steps. */
function HitsTaken({ slot }: { slot: number }): ReactNode {
  const t = useT();
  const driver = useDriver();
  const latest = useDriverState((state) => (state.animating ? undefined : state.latest));
  const hits = latest?.events.filter((event) => event.type === 'hit') ?? [];
  return hits
    .filter(({ who }) => who === slot)
    .slice(-HITS_SHOWN)
    .map((hit, index) => (
      <button
        key={`${latest?.id} ${index}`}
        type="button"
        aria-label={t(m.fighterFigure.showSteps, { n: hit.damage.finalDamage })}
        className="h-6 wide:h-7 wide:px-2 rounded-full border border-white/40 bg-night/85 px-1.5 font-bold tabular-nums hover:border-accent"
        onClick={() => driver.explain(hit)}
      >
        −{figure(hit.damage.finalDamage)}
      </button>
    ));
}

interface Props {
  readonly fighter: FighterView | HeroView;
  readonly aim: Aim;
}

export function FighterFigure({ fighter, aim }: Props): ReactElement {
  const t = useT();
  const game = useGame();
  const { content, balance } = game;
  const twists = content.realms.get(useDriverState((state) => state.view.realm)).twists;
  const hasAllies = useDriverState((state) => state.view.battle?.allies !== undefined);
  const { body, floating } = useReactions(
    fighter.enemy === undefined ? 1 : -1,
    (event: SagaEvent) => reactionsOf(fighter.slot, event, game, t),
  );
  const enemy = fighter.enemy === undefined ? undefined : content.enemies.get(fighter.enemy);
  const other =
    enemy ?? (fighter.ally === undefined ? undefined : content.allies.get(fighter.ally));
  const name = t((other ?? content.heroes.all.at(-1))?.name ?? m.fighterFigure.you);
  const color = other ? elementColor(content, fighter.element) : '#ffc9e8';
  const rank =
    enemy && enemy.type !== 'normal' ? balance.rules.enemyTypes[enemy.type]?.name : undefined;
  const look = other ?? heroLook(content);
  const picture = (
    <span className="rpg-figure">
      <span ref={body}>
        <Portrait
          entry={look}
          color={color}
          moving
          className={enemy || isFile(look.art) ? '' : '-scale-x-100'}
        />
      </span>
    </span>
  );
  const stats = (['attack', 'defense', 'speed'] as const)
    .map((stat) => `${t(GLOSSARY[stat].name)} ${figure(fighter[stat])}`)
    .join(' · ');
  return (
    <div
      role="group"
      aria-label={name}
      className="rpg-fighter"
      data-fallen={other && fighter.hp === 0}
      data-large={rank !== undefined}
      style={tinted(color)}
    >
      <div className="stand">
        {other && <Intent fighter={fighter} />}
        {enemy ? (
          <button
            type="button"
            className="stand-figure rounded-2xl"
            aria-pressed={aim.several && aim.target === fighter.slot}
            aria-label={t(m.fighterFigure.aimAtName, { name })}
            onClick={() => aim.pick(fighter.slot)}
          >
            {picture}
          </button>
        ) : (
          <span className="stand-figure">{picture}</span>
        )}
      </div>
      <div className="rpg-vitals">
        <Tooltip
          className="outlined min-h-6 shrink-0 leading-[1.1] font-bold wrap-anywhere short:text-[11px]"
          tip={
            other ? (
              <EntryTip entry={other}>
                <span className="block">{stats}</span>
              </EntryTip>
            ) : (
              stats
            )
          }
        >
          {name}{' '}
          <span
            hidden={fighter.ally !== undefined}
            className="font-normal whitespace-nowrap text-muted"
          >
            {t(m.common.lvN, { n: fighter.level })} {rank && t(rank)}
          </span>
        </Tooltip>
        <div className="rpg-meters short:text-[11px]">
          <Meter
            label={t(GLOSSARY.maxHp.name)}
            value={fighter.hp}
            max={fighter.maxHp}
            soon={aim.soon?.[fighter.slot]}
            paint={HP_PAINT}
          />
          {'mp' in fighter && (
            <Meter
              label={t(GLOSSARY.maxMp.name)}
              value={fighter.mp}
              max={fighter.stats.maxMp}
              paint={MP_PAINT}
            />
          )}
        </div>
        <div className="traits scrolls">
          {other && <Badge entry={content.elements.get(fighter.element)} />}
          {/* A party's perks are many, and would crowd out its statuses on a phone. */}
          <span className={`contents ${!enemy && hasAllies ? 'short:hidden' : ''}`}>
            {fighter.passives
              .filter((id) => !twists.some(({ passive }) => passive.id === id))
              .map((id) => (
                <Badge key={id} entry={content.passives.get(id)} />
              ))}
          </span>
          {fighter.statuses.map(({ id, stacks, rounds }) => (
            <Badge
              key={id}
              entry={content.statuses.get(id)}
              note={rounds === undefined ? undefined : t(m.fighterFigure.roundsLeft, { n: rounds })}
            >
              {stacks > 1 ? `×${stacks}` : rounds}
            </Badge>
          ))}
          <Badges
            badges={fighter.badges}
            content={content}
            describe={(badge, language) => describeBadge(game, badge, language)}
          />
          <HitsTaken slot={fighter.slot} />
        </div>
      </div>
      {floating.map(({ id, text, color: paint }) => (
        <span
          key={id}
          aria-hidden
          className="rpg-float outlined"
          style={{ color: paint, marginLeft: `${(((id + 1) % 3) - 1) * 1.2}rem` }}
        >
          {text}
        </span>
      ))}
    </div>
  );
}
