/** Makes a built story playable. Twee and archives hold no story format, so one is added. */

import { createElement } from "../shared/dom";
import type { Built } from "./protocol";

interface Story {
  name: string;
  format: string;
  formatVersion: string;
  IFID: string;
}

interface StoryFormat {
  name: string;
  version: string;
  source: string;
}

/** extwee.js defines it. */
declare const Extwee: {
  parseTwee(text: string): Story;
  parseStoryFormat(text: string): StoryFormat;
  compileTwine2HTML(story: Story, format: StoryFormat): string;
  generateIFID(): string;
};

export interface Playable {
  /** Null if the story's format is not at hand. */
  html: string | null;
  /** What the author should know about the format. */
  remark: string | null;
}

export function isStoryFormat(text: string): boolean {
  return text.trimStart().startsWith("window.storyFormat(");
}

/** Without a format of the author's, it tries the SugarCube that the samples use. */
export async function makePlayable(built: Built, ownFormat?: string): Promise<Playable> {
  if (built.kind === "html") return { html: built.text, remark: null };
  const story = built.kind === "twee" ? Extwee.parseTwee(built.text) : describeArchived(built.text);
  const format = Extwee.parseStoryFormat(ownFormat ?? (await (await fetch("sugarcube.js")).text()));
  const wanted = `${story.format || "your story format"} ${story.formatVersion}`.trim();
  const remedy = `Give the format.js of ${wanted}, drop a page published from Twine, or paste the script into Twine and play it there.`;
  if (story.format === "" ? !ownFormat : !canPlay(format, story)) {
    return { html: null, remark: `These files hold no story format to play them. ${remedy}` };
  }
  story.IFID ||= Extwee.generateIFID();
  const isOlder = format.version.localeCompare(story.formatVersion, "en", { numeric: true }) < 0;
  return {
    html:
      built.kind === "twee"
        ? Extwee.compileTwine2HTML(story, format)
        : publishArchived(built.text, story.name, format),
    remark: isOlder ? `This plays with ${format.name} ${format.version}. ${remedy}` : null,
  };
}

function canPlay(format: StoryFormat, story: Story): boolean {
  const isSameSeries = parseInt(format.version) === parseInt(story.formatVersion || format.version);
  return isSameSeries && format.name.toLowerCase() === story.format.toLowerCase();
}

function describeArchived(text: string): Story {
  const data = new DOMParser().parseFromString(text, "text/html").querySelector("tw-storydata");
  const attribute = (name: string): string => data?.getAttribute(name) ?? "";
  return {
    name: attribute("name"),
    format: attribute("format"),
    formatVersion: attribute("format-version"),
    IFID: attribute("ifid"),
  };
}

/** As Twine does it. Extwee's reader for browsers would lose the story's JavaScript. */
function publishArchived(data: string, name: string, format: StoryFormat): string {
  const title = createElement("title", {}, name).innerHTML;
  return format.source.replace(/{{STORY_(NAME|DATA)}}/g, (_, part) =>
    part === "NAME" ? title : data,
  );
}
