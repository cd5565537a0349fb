import { plainText } from '@game/kernel';
import { describeSkill, type CharacterDefinition } from '@game/realtime-defense';
import { animate, Picture, useKeys, useLanguage, useT } from '@game/ui';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { useContent, useDriver, useDriverState, useWatcher } from '../driver/context.ts';
import { m } from '../messages/index.ts';

/** Not the digits, which pick a bonus in a level-up that can open at any moment. */
const KEYS = [...'qwerty'];

type Skill = NonNullable<CharacterDefinition['skill']>;

export function useCharacter(): CharacterDefinition | undefined {
  const id = useDriverState(({ view }) => view.character);
  return useContent().characters.find(id ?? '');
}

function LaneButton({
  lane,
  skill,
  help,
}: {
  lane: number;
  skill: Skill;
  help: string;
}): ReactElement {
  const t = useT();
  const driver = useDriver();
  const wait = useDriverState(({ view }) => Math.ceil(view.skillReadyIn ?? 0));
  const flash = useRef<HTMLSpanElement>(null);
  const key = KEYS[lane];
  const use = (): void => void (wait === 0 && driver.act({ type: 'useSkill', lane }));
  useKeys((pressed) => pressed === key && !driver.watching && !driver.isTurning && use());
  useWatcher({
    events: (events) =>
      events.some((event) => event.type === 'skillUsed' && event.lane === lane) &&
      animate(flash.current, { opacity: [1, 0.8, 0], scale: ['0 1', '1 1', '1 0.4'] }, 450),
  });
  return (
    <div className="skill-lane">
      <span ref={flash} className="skill-flash" />
      <button
        type="button"
        aria-label={t(m.skillBar.use, { name: t(skill.name), lane: lane + 1 })}
        aria-keyshortcuts={key}
        aria-disabled={wait > 0}
        title={help}
        disabled={driver.watching}
        onClick={use}
      >
        {wait > 0 ? wait : <Picture art={skill.art} icon={skill.icon ?? '💥'} />}
        {key && <kbd>{key}</kbd>}
      </button>
    </div>
  );
}

/** At the far end of each lane, a button that aims the character's skill at it. */
export function SkillBar(): ReactNode {
  const [t, language, character] = [useT(), useLanguage(), useCharacter()];
  const lanes = useDriverState(({ view }) => (view.phase === 'wave' ? view.build.rows : 0));
  const skill = character?.skill;
  if (!skill || lanes === 0) return null;
  const lines = describeSkill(character, language).map(({ text }) => plainText(text));
  return (
    <div role="group" aria-label={t(skill.name)} className="skill-bar">
      {Array.from({ length: lanes }, (_, lane) => (
        <LaneButton key={lane} lane={lane} skill={skill} help={lines.join('\n')} />
      ))}
    </div>
  );
}
