import type { Environment } from '@game/balance';
import type { Term } from '../content/definitions.ts';
import type { HitEvent } from '../saga/events.ts';
import type { SagaState } from '../saga/state.ts';
import { placeLevel } from './levels.ts';

interface Sky {
  /** From 1. */
  readonly day: number;
  readonly weather: Term;
  readonly timeOfDay: Term;
  readonly season: Term;
}

export function skyOf({ content, progress, balance }: SagaState): Sky {
  const times = content.timesOfDay.all;
  const seasons = content.seasons.all;
  const days = Math.floor(progress.time / times.length);
  return {
    day: days + 1,
    weather: content.weathers.get(progress.weather),
    timeOfDay: times[progress.time % times.length] as Term,
    season: seasons[
      Math.floor(days / balance.rules.campaign.daysPerSeason) % seasons.length
    ] as Term,
  };
}

export function environmentOf(state: SagaState): Environment {
  const { weather, timeOfDay, season } = skyOf(state);
  return { weather: weather.key, timeOfDay: timeOfDay.key, season: season.key };
}

export function influencesOn(state: SagaState, element: Term): HitEvent['environment'] {
  const sky = skyOf(state);
  return (['weather', 'timeOfDay', 'season'] as const).flatMap((part) => {
    const { section, id, key } = sky[part];
    const percent = state.balance.rules.environment[part][key]?.[element.key];
    return percent ? [{ source: { section, id }, percent }] : [];
  });
}

export function setWeather(state: SagaState, { id }: Term): void {
  if (state.progress.weather === id) return;
  state.progress.weather = id;
  state.emit?.({ type: 'weatherChanged', weather: id });
}

export function rollWeather(state: SagaState): void {
  const { place } = state.progress;
  const area = place.at === 'area' ? state.content.areas.get(place.id) : undefined;
  const region = state.layout.regionOf(placeLevel(state));
  const [weather] = state
    .random('weather')
    .weighted(area?.weathers ?? region.definition.weathers, ([, weight]) => weight);
  setWeather(state, weather);
}

export function passTime(state: SagaState): void {
  state.progress.time++;
  if (state.random('weather').next() < state.balance.rules.campaign.weatherChange)
    rollWeather(state);
}

/** Until the next day begins. */
export function sleep(state: SagaState): void {
  const { progress } = state;
  const dayLength = state.content.timesOfDay.all.length;
  progress.time += dayLength - (progress.time % dayLength);
  rollWeather(state);
}
