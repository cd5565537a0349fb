import { InputError } from '@game/kernel';

export function refuse(message: string, fix?: string, file?: string): never {
  throw new InputError('invalid', [{ file, message, fix }]);
}
