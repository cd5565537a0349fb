import { GLOSSARY } from '@game/rpg-engine';
import { useT } from '@game/ui';
import type { ReactElement } from 'react';
import { ActionButton } from '../hud/ActionButton.tsx';
import {
  useFeatures,
  useGame,
  useDriver,
  useDriverState,
  type WorldProps,
} from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Checked, GoalLine } from './Quests.tsx';
import { Emblem } from '../text/Portrait.tsx';

export function Breakthrough({ world: { breakthrough } }: WorldProps): ReactElement {
  const t = useT();
  const driver = useDriver();
  const { content, balance } = useGame();
  const { level, realm } = useDriverState((state) => state.view.hero);
  const next = content.realms.find(breakthrough.into ?? '');
  const { basic } = useFeatures();
  const [beyond, last] = basic
    ? [m.goal.next, m.goal.last]
    : [m.breakthrough.nextRealm, m.breakthrough.lastRealm];
  const onward = next ? m.goal.moveOn : m.goal.finish;
  const names = {
    level: m.breakthrough.level,
    stones: GLOSSARY.stones.name,
    battles: m.breakthrough.battles,
    pill: t(m.breakthrough.questItem, { name: t(next?.pill?.name ?? '') }),
  };
  return (
    <>
      <ol
        hidden={balance.realms.length === 1}
        className="grid grid-cols-5 gap-1 text-center text-xs"
      >
        {balance.realms.map(({ id, firstLevel }) => {
          const each = content.realms.all.find(({ key }) => key === id);
          return (
            each && (
              <li
                key={id}
                aria-current={each.id === realm && 'step'}
                className="rounded-lg border border-transparent py-1.5 aria-[current=step]:border-accent aria-[current=step]:bg-accent/15"
              >
                <Emblem
                  entry={each}
                  className={`mx-auto block! text-3xl ${firstLevel > level ? 'opacity-45 grayscale' : ''}`}
                />
                {t(each.name)}
              </li>
            )
          );
        })}
      </ol>
      <p className="text-muted">{next ? t(beyond, { name: t(next.name) }) : t(last)}</p>
      <ul className="grid gap-2 text-sm">
        {breakthrough.requirements
          .filter(({ need }) => need > 0)
          .map(({ kind, have, need }) => (
            <li key={kind} className="rpg-row">
              <Checked have={have} need={need}>
                {t(names[kind])}
              </Checked>
            </li>
          ))}
        {breakthrough.trials.map((goal, index) => (
          <li key={index} className="rpg-row">
            <GoalLine goal={goal} />
          </li>
        ))}
      </ul>
      <ActionButton
        action={{ type: 'breakThrough' }}
        className="button button-primary w-full text-lg"
        onDone={() => driver.open(undefined)}
      >
        {t(basic ? onward : m.breakthrough.breakThrough)}
      </ActionButton>
    </>
  );
}
