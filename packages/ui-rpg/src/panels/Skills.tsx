import { GLOSSARY } from '@game/rpg-engine';
import { useT } from '@game/ui';
import type { ReactElement } from 'react';
import { ActionButton } from '../hud/ActionButton.tsx';
import { useGame, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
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
    const cooldown = skill.cooldown > 0 ? t(m.skills.cooldownN, { n: skill.cooldown }) : '';
    return (
      <EntryRow key={id} entry={skill} note={cost + cooldown}>
        {world && (
          <ActionButton action={{ type, skill: id }} className="button shrink-0 px-2">
            {t(type === 'prepare' ? m.skills.prepare : m.skills.putAway)}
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
        title={m.skills.prepared}
        note={`${prepared.length}/${balance.rules.campaign.skillSlots}`}
        empty={m.skills.none}
      >
        {prepared.map((id) => row(id, 'shelve'))}
      </Section>
      <Section columns title={m.skills.alsoKnown}>
        {world?.knownSkills
          .filter((id) => !prepared.includes(id))
          .toReversed()
          .map((id) => row(id, 'prepare'))}
      </Section>
      <Section columns title={m.common.potions}>
        {!world && potions.map((item) => <EntryRow key={item.id} entry={item} />)}
      </Section>
      <Section columns title={t(m.skills.atLevelN, { n: coming?.level ?? 0 })}>
        {world && coming && <EntryRow entry={coming} />}
      </Section>
      <Section columns title={m.skills.elements}>
        {content.elements.all
          .filter(({ key }) => key in balance.rules.elements)
          .map((element) => (
            <EntryRow key={element.id} entry={element} />
          ))}
      </Section>
    </>
  );
}
