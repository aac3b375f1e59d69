/**
 * Notes the moves that the story's history will not show: those of the variable of `player at`,
 * and those to a passage that is shown without being recorded.
 */

import type { Moment } from "./journey";
import type { Playthrough } from "./playthrough";
import { type Address, findPlayer, locate, type Player } from "./presence";
import { stopsAlong } from "./stops";
import type { Visit } from "./whereabouts";
import { type Area, areaName, type World } from "./world";

interface Review {
  trail: readonly Visit[];
  /** Where the variable then put the player. */
  address: Address | undefined;
}

export class OffTrailRecorder {
  private last: Review | undefined;

  constructor(
    private readonly world: World,
    private readonly story: Playthrough,
  ) {}

  review(moment: Moment): void {
    const { trail } = moment;
    const player = findPlayer(this.world, moment);
    const before = this.last && continues(trail, this.last.trail) ? this.last : undefined;
    this.last = { trail, address: player?.address };
    const visit = trail.at(-1);
    if (!visit) return;
    if (player) {
      this.followVariable(moment, player, before);
    } else if (this.world.whereabouts.has(visit.passage)) {
      if (visit.isUnrecorded) this.noteLastStop(moment);
    } else if (before?.address) {
      // Like a passage on no map, a variable that names nothing leaves the player where they were.
      this.noteAt(trail, before.address);
    }
  }

  private followVariable(moment: Moment, player: Player, before: Review | undefined): void {
    const { trail } = moment;
    const passage = trail.at(-1)?.passage ?? "";
    if (player.area.whereabouts.some((each) => each.passage === passage)) {
      this.noteAt(trail, undefined);
      return;
    }
    // A link may set the variable a moment before it leaves, so only an arrival is overruled.
    const isArrival = before?.trail.length !== trail.length;
    if (isArrival && this.world.whereabouts.has(passage)) this.noteAt(trail, player.address);
    this.noteMove(moment, player, before?.address);
  }

  private noteAt(trail: readonly Visit[], wasAt: Address | undefined): void {
    this.story.notes.set(trail.slice(0, -1), trail.at(-1)?.passage ?? "", { wasAt });
  }

  private noteMove({ moves }: Moment, { area, address }: Player, from: Address | undefined): void {
    const areaOf = (each: Address): Area | undefined => locate(this.world, ...each)?.area;
    // Where a room has a passage, the trail tells whether the player walked there.
    const isWalk = from && areaOf(from) !== area && area.whereabouts.length === 0;
    if (isWalk) this.story.notes.addMove([address, from]);
    else if (moves.every(([to]) => areaOf(to) !== area)) this.story.notes.addMove([address]);
  }

  private noteLastStop(moment: Moment): void {
    const stops = stopsAlong(this.world, moment);
    const [start, end] = [stops.at(-2), stops.at(-1)];
    if (!end) return;
    const to = addressOf(end.area);
    this.story.notes.addMove(start && end.passed.length > 0 ? [to, addressOf(start.area)] : [to]);
  }
}

function addressOf(area: Area): Address {
  return [areaName(area), area.map.index];
}

/** Whether a trail is an earlier one, or that and one more visit, as it is not after an undo. */
function continues(trail: readonly Visit[], earlier: readonly Visit[]): boolean {
  const isSame = earlier.every(({ passage }, index) => passage === trail[index]?.passage);
  return isSame && trail.length <= earlier.length + 1;
}
