/** The full-screen map in words: the rooms that the player knows, with their exits. */

import { contained } from "../boundary";
import { describeRoom } from "../descriptions";
import { isDrawn, type Knowledge, shownName } from "../fog";
import { button, create } from "../view/dom";
import { say } from "../words";
import type { Area } from "../world";

/** What travels to a room, or null if nothing does. */
export type TravelAction = (area: Area) => (() => void) | null;

/**
 * A list item for each room, by name, since the legend's order could hint at the plot.
 * Choosing one calls `pointOut`, and offers to go there if the player may.
 */
export function roomItems(
  knowledge: Knowledge,
  pointOut: (area: Area) => void,
  travelAction: TravelAction,
): HTMLElement[] {
  // Planning a trip is a search, so only the chosen room gets this button.
  const go = create("button", "go", say("go"));
  const rooms = knowledge.map.roomAreas.filter((a) => a.room?.middle && isDrawn(knowledge, a));
  const items = rooms.map((area) => {
    function choose(): void {
      pointOut(area);
      go.onclick = contained(() => travelAction(area)?.());
      go.hidden = !travelAction(area);
      item.append(go);
    }
    const choice = button("choice", create("b", "", shownName(knowledge, area)), choose);
    choice.append(" ", create("span", "", describeRoom(knowledge, area)));
    // A press gives the focus too, but a button that appeared then could be under its release.
    choice.addEventListener(
      "focus",
      contained(() => {
        if (choice.matches(":focus-visible")) choose();
      }),
    );
    const item = create("li", area === knowledge.currentArea ? "current" : "", choice);
    return item;
  });
  return items.sort((one, other) => one.textContent.localeCompare(other.textContent));
}
