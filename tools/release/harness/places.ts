import { resolve } from 'node:path';
import { Shell } from './shell.ts';

export const checkout = new Shell(resolve(import.meta.dirname, '../../..'));

/** Where Verdaccio, publint and arethetypeswrong are installed. */
export const tools = checkout.cd('tools/release');
