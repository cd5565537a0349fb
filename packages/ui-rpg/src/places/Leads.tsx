import { plainText, type Text } from '@game/kernel';
import { describeDeal, describeLead, placeName, type Lead } from '@game/rpg-engine';
import { Picture, RulesText, useKeys, useLanguage, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { ActionButton } from '../hud/ActionButton.tsx';
import { useGame, useDriver, useDriverState, type WorldProps } from '../driver/context.ts';

const ICONS: Readonly<Record<Lead['reason'], string>> = {
  breakThrough: '☯️',
  rest: '🛏️',
  newQuest: '❗',
  quest: '📜',
  trial: '⛩️',
  stones: '💎',
  bounty: '🎯',
  train: '⚔️',
};

const SHOWN = 4;

/** What to do next. Each lead is a button that takes its next step. */
export function Leads({ world, active }: WorldProps & { active: boolean }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const driver = useDriver();
  const game = useGame();
  const realm = useDriverState((state) => state.view.hero.realm);

  // A quest is read before it is taken.
  const follow = ({ action }: Lead): void =>
    action.type === 'takeQuest' ? driver.open('quests') : void driver.act(action);
  useKeys(
    (key) =>
      active &&
      key === 'enter' &&
      document.activeElement === document.body &&
      world.leads[0] &&
      follow(world.leads[0]),
  );
  const stepOf = ({ action }: Lead): string => {
    const deal = describeDeal(game, world, action, language);
    if (deal) return plainText(deal);
    if (action.type === 'travel')
      return t(
        { en: 'Go to {place}', zh: '前往{place}' },
        { place: t(placeName(game, action.to, realm)) },
      );
    const verbs: Partial<Record<typeof action.type, Text>> = {
      takeQuest: { en: 'Read it', zh: '查看' },
      rest: { en: 'Sleep until dawn', zh: '睡到天亮' },
      challenge: { en: 'Enter the lair', zh: '进入巢穴' },
      breakThrough: { en: 'Begin', zh: '开始' },
    };
    return t(verbs[action.type] ?? { en: 'Go on', zh: '继续前进' });
  };
  return (
    <aside
      aria-labelledby="rpg-leads"
      className="rpg-glass shrink-0 space-y-2 p-2 short:space-y-1 short:p-1.5 flat:w-64 flat:self-start wide:w-80 wide:self-start wide:p-4"
    >
      <h2 id="rpg-leads" className="px-1 font-display short:text-sm text-accent wide:text-lg">
        {t({ en: 'What next', zh: '接下来' })}
      </h2>

      <ul className="space-y-1.5">
        {world.leads.slice(0, SHOWN).map((lead, index) => (
          <li key={index} className={index > 1 ? 'hidden wide:block' : ''}>
            <button
              type="button"
              className={`rpg-row w-full text-sm short:gap-2! short:px-2! short:py-1! short:leading-tight hover:brightness-150 ${index === 0 ? '[--tint:var(--color-accent)]' : ''}`}
              onClick={() => follow(lead)}
            >
              <Picture icon={ICONS[lead.reason]} className="text-2xl" />
              <span className="flex-1">
                <RulesText text={describeLead(game, lead, realm, language)} />
                <span className="block text-xs text-muted">{stepOf(lead)} ›</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {world.sitting.gains.battles > 0 && (
        <ActionButton
          action={{ type: 'endSitting' }}
          className={`button w-full text-sm short:min-h-9 ${world.sitting.full ? 'border-accent' : ''}`}
        >
          <Picture icon="🌙" />
          {t(
            world.sitting.full
              ? { en: 'A good sitting. Sum it up', zh: '这一程收获不少，结算一下' }
              : { en: 'End this sitting', zh: '结束这一程' },
          )}
        </ActionButton>
      )}
    </aside>
  );
}
