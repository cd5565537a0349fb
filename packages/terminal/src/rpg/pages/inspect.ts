// Pages that explain the fighters and the world around them.
import { badgeText, type Text } from '@game/kernel';
import {
  featuresOf,
  describeBadge,
  GLOSSARY,
  type Entry,
  type FighterView,
  type WorldView,
} from '@game/rpg-engine';
import { m } from '../../messages/index.ts';
import { dotted, indented, type Paragraph } from '../../output/layout.ts';
import { enemyName, intentOf, livingEnemies } from '../board.ts';
import type { Page, Scene } from '../scene.ts';
import { checkLine, goalLine } from './journal.ts';

function explained(scene: Scene, entry: Entry, note = ''): Paragraph {
  const { t, colors } = scene;
  const rules = scene.rules(entry) || t(m.rpg.noEffect);
  return ['  ', colors.cyan(t(entry.name)) + note + t(m.common.colon) + rules];
}

function fighterLines(scene: Scene, fighter: FighterView): Paragraph[] {
  const { t, colors, content, view } = scene;
  const element = content.elements.get(fighter.element);
  const name = fighter.slot > 0 ? enemyName(scene, fighter) : t(m.common.you);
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
      weakTo.length > 0 && t(m.rpg.weakTo, { list: weakTo.join('/') }),
    ),
    ['  ', dotted(...numbers, view.world && `${scene.keyword('luck')}\u00a0${view.world.luck}`)],
    !!intent && ['  » ', intent],
    ...fighter.passives
      .flatMap((id) => content.passives.find(id) ?? [])
      .map((passive) => explained(scene, passive)),
    ...fighter.statuses.map(({ id, stacks, rounds }) => {
      const note =
        (stacks > 1 ? ` ×${stacks}` : '') + (rounds ? t(m.rpg.roundsLeft, { rounds }) : '');
      return explained(scene, content.statuses.get(id), note);
    }),
    ...(fighter.badges ?? []).map((badge): Paragraph => [
      '  ',
      dotted(
        colors.cyan(badgeText(badge, content, scene.language)),
        scene.words(describeBadge, badge),
      ),
    ]),
  ];
}

export function inspectPage(scene: Scene): Page {
  const { t, colors, view } = scene;
  const terms = (['maxHp', 'maxMp', 'defense', 'speed', 'luck', 'streak', 'stones'] as const).map(
    (id) => colors.dim(dotted(scene.keyword(id), t(GLOSSARY[id].meaning))),
  );
  const lines = [...livingEnemies(scene), ...(view.battle?.allies ?? []), view.hero].flatMap(
    (each) => fighterLines(scene, each),
  );
  return { text: view.battle ? lines : [...lines, '', ...indented(terms)] };
}

function checklist(scene: Scene, { breakthrough }: WorldView): Paragraph[] {
  const { t, content } = scene;
  const next = content.realms.find(breakthrough.into ?? '');
  const names: Readonly<Record<(typeof breakthrough.requirements)[number]['kind'], Text>> = {
    level: m.rpg.level,
    stones: GLOSSARY.stones.name,
    battles: m.rpg.winsInRealm,
    pill: next?.pill?.name ?? '',
  };
  const title = next
    ? t(m.rpg.breakthroughRealm, { name: t(next.name) })
    : t(m.rpg.theLastBreakthrough);
  const lines = [
    ...breakthrough.requirements
      .filter(({ need }) => need > 0)
      .map(({ kind, have, need }) => checkLine(scene, t(names[kind]), have, need)),
    ...breakthrough.trials.map((goal) => goalLine(scene, goal)),
    breakthrough.ready && t(m.rpg.readyPressN),
  ];
  return [
    scene.colors.bold(featuresOf(scene.game).basic ? t(m.rpg.basic.goal) : title),
    ...indented(lines),
  ];
}

export function realmPage(scene: Scene): Page {
  const { t, colors, content, view } = scene;
  const { sky, world } = view;
  const realm = content.realms.get(view.realm);
  const twist = t(m.rpg.twist, { name: t(realm.name) });
  return {
    text: [
      ...(world ? checklist(scene, world) : []),
      realm.twists.length > 0 && colors.bold(twist),
      ...realm.twists.map(({ passive, heldBy }) =>
        explained(scene, passive, t(m.rpg.holders[heldBy])),
      ),
      scene.heading(m.rpg.theSky),
      explained(scene, content.weathers.get(sky.weather)),
      explained(scene, content.timesOfDay.get(sky.timeOfDay)),
      explained(scene, content.seasons.get(sky.season)),
      scene.heading(m.rpg.elements),
      ...content.elements.all.map((each) => !!scene.rules(each) && explained(scene, each)),
    ],
  };
}
