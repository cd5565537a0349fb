import type { Text } from '@game/kernel';
import { keysPage } from '../terminal/help-page.ts';
import type { Diary } from './diary.ts';
import { bagPage, skillsPage } from './pages/kit.ts';
import { inspectPage, realmPage } from './pages/inspect.ts';
import { journalPage } from './pages/journal.ts';
import { codexPage, hitsPage, logPage, statisticsPage } from './pages/records.ts';
import { travelPage } from './pages/travel.ts';
import type { Page, Scene } from './scene.ts';

interface Key {
  readonly about: Text;
  readonly page?: (scene: Scene, diary: Diary) => Page;
  /** Whether its page is closed during a battle. */
  readonly peaceful?: boolean;
}

/** The keys that are not a menu's, in the order that help lists them. */
export const KEYS: ReadonlyMap<string, Key> = new Map(
  Object.entries<Key>({
    n: {
      about: {
        en: 'Follow the lead; in battle, auto-play a round',
        zh: '按指引行动；战斗中自动打一回合',
      },
    },
    a: { about: { en: 'Auto-battle to the end, without potions', zh: '自动战斗至结束，不用丹药' } },
    t: { about: { en: 'Change target (also ← →)', zh: '切换目标（或 ← →）' } },
    i: {
      about: { en: 'Inspect stats, passives and statuses', zh: '查看属性、被动与状态' },
      page: inspectPage,
    },
    x: {
      about: { en: 'Open a hit into its seven steps', zh: '把一次伤害拆成七步' },
      page: hitsPage,
    },
    m: { about: { en: 'Map: travel', zh: '地图：出行' }, page: travelPage, peaceful: true },
    e: { about: { en: 'Equipment and bag', zh: '装备与背包' }, page: bagPage, peaceful: true },
    k: { about: { en: 'Skills', zh: '技能' }, page: skillsPage, peaceful: true },
    j: {
      about: { en: 'Journal: quests and bounties', zh: '任务与悬赏' },
      page: journalPage,
      peaceful: true,
    },
    r: {
      about: { en: 'Realm: breakthrough, twist and sky', zh: '境界：突破、法则与天象' },
      page: realmPage,
    },
    c: { about: { en: 'Codex', zh: '图鉴' }, page: codexPage },
    s: { about: { en: 'Statistics', zh: '统计' }, page: statisticsPage },
    h: { about: { en: 'History: the log', zh: '日志' }, page: logPage },
    b: { about: { en: 'Back (also Esc)', zh: '返回（或 Esc）' } },
    u: { about: { en: 'Undo', zh: '撤销' } },
    l: { about: { en: '中文', zh: 'English' } },
    q: { about: { en: 'Close the sitting and quit', zh: '结算并退出' } },
    '?': { about: { en: 'These keys', zh: '按键说明' }, page: helpPage },
  }),
);

function helpPage(scene: Scene): Page {
  return keysPage(scene, KEYS, {
    en: '▲ and ▼ mark damage that the elements raise or lower. The number in brackets after a status is its rounds left.',
    zh: '▲ 和 ▼ 表示属性克制使伤害提高或降低。状态后括号内的数字是剩余回合。',
  });
}

const HINTS = {
  page: { en: '↑↓ Enter:pick|b:back|u:undo', zh: '↑↓ 回车:选择|b:返回|u:撤销' },
  battle: {
    en: 'a:auto|i:inspect|x:explain hit|h:log|r:sky',
    zh: 'a:自动|i:详情|x:伤害分解|h:日志|r:天象',
  },
  world: {
    en: 'm:map|e:bag|j:quests|r:realm|k:skills|c:codex|u:undo',
    zh: 'm:地图|e:背包|j:任务|r:境界|k:技能|c:图鉴|u:撤销',
  },
};

/** The keys of most use now, the first the most. The way to help and out comes last, and always fits. */
export function hints({ t, view }: Scene, inPage: boolean, canAim: boolean): string[] {
  const own = t(HINTS[inPage ? 'page' : view.battle ? 'battle' : 'world']).split('|');
  const aim = canAim && !inPage ? [t({ en: 't:target', zh: 't:目标' })] : [];
  return [...aim, ...own, t({ en: '?:keys  q:quit', zh: '?:按键  q:退出' })];
}
