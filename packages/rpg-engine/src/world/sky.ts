import type { Term } from '../content/definitions.ts';
import type { SagaState } from '../saga/state.ts';
import { placeLevel } from './levels.ts';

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
