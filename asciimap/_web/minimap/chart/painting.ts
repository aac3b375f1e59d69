/** Shows the route and the endings found on the picture that `_twine/chart_picture.py` drew. */

import type { Way } from "../data";
import { isDrawn, isUntried, type Knowledge } from "../fog";
import { endsOf } from "../world";
import { currentRoute, foundEndings, isArrow } from "./chart";

export function paintChart(
  badges: SVGElement[],
  ways: { element: SVGElement; subject: Way }[],
  knowledge: Knowledge,
): void {
  const { world } = knowledge;
  const route = currentRoute(knowledge);
  for (const { element, subject: way } of ways.filter(({ subject }) => isArrow(world, subject))) {
    element.classList.toggle("taken", route.has(way));
    element.classList.toggle("untried", isUntried(knowledge, way));
    endsOf(world, way).forEach((area, end) => {
      element.classList.toggle(`knows-${end}`, isDrawn(knowledge, area));
    });
    // Arrows share lines, so the route must lie on top.
    if (route.has(way)) element.parentNode?.append(element);
  }
  const endings = foundEndings(knowledge);
  for (const badge of badges) {
    badge.classList.toggle("hidden", !endings.has(badge.dataset.ending ?? ""));
  }
}
