/** The author's image, beneath the map. It is fetched once, and not with each edit's picture. */

import { createSvg } from "../elements";
import type { MapState } from "../protocol";
import type { Session } from "../session/session";

export class ImageLayer {
  readonly element = createSvg("g", { class: "author-image" });
  private readonly image = createSvg("image", { preserveAspectRatio: "none" });
  private readonly grid = createSvg("path", { class: "cell-lines" });
  private checksum: string | null = null;

  constructor(private readonly session: Session) {}

  async show(map: MapState | null): Promise<void> {
    const checksum = map?.image ?? null;
    if (map && checksum !== null) this.stretchOver(map);
    if (checksum === this.checksum) return;
    this.checksum = checksum;
    this.element.replaceChildren();
    if (!map || checksum === null) return;
    const reply = await this.session.ask("read_picture", { map: map.name });
    if (checksum !== this.checksum) return;
    if (reply?.url) {
      this.image.setAttribute("href", reply.url);
      this.element.append(this.image, this.grid);
    } else {
      this.checksum = null; // The next state asks again.
    }
  }

  private stretchOver({ width, height, cellSize }: MapState): void {
    const columns = Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`);
    const rows = Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`);
    this.grid.setAttribute("d", [...columns, ...rows].join(""));
    this.image.setAttribute("width", String(width));
    this.image.setAttribute("height", String(height));
    this.element.setAttribute("transform", `scale(${cellSize.join(" ")})`);
  }
}
