// The game as expressions see it.
import type { Text } from '@game/kernel';
import { NONE, type Model, type Name, type Type } from '@game/kernel/engine';
import { HERO, type Fighter } from '../battle/fighter.ts';
import { changeMp, takeHp } from '../battle/health.ts';
import { skyOf } from '../content/calendar.ts';
import { spend } from '../hero/currency.ts';
import { m } from '../messages/index.ts';
import type { SagaState } from '../saga/state.ts';
import type { Context } from './fighter.ts';
import { kinds } from './kinds.ts';
import { details, events, stats } from './topics.ts';

const { names: TEXT, causes: CAUSES } = m.model;

function name(
  type: Type,
  text: Text,
  doc: string,
  read: (state: SagaState, self: Fighter) => ReturnType<Name<Context>['read']>,
): Name<Context> {
  return { doc, type, text, read: ({ state, site }) => read(state, state.fighter(site.self)) };
}

function fighters(
  text: Text,
  doc: string,
  isOne: (each: Fighter, self: Fighter) => boolean,
): Name<Context> {
  return name('fighter[]', text, doc, (state, self) =>
    state.fighters.filter((each) => isOne(each, self)).map(({ slot }) => slot),
  );
}

/** In a `for`, the fighter whose event it is counts even at 0 HP, so that `for: foes` hears of a death. */
function standing(
  text: Text,
  doc: string,
  isOne: (each: Fighter, self: Fighter) => boolean,
): Name<Context> {
  return {
    doc,
    type: 'fighter[]',
    text,
    read({ state, site }) {
      const self = state.fighter(site.self);
      const about = site.scope?.$about;
      return state.fighters
        .filter((each) => (each.hp > 0 || each.slot === about) && isOne(each, self))
        .map(({ slot }) => slot);
    },
  };
}

const isDown = ({ fallen, gone }: Fighter): boolean => fallen && !gone;

export const model: Model<Context> = {
  actor: 'fighter',
  self: TEXT.self,
  kinds,
  names: {
    foes: standing(TEXT.foes, 'Those who stand on the other side.', (each, self) =>
      each.opposes(self),
    ),
    allies: standing(
      TEXT.allies,
      'The others who stand on this side. As a `target` on its own, the word includes `self`.',
      (each, self) => each !== self && !each.opposes(self),
    ),
    everyone: standing(TEXT.everyone, 'All who stand.', () => true),
    fallenFoes: fighters(
      TEXT.fallenFoes,
      'The fallen of the other side.',
      (each, self) => isDown(each) && each.opposes(self),
    ),
    fallenAllies: fighters(
      TEXT.fallenAllies,
      'The fallen of this side.',
      (each, self) => isDown(each) && !each.opposes(self),
    ),
    party: name(
      'ally[]',
      TEXT.party,
      'The allies who have been recruited.',
      ({ progress }) => progress.party ?? [],
    ),
    items: name('item[]', TEXT.items, 'What the hero carries, each kind once.', ({ progress }) =>
      Object.keys(progress.items).sort(),
    ),
    gold: name('number', TEXT.gold, "The hero's.", ({ progress }) => progress.gold),
    streak: name(
      'number',
      TEXT.streak,
      'Wins since the last rest.',
      ({ progress }) => progress.streak,
    ),
    inBattle: name(
      'test',
      TEXT.inBattle,
      'Whether a battle is under way.',
      ({ battle }) => battle !== undefined,
    ),
    element: {
      doc: 'Of the hit or the skill in question, and otherwise `none`.',
      type: 'element',
      text: TEXT.element,
      read: ({ state, site }) =>
        (state.content.elements.all[site.subject] ?? state.layout.plainElement).id,
    },
    weather: name('weather', TEXT.weather, 'The weather.', ({ progress }) => progress.weather),
    timeOfDay: name(
      'timeOfDay',
      TEXT.timeOfDay,
      'The time of day.',
      (state) => skyOf(state).timeOfDay.id,
    ),
    season: name('season', TEXT.season, 'The season.', (state) => skyOf(state).season.id),
  },
  details,
  events,
  stats,
  causes: {
    skills: ['skill', CAUSES.skill],
    items: ['item', CAUSES.item],
    statuses: ['status', CAUSES.status],
    passives: ['passive', CAUSES.passive],
    quests: ['quest', CAUSES.quest],
    dungeons: ['dungeon', CAUSES.dungeon],
    adventures: ['adventure', CAUSES.adventure],
  },
  resources: {
    hp: {
      text: m.model.fighter.hp,
      available: ({ state, site }) => state.fighter(site.self).hp - 1,
      pay: (amount, { state, site }) =>
        void takeHp(state, state.fighter(site.self), amount, state.fighter(site.self)),
    },
    // Only the hero pays these.
    mp: {
      text: m.model.fighter.mp,
      available: ({ state, site }) => (site.self === HERO ? state.progress.mp : Infinity),
      pay: (amount, { state, site }) => void (site.self === HERO && changeMp(state, -amount)),
    },
    gold: {
      text: m.glossary.terms.gold.name,
      available: ({ state, site }) => (site.self === HERO ? state.progress.gold : Infinity),
      pay: (amount, { state, site }) =>
        void (site.self === HERO && spend(state, amount, 'goldLost')),
    },
  },
  results: 'fighter',
  needsRuntime: ({ id }) => ['targeted', 'accuracy', 'evasion'].includes(id),
  target: ({ site }) => (site.other === NONE ? undefined : site.other),
  actors: ({ state }) => state.fighters.filter(({ fallen }) => !fallen).map(({ slot }) => slot),
  changed(change, { state }) {
    if (change.type !== 'variableChanged') return;
    const { key, variable, by, value } = change;
    state.emit?.({ type: 'variableChanged', who: key as number, variable, by, value });
  },
};
