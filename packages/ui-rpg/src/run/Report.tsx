import type { Text } from '@game/kernel';
import { Chronicle, describeLead, IDLING_STOPPED, type SagaEvent } from '@game/rpg-engine';
import { Button, Link, Overlay, RulesText, useKeys, useLanguage, useT } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { ActionButton } from '../hud/ActionButton.tsx';
import { HOLDERS } from '../hud/TopBar.tsx';
import { useGame, useDriver, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { GearRow } from '../panels/GearRow.tsx';
import { Rules } from '../text/Tips.tsx';
import { BattleReport, SittingReport } from './Rewards.tsx';
import { Emblem } from '../text/Portrait.tsx';
import { useRealmName } from '../text/wording.ts';

const RESULTS = m.report.results;

/** The events that get a row, with its picture. Those in `GREAT` stand out. */
const ICONS: Partial<Record<SagaEvent['type'], string>> = {
  levelGained: '🌟',
  skillLearnt: '✨',
  awakened: '👁️',
  companionMet: '🤝',
  questDone: '📜',
  bountyDone: '🎯',
  codexFilled: '📖',
  dungeonCleared: '🗝️',
  floorCleared: '🏯',
  itemGained: '🎁',
  expCapped: '⭐',
  stalemate: '⚔️',
  itemSold: '🪙',
  gearSold: '🪙',
  hpChanged: '❤️',
  statusChanged: '🧿',
  weatherChanged: '⛅',
  rested: '🛏️',
  battleBegan: '⚔️',
};
const GREAT = new Set([
  'levelGained',
  'skillLearnt',
  'awakened',
  'companionMet',
  'questDone',
  'codexFilled',
  'dungeonCleared',
]);
const CURRENCY_ICONS = { gold: '🪙', exp: '⭐', stones: '💎' };

function Row({ event }: { event: SagaEvent }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const game = useGame();
  const driver = useDriver();
  const world = useDriverState((state) => state.view.world);
  if (event.type === 'gearGained') {
    const gear = [...(world?.bag ?? []), ...(world?.worn ?? [])].find(
      ({ uid }) => uid === event.gear.uid,
    );
    return (
      gear && (
        <GearRow gear={gear} className="w-full">
          {world?.bag.includes(gear) ? (
            <Button
              hidden={driver.watching}

              onClick={() => driver.act({ type: 'equip', uid: gear.uid })}
            >
              {t(m.common.equip)}
            </Button>
          ) : (
            <b className="text-good">{t(m.common.worn)}</b>
          )}
        </GearRow>
      )
    );
  }
  const icon = event.type === 'paid' ? CURRENCY_ICONS[event.currency] : ICONS[event.type];
  const isItem = event.type === 'itemGained' || event.type === 'itemWaiting';
  const ally = event.type === 'companionMet' ? game.content.allies.get(event.ally) : undefined;
  const look = isItem ? game.content.items.get(event.item) : (ally ?? (icon && { icon }));
  const text = look && new Chronicle(game).note(event)?.(language);
  return (
    look &&
    text && (
      <li
        className={`rpg-row ${GREAT.has(event.type) ? 'w-full [--tint:var(--color-accent)]' : 'py-1!'}`}
      >
        <Emblem entry={look} className={ally ? 'text-6xl' : 'text-2xl'} />
        <RulesText text={text} interactive />
      </li>
    )
  );
}

/** What an action brought: a battle's spoils, an adventure's outcome, a breakthrough or a sitting's sum. */
export function Report({ events }: { events: readonly SagaEvent[] }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const driver = useDriver();
  const game = useGame();
  const { world, hero, place, battle: fighting } = useDriverState((state) => state.view);
  const idlingStopped = useDriverState((state) => state.idlingStopped);
  const find = <T extends SagaEvent['type']>(type: T): (SagaEvent & { type: T }) | undefined =>
    events.find((event): event is SagaEvent & { type: T } => event.type === type);
  const [battle, adventure, breakthrough, sitting] = [
    find('battleEnded'),
    find('adventureEnded'),
    find('brokeThrough'),
    find('sittingEnded'),
  ];
  const realm = breakthrough && game.content.realms.get(breakthrough.realm);
  const story = adventure && game.content.adventures.get(adventure.adventure);
  const subject = story ?? realm;
  const realmName = useRealmName();
  useKeys(
    (key) =>
      ['enter', 'escape', ' '].includes(key) &&
      !(document.activeElement instanceof HTMLButtonElement) &&
      driver.dismissReport(),
  );

  const title: Text = battle
    ? RESULTS[battle.result]
    : realm
      ? realmName(realm, m.report.realmTitle)
      : sitting
        ? m.report.thisSitting
        : (story?.name ?? m.report.wellDone);
  const lead = adventure
    ? story?.choices[adventure.choice]?.outcomes[adventure.outcome]?.text
    : battle?.result === 'defeat'
      ? m.report.defeatText
      : realm?.description;
  // The report shows the battle's own pay.
  const paidBySpoils = (['gold', 'exp'] as const).map((currency) =>
    events.find(
      (event) =>
        event.type === 'paid' &&
        event.currency === currency &&
        event.amount === battle?.spoils?.[currency],
    ),
  );
  const isToldAlready = (event: SagaEvent): boolean =>
    paidBySpoils.includes(event) || (event.type === 'expCapped' && event !== find('expCapped'));
  const goesOn =
    place.at !== 'town' && !fighting && !sitting && !(place.at === 'dungeon' && place.room === 0);
  const actions = !driver.watching && (
    <>
      <Button primary className="min-w-40 text-lg" onClick={() => driver.dismissReport()}>
        {t(m.report.continue)}
      </Button>
      {goesOn && <ActionButton action={{ type: 'explore' }}>{t(m.report.pressOn)}</ActionButton>}
      {sitting && (
        <Link to="" className="button">
          {t(m.report.home)}
        </Link>
      )}
    </>
  );
  return (
    <Overlay
      sheer
      actions={actions}
      title={t(title)}
      lead={<span className="block max-w-2xl">{t(lead ?? '')}</span>}
    >
      {subject && (
        <Emblem
          entry={subject}
          className="text-[min(28vw,18vh)] short:text-[12vh] flat:hidden drop-shadow-[0_0_2rem_var(--realm)]"
        />
      )}
      {battle?.spoils && (
        <BattleReport score={battle.score} spoils={battle.spoils} rounds={battle.rounds} />
      )}
      {idlingStopped && (
        <p className="rpg-row font-bold [--tint:var(--color-bad)]">{t(IDLING_STOPPED)}</p>
      )}
      {sitting && <SittingReport gains={sitting.gains} />}
      <ul className="flex w-full max-w-xl flex-wrap justify-center gap-2 text-sm empty:hidden wide:text-base">
        {events.map((event, index) => !isToldAlready(event) && <Row key={index} event={event} />)}
        {realm?.twists.map(({ passive, heldBy }) => (
          <li key={passive.id} className="rpg-row w-full [--tint:var(--realm)]">
            <Emblem entry={passive} className="text-2xl" />
            <span>
              <b>{t(passive.name)}</b> <span className="text-muted">{t(HOLDERS[heldBy])}</span>
              <br />
              <Rules entry={passive} />
            </span>
          </li>
        ))}
      </ul>
      {sitting && world?.leads[0] && (
        <p className="rpg-row [--tint:var(--color-accent)]">
          <span>
            <b>{t(m.report.nextTime)}</b>
            <RulesText
              text={describeLead(game, world.leads[0], hero.realm, language)}
              interactive
            />
          </span>
        </p>
      )}
    </Overlay>
  );
}
