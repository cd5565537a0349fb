// Feeds one reader, and tells the test of each input before it begins on it.
import { parentPort, workerData } from 'node:worker_threads';
import { createRandom, InputError } from '@game/kernel';
import { READERS } from './readers.ts';

const { reader, inputs, folder } = workerData as { reader: string; inputs: number; folder: string };
const result = { accepted: 0, refused: 0, crashes: [] as string[] };

for (let input = 0; input < inputs; input++) {
  parentPort?.postMessage(input);
  try {
    await READERS[reader]?.(createRandom(input, reader), folder);
    result.accepted++;
  } catch (error) {
    if (error instanceof InputError) result.refused++;
    else
      result.crashes.push(`input ${input}: ${(error as Error).stack?.split('\n', 3).join('\n')}`);
  }
}
parentPort?.postMessage(result);
