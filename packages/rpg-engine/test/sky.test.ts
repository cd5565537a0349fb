import { expect, it } from 'vitest';
import { damage, fight, realm, run, skill, type Staging } from './stage.ts';

it('weather, time of day and season add up for the element', () => {
  const pack = { skills: [skill('flame', [damage(1)], { element: 'fire' })] };
  const play = fight({ pack, weather: 'rain', timeOfDay: 'noon', season: 'winter' }).cast('flame');
  expect(play.hitsBy(0)).toEqual([85]);
  expect(play.told('hit')[0]!.environment.map(({ percent }) => percent)).toEqual([-15, 10, -10]);
  expect(play.hitsBy(1)).toEqual([10]);
});

it('exploring passes time, and days make seasons', () => {
  const play = run({ rules: { campaign: { daysPerSeason: 2 } } }).go('reef');
  expect(play.win().view.sky).toMatchObject({ day: 1, timeOfDay: 't:noon', season: 't:spring' });
  expect(play.win(3).view.sky).toMatchObject({
    day: 3,
    timeOfDay: 't:morning',
    season: 't:winter',
  });
  expect(play.win(4).view.sky.season).toBe('t:spring');
});

it('a rest lasts until the next day begins', () => {
  const play = run().go('reef').win().go('town').act({ type: 'rest' });
  expect(play.view.sky).toMatchObject({ day: 2, timeOfDay: 't:morning' });
});

it.each([
  ['wood', 't:rain'],
  ['glade', 't:cloudy'],
  ['reef', 't:cloudy'],
  ['cave', 't:cloudy'],
])("the weather in %s is its own, or else its realm's", (place, weather) => {
  const pack: Staging['pack'] = {
    realms: [realm('land', { weathers: { rain: 1 } })],
    areas: [{ id: 'glade', name: 'glade', level: 4, enemies: ['wolf'], weathers: { cloudy: 1 } }],
    dungeons: [{ id: 'cave', name: 'cave', level: 1, rooms: [['crab']], rewards: [] }],
  };
  const play = run({ pack, hero: { level: 4 }, rules: { campaign: { weatherChange: 1 } } });
  expect(play.go(place).explore().view.sky.weather).toBe(weather);
});
