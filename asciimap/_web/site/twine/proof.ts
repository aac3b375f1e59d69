/** The script of the window that Twine opens for Build, Proof. */

import { isStoryFormat } from "../playable";
import { type OfferedStory, offerStory } from "./handover";

const button = document.getElementById("open") as HTMLButtonElement;
const page = new URL(button.value);

async function readStory(): Promise<OfferedStory> {
  const data = document.querySelector("tw-storydata") as HTMLElement;
  const format = await readFormat(data).catch(() => undefined);
  return { title: data.getAttribute("name") ?? "", storyData: data.outerHTML, format };
}

/** Twine in a browser serves its own formats beside itself, and the page needs one to play. */
async function readFormat(data: HTMLElement): Promise<string | undefined> {
  if (location.protocol === "file:") return undefined;
  const folder = `${data.getAttribute("format")}-${data.getAttribute("format-version")}`;
  const response = await fetch(
    `story-formats/${encodeURIComponent(folder.toLowerCase())}/format.js`,
  );
  const text = await response.text();
  return isStoryFormat(text) ? text : undefined;
}

const story = readStory();
const offer = (): boolean => offerStory(page, story, () => window.close());
button.addEventListener("click", offer);
offer(); // It needs no click if the author has allowed pop-ups.
