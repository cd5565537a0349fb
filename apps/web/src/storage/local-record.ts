import { isRecord, type StoredFormat } from '@game/kernel';

/** One object in local storage, whose fields are written apart, so that other tabs' and releases' stay. */
export class LocalRecord {
  constructor(
    private readonly key: string,
    private readonly format: StoredFormat,
  ) {}

  /** Whatever was stored, so the reader checks each field. */
  read(): Record<string, unknown> {
    try {
      return this.stored();
    } catch {
      return {};
    }
  }

  /** Tells whether it was stored: not if storage is full or blocked, or holds a later release's. */
  write(changes: object): boolean {
    try {
      const record = { ...this.stored(), ...changes, format: this.format.version };
      localStorage.setItem(this.key, JSON.stringify(record));
      return true;
    } catch {
      return false;
    }
  }

  private stored(): Record<string, unknown> {
    let parsed: unknown;
    try {
      parsed = JSON.parse(localStorage.getItem(this.key) ?? '{}');
    } catch {
      return {};
    }
    const { data } = this.format.upgrade(parsed);
    return isRecord(data) ? data : {};
  }
}
