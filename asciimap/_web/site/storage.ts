/** The stories that this browser keeps, and their earlier versions, in IndexedDB. */

import type { Draft } from "../editor/protocol";
import { Backup } from "../editor/session/backup";
import { IgnoredRules } from "../editor/session/ignored-rules";
import type { Build, StoredStory } from "./protocol";

export type BuildOptions = Pick<Build, "dock" | "theme" | "travel" | "language" | "pad">;

export interface StoryEntry extends StoredStory {
  identifier: string;
  options: BuildOptions;
  /** What the author last chose for a draft. */
  drafting?: Draft;
  /** The text of a format.js that the author has given. */
  format?: string;
}

export interface EarlierVersion {
  story: StoredStory;
  /** What replaced it, as in "dropping story.html". */
  before: string;
  /** When, in milliseconds since 1970. */
  time: number;
}

/** An object store. Each has a database to itself, so that no release has to upgrade one. */
interface Table {
  database: string;
  store: string;
}

const STORIES: Table = { database: "asciimap", store: "stories" };
const VERSIONS: Table = { database: "asciimap versions", store: "versions" };
const MOST_VERSIONS = 10;

export function listStories(): Promise<StoryEntry[]> {
  return transact(STORIES, "readonly", (store) => store.getAll() as IDBRequest<StoryEntry[]>);
}

export function findStory(identifier: string): Promise<StoryEntry | undefined> {
  return transact(STORIES, "readonly", (store) => store.get(identifier) as IDBRequest<StoryEntry>);
}

export async function storeStory(story: StoryEntry): Promise<void> {
  await transact(STORIES, "readwrite", (store) => store.put(story));
}

export async function forgetStory(identifier: string): Promise<void> {
  await transact(VERSIONS, "readwrite", (store) => store.delete(identifier));
  await transact(STORIES, "readwrite", (store) => store.delete(identifier));
  new Backup(() => identifier).clear();
  new IgnoredRules().set(identifier, []);
}

/** The latest first. */
export async function listVersions(identifier: string): Promise<EarlierVersion[]> {
  type Found = IDBRequest<{ versions: EarlierVersion[] } | undefined>;
  const found = await transact(VERSIONS, "readonly", (store) => store.get(identifier) as Found);
  return found?.versions ?? [];
}

export async function storeVersion(identifier: string, version: EarlierVersion): Promise<void> {
  const versions = [version, ...(await listVersions(identifier))].slice(0, MOST_VERSIONS);
  await transact(VERSIONS, "readwrite", (store) => store.put({ identifier, versions }));
}

async function transact<Result>(
  table: Table,
  mode: IDBTransactionMode,
  ask: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  const database = await openDatabase(table);
  return new Promise<Result>((resolve, reject) => {
    const transaction = database.transaction(table.store, mode);
    const request = ask(transaction.objectStore(table.store));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error ?? new Error("The storage failed."));
  }).finally(() => database.close());
}

function openDatabase(table: Table): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(table.database, 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore(table.store, { keyPath: "identifier" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("The storage is turned off."));
  });
}
