import { plainText, type Text } from '@game/kernel';
import { describeDeal, describeLead, placeName, type Lead } from '@game/rpg-engine';
import { Picture, RulesText, useKeys, useLanguage, useT } from '@game/ui';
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
import { useIcons } from '../text/wording.ts';

const ICONS = {
  rest: '🛏️',
  newQuest: '❗',
  quest: '📜',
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

  const has = useFeatures();
  const { goal, trial } = useIcons();
  const icons = { ...ICONS, breakThrough: goal, trial, ...(!has.stones && { stones: '🗝️' }) };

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
      return t(m.leads.goToPlace, { place: t(placeName(game, action.to, realm)) });
    if (action.type === 'breakThrough' && has.basic)
      return t(world.breakthrough.into ? m.goal.moveOn : m.goal.finish);
    const verbs: Partial<Record<typeof action.type, Text>> = m.leads.verbs;
    return t(verbs[action.type] ?? m.leads.goOn);
  };
  return (
    <aside
      aria-labelledby="rpg-leads"
      className="rpg-glass shrink-0 space-y-2 p-2 short:space-y-1 short:p-1.5 flat:w-64 flat:self-start wide:w-80 wide:self-start wide:p-4"
    >
      <h2 id="rpg-leads" className="px-1 font-display short:text-sm text-accent wide:text-lg">
        {t(m.leads.whatNext)}
      </h2>

      <ul className="space-y-1.5">
        {world.leads.slice(0, SHOWN).map((lead, index) => (
          <li key={index} className={index > 1 ? 'hidden wide:block' : ''}>
            <button
              type="button"
              className={`rpg-row w-full text-sm short:gap-2! short:px-2! short:py-1! short:leading-tight hover:brightness-150 ${index === 0 ? '[--tint:var(--color-accent)]' : ''}`}
              onClick={() => follow(lead)}
            >
              <Picture icon={icons[lead.reason]} className="text-2xl" />
              <span className="flex-1">
                <RulesText text={describeLead(game, lead, realm, language)} />
                <span className="block text-xs text-muted">{stepOf(lead)} ›</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {world.sitting.gains.battles > 0 && (world.sitting.full || !has.basic) && (
        <ActionButton
          action={{ type: 'endSitting' }}
          className={`button w-full text-sm short:min-h-9 ${world.sitting.full ? 'border-accent' : ''}`}
        >
          <Picture icon="🌙" />
          {t(world.sitting.full ? m.leads.suggestBreak : m.leads.endThisSitting)}
        </ActionButton>
      )}
    </aside>
  );
}
