import { isRecord, type StoredFormat } from '@game/kernel';
import { site } from './site.ts';

type Fields = Record<string, unknown>;

/** One object in local storage, which every tab shares. Fields that a change leaves out stay, a later release's too. */
export class LocalRecord {
  /** What storage refused. It holds for this visit, and is tried again with the next change. */
  private unsaved: Fields = {};

  constructor(
    private readonly name: string,
    private readonly format: StoredFormat,
  ) {}

  private get key(): string {
    return `${site().storage}.${this.name}`;
  }

  /** Whatever was stored, so the reader checks each field. */
  read(): Fields {
    try {
      return { ...this.stored(), ...this.unsaved };
    } catch {
      return this.unsaved;
    }
  }

  /**
   * `change` is given the record as it is stored now, since another tab may have changed it. Tells
   * whether it was stored: not if storage is full or blocked, or holds a later release's.
   */
  update(change: (record: Fields) => object): boolean {
    this.unsaved = { ...this.unsaved, ...change(this.read()) };
    try {
      const record = { ...this.stored(), ...this.unsaved, format: this.format.version };
      localStorage.setItem(this.key, JSON.stringify(record));
      this.unsaved = {};
      return true;
    } catch {
      return false;
    }
  }

  onChangeElsewhere(listener: () => void): void {
    addEventListener('storage', ({ key }) => key === this.key && listener());
    // A page that comes back from the browser's history has heard nothing meanwhile.
    addEventListener('pageshow', ({ persisted }) => persisted && listener());
  }

  private stored(): Fields {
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
