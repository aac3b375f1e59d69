/** Entries of a legend, in words. */

import type { EntryState, MapState } from "../protocol";

export function titleOf({ fields: { kind = "entry" } }: EntryState): string {
  return kind === "name" ? "Other name" : kind.charAt(0).toUpperCase() + kind.slice(1);
}

/** What tells an entry from others of its kind, such as "Hall – Vault" for a door. */
export function detailOf({ fields, rooms }: EntryState, map: MapState | null): string {
  if (fields.text) return fields.text;
  if (fields.passages) return fields.passages.join(", ");
  if (fields.style) return fields.style;
  if (fields.language) return fields.language;
  if (fields.variable) return `at ${fields.variable}`;
  if (fields.kind === "stairs") return `to ${fields.to ?? ""}`;
  const names = rooms.flatMap((line) => map?.rooms.find((room) => room.line === line)?.name ?? []);
  return names.join(" – ") || (fields.place ?? "");
}

export function describeEntry(entry: EntryState, map: MapState | null): string {
  return `${titleOf(entry)} ${detailOf(entry, map)}`.trim();
}
