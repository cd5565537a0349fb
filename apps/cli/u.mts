import { hashData } from '@game/kernel';
import { readFileSync } from 'fs';
console.log(
  hashData(JSON.parse(readFileSync('packages/catalog/released/enemies-1.0.0.json', 'utf8'))),
);
