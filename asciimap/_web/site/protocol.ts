/** What the page asks of `_site` in Python, and how it talks to the worker that Python runs in. */

/** The text of each of a story's files, by its name. */
export type Texts = Record<string, string>;

export interface StoryText {
  title: string;
  files: Texts;
  /** The maps that were typed in Twine, as last dropped. Earlier releases stored none. */
  twineMaps?: Record<string, string>;
}

export interface FoundStory {
  /** Null if the files do not say what story they are of. */
  identifier: string | null;
  title: string;
  files: Texts;
}

export interface BuildOptions {
  dock: string | null;
  theme: string;
  travel: string | null;
}

export interface Built {
  text: string;
  /** An archive and Twee still need a story format before they can be played. */
  kind: "html" | "archive" | "twee" | "js";
  warnings: string[];
}

/** What the author has said to the questions about a drop. */
export interface Answers {
  prefer?: "stored" | "dropped";
  takesForeignMaps?: boolean;
}

export type Question =
  | { type: "rival_maps"; stored: string[]; dropped: string[] }
  | { type: "foreign_maps"; files: string[] };

export interface Opened {
  type: "opened";
  notice: string | null;
}

/** The requests that replace the open story. Undo takes each of them back. */
export interface Replacements {
  replace_story: [{ story: StoryText }, Opened];
  remove_file: [{ name: string }, Opened];
  remove_floor: [{ name: string }, Opened];
}

/** Each request, with its reply. Any may be refused, as the editor's are. */
export interface Requests extends Replacements {
  /** The files' bytes are in base 64. */
  find_stories: [{ dropped: Record<string, string> }, { stories: FoundStory[] }];
  /** Nothing is opened until every question has its answer. */
  open_story: [
    { identifier: string; story: StoryText; dropped: FoundStory | null; answers: Answers },
    Opened | Question,
  ];
  /** `story` is null if the page knows its version. `edited` has the files that the editor changes. */
  read_story: [
    { knownVersion: number | null },
    { version: number; story: StoryText | null; edited: Texts },
  ];
  build: [BuildOptions & { product: "story" | "script" }, Built];
}

/** site.json, which `.ci/site` writes. */
export interface Manifest {
  /** The size of each file that Python needs before it starts, by its path. */
  runtime: Record<string, number>;
  /** The most that may be dropped at once. */
  maxBytes: number;
}

export interface ToWorker {
  from: "page" | "editor";
  request: string;
}

/** Replies come in the order of their requests. */
export type FromWorker =
  | { type: "progress"; fraction: number; stage: string }
  | { type: "ready" }
  | { type: "failed"; reason: string }
  | { type: "reply"; reply: string }
  | { type: "crash"; reason: string };
