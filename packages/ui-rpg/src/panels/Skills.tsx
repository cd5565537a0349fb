import { GLOSSARY } from '@game/rpg-engine';
import { useT } from '@game/ui';
import type { ReactElement } from 'react';
import { ActionButton } from '../hud/ActionButton.tsx';
import { useGame, useDriverState } from '../driver/context.ts';
import { figure } from '../text/Portrait.tsx';
import { EntryRow } from './Equipment.tsx';
import { Section } from './Section.tsx';

/** In battle it only tells what the prepared skills and the potions do. */
export function Skills(): ReactElement {
  const t = useT();
  const { content, balance } = useGame();
  const { hero, world } = useDriverState((state) => state.view);
  const prepared = hero.skills.map(({ id }) => id);
  const row = (id: string, type: 'prepare' | 'shelve'): ReactElement => {
    const skill = content.skills.get(id);
    const cost = `${figure(balance.skillCost(skill.cost, hero.level))} ${t(GLOSSARY.maxMp.name)}`;
    const cooldown =
      skill.cooldown > 0
        ? t({ en: ' · cooldown {n}', zh: ' · 冷却{n}回合' }, { n: skill.cooldown })
        : '';
    return (
      <EntryRow key={id} entry={skill} note={cost + cooldown}>
        {world && (
          <ActionButton action={{ type, skill: id }} className="button shrink-0 px-2">
            {t(type === 'prepare' ? { en: 'Prepare', zh: '装配' } : { en: 'Put away', zh: '卸下' })}
          </ActionButton>
        )}
      </EntryRow>
    );
  };
  const [coming] = content.skills.all
    .filter(({ level = 0 }) => level > hero.level)
    .sort((a, b) => (a.level ?? 0) - (b.level ?? 0));
  const potions = Object.keys(hero.items)
    .map((id) => content.items.get(id))
    .filter(({ kind }) => kind === 'potion');
  return (
    <>
      <Section
        columns
        title={{ en: 'Prepared', zh: '已装配' }}
        note={`${prepared.length}/${balance.rules.campaign.skillSlots}`}
        empty={{ en: 'None.', zh: '无。' }}
      >
        {prepared.map((id) => row(id, 'shelve'))}
      </Section>
      <Section columns title={{ en: 'Also known', zh: '其他已学技能' }}>
        {world?.knownSkills
          .filter((id) => !prepared.includes(id))
          .toReversed()
          .map((id) => row(id, 'prepare'))}
      </Section>
      <Section columns title={{ en: 'Potions', zh: '丹药' }}>
        {!world && potions.map((item) => <EntryRow key={item.id} entry={item} />)}
      </Section>
      <Section
        columns
        title={t({ en: 'At level {n}', zh: '{n}级时习得' }, { n: coming?.level ?? 0 })}
      >
        {world && coming && <EntryRow entry={coming} />}
      </Section>
      <Section columns title={{ en: 'Elements', zh: '属性克制' }}>
        {content.elements.all
          .filter(({ key }) => key in balance.rules.elements)
          .map((element) => (
            <EntryRow key={element.id} entry={element} />
          ))}
      </Section>
    </>
  );
}
