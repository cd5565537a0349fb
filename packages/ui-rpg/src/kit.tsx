import type { RpgGame, Saga } from '@game/rpg-engine';
import { EmbeddedGame, type EmbeddedGameProps, type GameKit } from '@game/ui';
import type { ReactElement } from 'react';
import { RpgDriver } from './driver/driver.ts';
import { NewGameDialog } from './run/NewGameDialog.tsx';
import { RunScene } from './run/RunScene.tsx';
import { Portrait } from './text/Portrait.tsx';
import { Term, TermTip } from './text/Tips.tsx';

/** What single parts need. It leaves the other screens out of a page that has only parts. */
export const PARTS_KIT: GameKit<Saga> = {
  driver: (game, source, options) => new RpgDriver(game as RpgGame, source, options),
  Term,
  Tip: TermTip,
};

/** The screens of any game on the RPG engine. */
export function rpgKit(): GameKit<Saga> {
  return {
    ...PARTS_KIT,
    Scene: RunScene,
    modes: ['skirmish'],
    Start: NewGameDialog,
    startsAtOnce: true,
    // A campaign is tens of hours, too much to lose to one press.
    needsBackup: ({ hero }) => hero.level > 1,
    progress: ({ hero }) => [{ en: 'level {n}', zh: '{n}级' }, { n: hero.level }],
    keys: {
      en: 'Keys: Enter follows the first lead. In battle A attacks, D defends, 1–9 use skills, T changes target and R starts auto-battle. M opens the map, Q quests, I equipment, K skills, C the codex, B the breakthrough and L the log; U undoes.',
      zh: '按键：回车执行第一条建议。战斗中 A 攻击、D 防御、1–9 使用技能、T 切换目标、R 自动战斗。M 地图、Q 任务、I 装备、K 技能、C 图鉴、B 突破、L 记录；U 撤销。',
    },
    Picture: ({ definition }) => <Portrait entry={definition} />,
    // The usual Chinese name is the codex's.
    compendiumName: { en: 'Compendium', zh: '百科' },
  };
}

/** A whole game on the RPG engine, with its saves, history and replays. */
export function RpgScreen({ game, ...rest }: EmbeddedGameProps): ReactElement {
  return <EmbeddedGame game={{ ...game, screens: async () => rpgKit() }} {...rest} />;
}
