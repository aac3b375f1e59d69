/**
 * The copy of unsaved work in the browser's storage, which all tabs on a project share.
 *
 * The unsaved files are Python's, and the same for every tab, so they have one record.
 * Text that Python has not taken belongs to the tab that it was typed in, so each tab has its own.
 */

import { Store, TabRecords } from "../../shared/storage";
import type { Fields, UnsavedFile } from "../protocol";
import { Watched } from "../watched";
import type { Typed } from "./typing";

/** What had been typed in the side panel, and not entered, when a tab was closed or reloaded. */
export interface UnfinishedForm {
  map: string;
  /** The entry that was selected. Null for the floor's own form. */
  entry: { line: number; fields: Fields } | null;
  /** By the label of the field. */
  texts: Record<string, string>;
}

export class Backup {
  /** Whether some work is not stored, because the storage is full or turned off. */
  readonly hasFailed = new Watched(false);
  private readonly store = new Store((hasFailed) => this.hasFailed.set(hasFailed));
  readonly typed = new TabRecords<Typed>(this.store, () => `${this.filesKey} typed in `);
  readonly forms = new TabRecords<UnfinishedForm>(this.store, () => `${this.filesKey} form in `);

  /** `project` gives the identifier of the project that is open. */
  constructor(private readonly project: () => string) {}

  readFiles(): UnsavedFile[] {
    const record = this.store.read(this.filesKey) as { files?: unknown } | null;
    return Array.isArray(record?.files) ? (record.files as UnsavedFile[]) : [];
  }

  writeFiles(files: UnsavedFile[]): void {
    this.store.write(this.filesKey, files.length > 0 ? { files } : null);
  }

  /** Removes the records of all tabs. */
  clear(): void {
    this.writeFiles([]);
    this.typed.clear();
    this.forms.clear();
  }

  private get filesKey(): string {
    return `asciimap editor ${this.project()}`;
  }
}
