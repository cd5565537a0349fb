import { expect, test } from 'vitest';
import calibrations from '../src/cards/calibrations.json';
import { stock } from './helpers.ts';

test('the stored calibrations are for these packs; `npm run calibrate` writes them', () => {
  const { packs, rulesVersion } = stock.engines.run;
  const hashes = packs.map(({ hash }) => hash).join(' ');
  expect(Object.keys(calibrations).sort()).toEqual(
    stock.content.characters.all
      .map(({ id }) => `${id} under rules ${rulesVersion} with ${hashes}`)
      .sort(),
  );
});
