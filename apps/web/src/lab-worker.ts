import { GAMES } from '@game/catalog';
import { serveLab } from '@game/ui-lab/worker';

serveLab(Object.values(GAMES));
