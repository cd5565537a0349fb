import { isFile } from '@game/kernel';
import { GLOSSARY, type EnemyDefinition } from '@game/rpg-engine';
import { Picture, RulesText, Segmented, useT } from '@game/ui';
import { useState, type ReactElement } from 'react';
import { useFeatures, useGame, useDriverState, type WorldProps } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { elementColor, Portrait, tinted } from '../text/Portrait.tsx';

function Page({ enemy, luck }: { enemy: EnemyDefinition; luck: number }): ReactElement {
  const t = useT();
  const { content, balance } = useGame();
  const grade = useDriverState((state) => state.view.codex[enemy.id]);
  const level = t(m.common.lvN, { n: enemy.level });
  if (grade === undefined) {
    return (
      <li className="rpg-row text-muted">
        <Picture
          art={enemy.art}
          icon="❔"
          paint="var(--color-edge)"
          className={isFile(enemy.art) ? 'text-6xl opacity-60 brightness-0' : 'text-6xl'}
        />
        {t(m.codex.notYetMet)} · {level}
      </li>
    );
  }
  const term = ({
    section,
    id,
    name,
  }:
    | EnemyDefinition['passives'][number]
    | EnemyDefinition['loot'][number]['item']
    | EnemyDefinition['skills'][number]['skill']
    | EnemyDefinition['element']): ReactElement => (
    <RulesText text={[{ text: t(name), term: { section, id } }]} interactive />
  );
  return (
    <li className="rpg-row items-start!" style={tinted(elementColor(content, enemy.element.id))}>
      <Portrait entry={enemy} className="text-6xl" />
      <div className="min-w-0 flex-1 space-y-1">
        <p>
          <b className="text-base">{t(enemy.name)}</b>{' '}
          <span className="text-muted">
            {level} · {t(balance.rules.enemyTypes[enemy.type]?.name ?? enemy.type)} ·{' '}
            {term(enemy.element)}
          </span>
        </p>
        <p className="text-muted italic">{t(enemy.description ?? '')}</p>
        <p className="flex flex-wrap gap-x-3">
          {[...enemy.passives, ...new Set(enemy.skills.map(({ skill }) => skill))].map((entry) => (
            <span key={entry.section + entry.id}>{term(entry)}</span>
          ))}
        </p>
        <p className="flex flex-wrap gap-x-3 text-xs text-muted">
          {balance
            .lootOdds(enemy.loot, { luck, type: enemy.type })
            .map(({ item, chance }, index) => (
              <span key={index}>
                {term(item)} {Math.round(100 * chance)}%
              </span>
            ))}
        </p>
      </div>
      <b
        role="img"
        aria-label={t(m.codex.bestGrade, { grade: grade ?? '–' })}
        className="rpg-seal animate-none! font-display text-2xl text-accent"
      >
        {grade ?? '–'}
      </b>
    </li>
  );
}

export function Codex({ world }: WorldProps): ReactElement {
  const t = useT();
  const { content, balance } = useGame();
  const level = useDriverState((state) => state.view.hero.level);
  const [realm, setRealm] = useState(balance.realmOf(level).id);
  const { firstLevel, lastLevel } = balance.realm(realm);
  const { basic } = useFeatures();
  const { luck, share } = world.codexBonus;
  return (
    <>
      <p className="text-sm text-muted">
        {t(basic ? m.goal.codex : GLOSSARY.codex.meaning)}{' '}
        <b className="text-good">{t(m.codex.bonuses, { luck, n: Math.round(100 * share) })}</b>
      </p>
      {balance.realms.length > 1 && (
        <Segmented
          label={t(m.codex.realm)}
          value={realm}
          options={balance.realms
            .filter((each) => each.firstLevel <= level)
            .map(({ id, name }) => [id, t(name)])}
          onChange={setRealm}
        />
      )}
      <ul className="grid gap-2 text-sm md:grid-cols-2">
        {content.enemies.all
          .filter((enemy) => enemy.level >= firstLevel && enemy.level <= lastLevel)
          .sort((a, b) => a.level - b.level)
          .map((enemy) => (
            <Page key={enemy.id} enemy={enemy} luck={world.luck} />
          ))}
      </ul>
    </>
  );
}
