/** Starts the minimap. The bundle of this file becomes part of a story's JavaScript. */

import { type Api, createApi, createProgressApi, type ProgressApi } from "./api";
import { attempt } from "./boundary";
import type { Options, StoredMap, Themes, WorldData } from "./data";
import { addDock } from "./dock";
import { holdAgainstOlderScripts, isSuperseded } from "./editions";
import { defineElement, TAG } from "./element";
import { connectToStory } from "./formats";
import { Playthrough } from "./playthrough";
import { Recorder } from "./recorder";
import { readStoryData } from "./story-data";
import { type LabelPatterns, setLabelPatterns } from "./travel/labels";
import { setPhrases } from "./words";
import { createWorld } from "./world";

// `_twine/minimap.py` defines these constants in a function that encloses the bundle.
declare const edition: number;
declare const maps: { maps: StoredMap[] };
declare const worldData: WorldData;
declare const buildOptions: Options;
declare const themes: Themes;
declare const phrases: Record<string, string>;
declare const labelPatterns: LabelPatterns[];
declare const style: string;
declare const pageStyle: string;

declare global {
  interface Window {
    asciimap: Api & ProgressApi;
  }
}

function start(): void {
  if (isSuperseded(edition)) return;
  setPhrases(phrases);
  setLabelPatterns(labelPatterns);
  const data = readStoryData();
  const story = attempt(() => new Playthrough(connectToStory(), data));
  const world = createWorld(maps.maps, worldData, data.passages);
  // A game on a grid needs its walls, even in a story that the map cannot follow.
  window.asciimap = { ...createApi(world, story), ...createProgressApi(world, story) };
  if (!story) return;
  defineElement(
    { world, story, recorder: new Recorder(world, story), options: buildOptions },
    style,
    themes,
  );
  const dock = document.createElement(TAG);
  if (buildOptions.dock) addDock(dock, buildOptions.dock, pageStyle);
  holdAgainstOlderScripts(window.asciimap, dock);
}

attempt(start);
