// Pages that explain the fighters and the world around them.
import type { Text } from '@game/kernel';
import { GLOSSARY, type Entry, type FighterView, type WorldView } from '@game/rpg-engine';
import { dotted } from '../../terminal/layout.ts';
import { enemyName, intentOf, standing } from '../board.ts';
import type { Page, Scene } from '../scene.ts';
import { checkLine, goalLine } from './journal.ts';

type Lines = NonNullable<Page['text']>;

function explained(scene: Scene, entry: Entry, note = ''): readonly [string, string] {
  const rules = scene.rules(entry) || scene.t({ en: 'No effect.', zh: '无效果。' });
  return [
    '  ',
    `${scene.colors.cyan(scene.t(entry.name))}${note}${scene.t({ en: ': ', zh: '：' })}${rules}`,
  ];
}

function fighterLines(scene: Scene, fighter: FighterView): Lines {
  const { t, colors, content, view } = scene;
  const element = content.elements.get(fighter.element);
  const name = fighter.enemy ? enemyName(scene, fighter) : t({ en: 'You', zh: '你' });
  const numbers = (['attack', 'defense', 'speed'] as const).map(
    (stat) => `${scene.keyword(stat)}\u00a0${fighter[stat]}`,
  );
  const weakTo = content.elements.all
    .filter(({ key }) => scene.game.balance.elementMultiplier(key, element.key) > 1)
    .map((each) => t(each.name));
  const intent = intentOf(scene, fighter);
  return [
    dotted(
      colors.bold(name),
      scene.level(fighter.level),
      fighter.enemy && t(element.name),
      weakTo.length > 0 &&
        t({ en: 'weak to {list}', zh: '弱点：{list}' }, { list: weakTo.join('/') }),
    ),
    ['  ', dotted(...numbers, view.world && `${scene.keyword('luck')}\u00a0${view.world.luck}`)],
    ...(intent ? [['  » ', intent] as const] : []),
    ...fighter.passives.flatMap((id) => {
      const passive = content.passives.find(id);
      return passive ? [explained(scene, passive)] : [];
    }),
    ...fighter.statuses.map(({ id, stacks, rounds }) =>
      explained(
        scene,
        content.statuses.get(id),
        (stacks > 1 ? ` ×${stacks}` : '') +
          (rounds ? t({ en: ' ({rounds} left)', zh: '（剩{rounds}回合）' }, { rounds }) : ''),
      ),
    ),
  ];
}

export function inspectPage(scene: Scene): Page {
  const { t, colors, view } = scene;
  const terms = (['maxHp', 'maxMp', 'defense', 'speed', 'luck', 'streak', 'stones'] as const).map(
    (id) => ['  ', colors.dim(dotted(scene.keyword(id), t(GLOSSARY[id].meaning)))] as const,
  );
  return {
    text: [
      ...[...standing(scene), view.hero].flatMap((fighter) => fighterLines(scene, fighter)),
      ...(view.battle ? [] : ['', ...terms]),
    ],
  };
}

function checklist(scene: Scene, { breakthrough }: WorldView): Lines {
  const { t, content } = scene;
  const next = content.realms.find(breakthrough.into ?? '');
  const names: Readonly<Record<(typeof breakthrough.requirements)[number]['kind'], Text>> = {
    level: { en: 'Level', zh: '等级' },
    stones: GLOSSARY.stones.name,
    battles: { en: 'Wins in this realm', zh: '本境界胜场' },
    pill: next?.pill?.name ?? '',
  };
  const title = next
    ? t({ en: 'Breakthrough to the {name} realm', zh: '突破至{name}境' }, { name: t(next.name) })
    : t({ en: 'The last breakthrough', zh: '最后的突破' });
  const lines = [
    ...breakthrough.requirements.map(({ kind, have, need }) =>
      checkLine(scene, t(names[kind]), have, need),
    ),
    ...breakthrough.trials.map((goal) => goalLine(scene, goal)),
    ...(breakthrough.ready ? [t({ en: 'Ready: press n.', zh: '万事俱备：按 n 突破。' })] : []),
  ];
  return [scene.colors.bold(title), ...lines.map((line) => ['  ', line] as const)];
}

const HOLDERS = {
  hero: { en: ' (you)', zh: '（你）' },
  enemies: { en: ' (enemies)', zh: '（敌人）' },
  everyone: { en: ' (everyone)', zh: '（所有人）' },
};

export function realmPage(scene: Scene): Page {
  const { t, colors, content, view } = scene;
  const { sky, world } = view;
  const realm = content.realms.get(view.realm);
  const twist = t(
    { en: 'The twist of the {name} realm', zh: '{name}境的法则' },
    { name: t(realm.name) },
  );
  return {
    text: [
      ...(world ? checklist(scene, world) : []),
      ...(realm.twists.length > 0 ? [colors.bold(twist)] : []),
      ...realm.twists.map(({ passive, heldBy }) => explained(scene, passive, t(HOLDERS[heldBy]))),
      scene.heading({ en: 'The sky', zh: '天象' }),
      explained(scene, content.weathers.get(sky.weather)),
      explained(scene, content.timesOfDay.get(sky.timeOfDay)),
      explained(scene, content.seasons.get(sky.season)),
      scene.heading({ en: 'Elements', zh: '属性克制' }),
      ...content.elements.all.flatMap((each) =>
        scene.rules(each) ? [explained(scene, each)] : [],
      ),
    ],
  };
}
