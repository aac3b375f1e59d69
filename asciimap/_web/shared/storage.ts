/** Work that is kept in the browser's storage, which all tabs share. */

/** A browser that forbids storage throws at any use of it, and a full one throws at a write. */
export class Store {
  private readonly failedKeys = new Set<string>();

  /** After each write, `report` is told whether some work is now not stored. */
  constructor(private readonly report: (hasFailed: boolean) => void) {}

  readText(key: string): string | null {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /** Null removes the record. */
  writeText(key: string, text: string | null): void {
    this.failedKeys.delete(key);
    try {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
    } catch {
      if (text !== null) this.failedKeys.add(key);
    }
    this.report(this.failedKeys.size > 0);
  }

  /** A record that is not JSON counts as none. */
  read(key: string): unknown {
    try {
      return JSON.parse(this.readText(key) ?? "null");
    } catch {
      return null;
    }
  }

  write(key: string, record: object | null): void {
    this.writeText(key, record && JSON.stringify(record));
  }

  keys(): string[] {
    try {
      return Object.keys(localStorage);
    } catch {
      return [];
    }
  }
}

/** Work that belongs to one tab. Each tab has a record of its own, so none overwrites another's. */
export class TabRecords<Work extends object> {
  private readonly tab = Math.random().toString(36).slice(2);

  /** `prefix` gives the start of each record's key. */
  constructor(
    private readonly store: Store,
    private readonly prefix: () => string,
  ) {}

  write(work: Work | null): void {
    this.store.write(this.prefix() + this.tab, work);
  }

  /** The other tabs that have a record. Any of them may have been closed since. */
  otherTabs(): string[] {
    const prefix = this.prefix();
    const keys = this.store.keys().filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length)).filter((tab) => tab !== this.tab);
  }

  /** Removes the record of another tab, and gives it. */
  take(tab: string): Work | null {
    const work = this.store.read(this.prefix() + tab) as Work | null;
    this.store.write(this.prefix() + tab, null);
    return work;
  }

  /** Removes the records of all tabs. */
  clear(): void {
    for (const tab of [this.tab, ...this.otherTabs()]) this.take(tab);
  }

  /**
   * Stores what `current` gives whenever the page is closed, reloaded or left.
   * A tab that is open has no record, so no other tab takes the work from under it.
   */
  writeOnLeaving(current: () => Work | null, signal?: AbortSignal): void {
    addEventListener("pagehide", () => this.write(current()), { signal });
    addEventListener("pageshow", () => this.write(null), { signal });
  }

  /** Takes what one tab stored on leaving, if any did. */
  takeLeft(): Work | null {
    const [tab] = this.otherTabs();
    return tab === undefined ? null : this.take(tab);
  }
}
