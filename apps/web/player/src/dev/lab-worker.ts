import { loadGame } from '@game/kernel';
import { serveLab } from '@game/ui-lab/worker';
import { entryOf, fetchSite } from '../game.ts';
import { anyEngine } from './engines.ts';

// It must listen before it waits for anything, so the page gives the game's ID as the worker's name.
const entry = fetchSite(new URL('..', location.href).href).then((site) => entryOf(site, anyEngine));

serveLab([{ id: self.name, load: async (packs) => loadGame(await entry, packs) }]);
