import { serveLab } from '@game/ui-lab/worker';
import dice from './module.ts';

serveLab([dice]);
