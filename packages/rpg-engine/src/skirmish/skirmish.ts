import type { Engine, Seed } from '@game/kernel';
import { field, type Field, type OutputOf, type Place, type Read } from '@game/kernel/engine';
import { ref, type Content } from '../content/definitions.ts';
import { level, MOST_ENEMIES, PLAIN_ENEMY } from '../content/fields.ts';
import { engineOf, type Saga } from '../saga/game.ts';
import type { Opponent } from '../saga/progress.ts';
import { gameFields, setupOf, type GameOptions } from '../saga/setup.ts';
import { prepareHero } from '../saga/starting-hero.ts';
import type { SagaState } from '../saga/state.ts';
import { CURRENT_RULES } from '../saga/versioned-rules.ts';
import { rollWeather } from '../world/sky.ts';

/** Fights in a row, without rest or reward. Winning them all wins; fleeing loses. */
export interface SkirmishOptions extends GameOptions {
  /**
   * One to three enemies in each: a name, or `{ enemy, level }`, or `{ type, level }` for any of that
   * type in the level's realm. A named one has its own level by default, and the others the hero's.
   * `{ floor }` is the guardian of that floor of the tower.
   */
  readonly fights: readonly (readonly (string | Partial<Opponent>)[])[];
  /** Drawn by chance if left out. */
  readonly weather?: string;
  readonly timeOfDay?: string;
  readonly season?: string;
  /** Whether victories pay gold, experience and loot after all. */
  readonly spoils?: boolean;
}

const enemy = ref('enemies');
const opponentFields = {
  enemy: field.optional(enemy),
  type: field.optional(field.string()),
  floor: field.optional(level),
  level: field.optional(level),
};
const opponent: Field<Partial<Read<typeof opponentFields>>> = field.shortOrLong(
  field.map(enemy, (named) => ({ enemy: named })),
  field.object(opponentFields),
);

export function fightsField(
  min: number,
): Field<readonly (readonly OutputOf<typeof opponent>[])[], readonly (readonly unknown[])[]> {
  return field.list(field.list(opponent, { min: 1, max: MOST_ENEMIES }), { min, max: 1000 });
}

export const skirmishFields = {
  ...gameFields,
  fights: fightsField(1),
  weather: field.optional(ref('weathers')),
  timeOfDay: field.optional(ref('timesOfDay')),
  season: field.optional(ref('seasons')),
  spoils: field.optional(field.boolean()),
};

export function prepareSkirmish(
  content: Content,
  read: Read<typeof skirmishFields>,
  place: Place,
  versioned = CURRENT_RULES,
): (seed: Seed) => SagaState {
  const setup = setupOf(content, read, place, versioned);
  const { rules, maxLevel } = setup.layout.balance;
  const makeState = prepareHero(setup, read, place.at('hero'));
  const fights = read.fights.map((fight, index) =>
    fight.map((each, seat): Opponent => {
      const at = place.at('fights', index, seat);
      if (each.floor !== undefined) {
        if ((each.enemy ?? each.type ?? each.level) !== undefined)
          at.refuse('A floor has a guardian and a level of its own.', 'Give "floor" alone.');
        return { floor: each.floor, level: Math.min(each.floor, maxLevel) };
      }
      const own = field
        .int({ max: maxLevel })
        .read(each.level ?? each.enemy?.level ?? read.hero.level, at.at('level'));
      if (each.enemy && each.type !== undefined)
        at.refuse('A named enemy has a type of its own.', 'Remove "type".');
      if (each.enemy) return { enemy: each.enemy.id, level: own };
      const types = field.oneOf(Object.keys(rules.enemyTypes));
      return { type: types.read(each.type ?? PLAIN_ENEMY, at.at('type')), level: own };
    }),
  );
  return (seed) => {
    const state = makeState(seed);
    const { timesOfDay, seasons } = content;
    const random = state.random('weather');
    const season = seasons.all.indexOf(read.season ?? random.pick(seasons.all));
    const hour = timesOfDay.all.indexOf(read.timeOfDay ?? random.pick(timesOfDay.all));
    state.progress.time = season * rules.campaign.daysPerSeason * timesOfDay.all.length + hour;
    if (read.weather) state.progress.weather = read.weather.id;
    else rollWeather(state);
    state.progress.fights = fights;
    if (read.spoils) state.progress.paysSpoils = true;
    if (read.detailed) state.progress.details = { realms: [] };
    return state;
  };
}

export function skirmishEngine(content: Content): Engine<Saga, SkirmishOptions> {
  const written = field.object(skirmishFields);
  return engineOf<SkirmishOptions>(content, 'skirmish', (given, versioned) =>
    content.read(
      field.map(written, (read, place) => prepareSkirmish(content, read, place, versioned)),
      given,
    ),
  );
}
