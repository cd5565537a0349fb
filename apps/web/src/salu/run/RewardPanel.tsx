import { describe, nameOf, type RunView } from '@game/battle-engine';
import type { ReactElement } from 'react';
import { useLanguage, useT } from '../../settings/language.ts';
import { Picture } from '../../ui/Picture.tsx';
import { CardPicker } from '../cards/CardPicker.tsx';
import { Overlay } from '../../ui/Overlay.tsx';
import { useContent, useTable, useTableState } from '../table/context.ts';
import { RulesText } from '../text/RulesText.tsx';

export function RewardPanel({ reward }: { reward: NonNullable<RunView['reward']> }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const table = useTable();
  const content = useContent();
  const { hp, maxHp } = useTableState((state) => state.view.battle.player);
  const relic = reward.relic && content.relics.get(reward.relic);
  return (
    <Overlay
      title={t({ en: 'Fight won', zh: '战斗胜利' })}
      lead={t(
        {
          en: 'You go on with {hp}/{maxHp} HP. Add a card to your deck.',
          zh: '你带着 {hp}/{maxHp} 点生命继续前行。选择一张牌加入牌组。',
        },
        { hp, maxHp },
      )}
    >
      {relic && (
        <p className="panel flex max-w-md items-center gap-3 px-4 py-2 text-left">
          <Picture art={relic.art} icon={relic.icon} className="text-4xl" />
          <span>
            <strong className="block text-accent">
              {t(
                { en: 'Relic found: {name}', zh: '获得遗物：{name}' },
                { name: nameOf(relic, language) },
              )}
            </strong>
            <RulesText text={describe(relic, language)} interactive />
          </span>
        </p>
      )}
      <CardPicker
        cards={reward.cards.map((id) => ({ id }))}
        onPick={(index) => table.act({ type: 'takeCard', index })}
      />
      <button
        type="button"
        className="button min-w-36"
        onClick={() => table.act({ type: 'skipCard' })}
      >
        {t({ en: 'Skip', zh: '跳过' })}
      </button>
    </Overlay>
  );
}
