import { plainText } from '@game/kernel';
import {
  describeDeal,
  describeGoal,
  type BountyView,
  type GoalView,
  type QuestDefinition,
} from '@game/rpg-engine';
import { RulesText, useLanguage, useT } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { ActionButton } from '../hud/ActionButton.tsx';
import { useGame, useDriver, useDriverState, type WorldProps } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Emblem, figure, Portrait } from '../text/Portrait.tsx';
import { Rules } from '../text/Tips.tsx';
import { Section } from './Section.tsx';

const TAKE = m.quests.take;

export function Checked({
  have,
  need,
  children,
}: {
  have: number;
  need: number;
  children: ReactNode;
}): ReactElement {
  const met = have >= need;
  return (
    <span className="flex flex-1 items-baseline gap-2">
      <b aria-hidden className={met ? 'text-good' : 'text-muted'}>
        {met ? '✓' : '○'}
      </b>
      <span className="flex-1">{children}</span>
      <b className={`whitespace-nowrap tabular-nums ${met ? 'text-good' : ''}`}>
        {figure(Math.min(have, need))}/{figure(need)}
      </b>
    </span>
  );
}

export function GoalLine({
  goal,
}: {
  goal: QuestDefinition['goals'][number] & Partial<GoalView>;
}): ReactElement {
  const t = useT();
  const driver = useDriver();
  const game = useGame();
  const language = useLanguage();
  const world = useDriverState((state) => state.view.world);
  const text = describeGoal(game, goal, language);
  const deal = world && goal.way && describeDeal(game, world, goal.way.action, language);
  return (
    <span className={`flex flex-1 gap-2 ${deal ? 'flex-col' : 'items-center'}`}>
      <Checked have={goal.have ?? 0} need={goal.count}>
        <RulesText text={text} interactive />
      </Checked>
      {goal.way && (
        <ActionButton
          action={goal.way.action}
          className="button min-h-9 px-3"
          onDone={() => driver.open(undefined)}
        >
          {deal ? plainText(deal) : t(m.quests.go)}
        </ActionButton>
      )}
    </span>
  );
}

function QuestRow({
  id,
  goals,
  children,
}: {
  id: string;
  goals?: readonly GoalView[];
  children?: ReactNode;
}): ReactElement {
  const t = useT();
  const quest = useGame().content.quests.get(id);
  return (
    <li className="rpg-row items-start! [--tint:var(--color-accent)]">
      <Emblem entry={quest} className="text-4xl" />
      <div className="min-w-0 flex-1 space-y-1.5">
        <b className="text-base">{t(quest.name)}</b>
        <p className="text-muted italic">{t(quest.description ?? '')}</p>
        {(goals ?? quest.goals).map((goal, index) => (
          <GoalLine key={index} goal={goal} />
        ))}
        <p className="text-good">
          <Rules entry={quest} />
        </p>
        {children}
      </div>
    </li>
  );
}

function BountyRow({
  bounty,
  goal,
  children,
}: {
  bounty: BountyView;
  goal?: GoalView;
  children: ReactNode;
}): ReactElement {
  const t = useT();
  const enemy = useGame().content.enemies.get(bounty.enemy);
  return (
    <li className="rpg-row">
      <Portrait entry={enemy} className="text-4xl" />
      <div className="min-w-0 flex-1">
        <GoalLine goal={goal ?? { kind: 'defeat', subject: enemy.id, count: bounty.count }} />
        <p className="text-good">
          {t(m.quests.reward, { exp: figure(bounty.exp), gold: figure(bounty.gold) })}
        </p>
      </div>
      {children}
    </li>
  );
}

export function Quests({ world }: WorldProps): ReactElement {
  const t = useT();
  const game = useGame();
  const driver = useDriver();
  const away = game.whyNot({ type: 'rest' }) !== undefined;
  const { bounty } = world;
  const toCome = game.content.quests.all.length > world.quests.length + world.questsDone.length;
  return (
    <div className="grid items-start gap-6 md:grid-cols-2">
      <div className="space-y-4">
        <Section
          title={m.quests.onOffer}
          note={away && t(m.quests.takenInTown)}
          empty={toCome ? m.quests.noneOnOffer : undefined}
        >
          {world.questsOffered.map((quest) => (
            <QuestRow key={quest} id={quest}>
              <ActionButton
                action={{ type: 'takeQuest', quest }}
                className="button button-primary w-full"
                onDone={() => world.questsOffered.length === 1 && driver.open(undefined)}
              >
                {t(TAKE)}
              </ActionButton>
            </QuestRow>
          ))}
        </Section>
        <Section title={m.quests.bounties} note={t(m.quests.oneAtATime)}>
          {world.bountiesOffered.map((offer) => (
            <BountyRow key={offer.enemy} bounty={offer}>
              <ActionButton action={{ type: 'takeBounty', enemy: offer.enemy }}>
                {t(TAKE)}
              </ActionButton>
            </BountyRow>
          ))}
        </Section>
      </div>
      <Section
        title={m.quests.underWay}
        note={t(m.quests.nDone, { n: world.questsDone.length })}
        empty={m.quests.paymentNote}
      >
        {world.quests.map(({ id, goals }) => (
          <QuestRow key={id} id={id} goals={goals} />
        ))}
        {bounty && (
          <BountyRow bounty={bounty} goal={bounty.goal}>
            <ActionButton action={{ type: 'dropBounty' }} className="button min-h-9 px-2">
              {t(m.quests.drop)}
            </ActionButton>
          </BountyRow>
        )}
      </Section>
    </div>
  );
}
