import { nameOf } from '@game/battle-engine';
import { Cutscene, Picture, useLanguage, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent, useDriver, useDriverState, useSkin } from '../driver/context.ts';
import type { RunCutscene } from '../driver/cutscenes.ts';
import { m } from '../messages/index.ts';
import { PLAIN_VICTORY } from '../skin.ts';
import { Emblem } from '../text/Emblem.tsx';

/** The hero beside what the run was for. It is one em tall. */
export function Triumph(): ReactElement {
  const { victory = PLAIN_VICTORY } = useSkin();
  const hero = useContent().characters.get(useDriverState((state) => state.view.character));
  return (
    <span className="flex items-end">
      <Emblem moving look={hero} className="z-1 -mr-[0.5em] text-[0.56em]" />
      <Picture
        moving
        art={victory.art}
        paint="linear-gradient(#fff3cf, #d99a2b)"
        className="text-[0.9em]"
      />
    </span>
  );
}

/** A boss's entrance or fall, or the end of a run that was won. */
export function RunCutscenes({ scene }: { scene: RunCutscene }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const driver = useDriver();
  const content = useContent();
  const { victory = PLAIN_VICTORY, epitaphs } = useSkin();
  const { act, character } = useDriverState((state) => state.view);
  const shared = { kind: scene.kind, onEnd: () => driver.endCutscene(scene) };
  if (scene.kind === 'finale')
    return (
      <Cutscene
        {...shared}
        label={nameOf(content.characters.get(character), language)}
        title={t(m.endPanel.victory)}
        lead={t(victory.text)}
        sound={victory.sound ?? 'victory'}
      >
        <Triumph />
      </Cutscene>
    );
  const boss = content.enemies.get(scene.boss);
  const enters = scene.kind === 'entrance';
  return (
    <Cutscene
      {...shared}
      label={enters ? nameOf(content.acts.get(act), language) : t(m.offersPanel.bossDefeated)}
      title={nameOf(boss, language)}
      lead={t((enters ? boss.description : epitaphs?.[boss.id]) ?? '')}
      color={boss.color}
      sound={enters ? (boss.sound ?? 'gong') : 'fall'}
    >
      <Emblem moving={enters} look={boss} />
    </Cutscene>
  );
}
