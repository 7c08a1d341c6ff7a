import {
  ALL_ARCS,
  ARCS,
  carronadeFactor,
  crewLost,
  gaugeFactor,
  gunsIn,
  hullLost,
  RADIANS,
  rulesOf,
} from "@line-astern/rules";
import type { Arc, RuleValues, Setup, ShipSighting, ShipSpec, Shot } from "@line-astern/rules";
import { gapBetween, type Hull, type Station } from "./hull.ts";
import { ramp, sum } from "./maths.ts";

/** By how many millimetres a guess at where two ships will lie may be out, this turn and later; and where both moves are given. */
export const DOUBT = { now: 20, later: 45, paired: 6, pairedLater: 20 };
/** The same for the edge of the weather gauge, as a cosine. */
const GAUGE_DOUBT = 0.08;

/** `turn` is 0 for the turn being planned. */
export function doubtIn(turn: number): number {
  return turn === 0 ? DOUBT.now : DOUBT.later;
}

/** A shot that may be in the guns, with what each counter of it is worth beside ball. */
export interface Load {
  shot: Shot;
  range: number;
  worth: number;
  /** What a counter is worth besides, for the rigging that it cuts. */
  aloft: number;
  /** The counters after which she has no more rigging to lose. */
  enough: number;
}

const armed = new WeakMap<ShipSpec, Arc[]>();

export function armedArcs(spec: ShipSpec): readonly Arc[] {
  let arcs = armed.get(spec);
  if (!arcs) armed.set(spec, (arcs = (spec.guns.stern ? ALL_ARCS : ARCS).filter((arc) => gunsIn(spec, arc) > 0)));
  return arcs;
}

/** The counters of her heaviest arc at middle range: the unit in which a captain values everything. */
export function firepowerOf({ guns }: ShipSpec): number {
  return Math.max(1, guns.port, guns.starboard, guns.bow);
}

/** G3: the share of her fire that her damage leaves her. */
export function conditionOf({ weakening }: RuleValues, spec: ShipSpec, ship: ShipSighting): number {
  return 1 - weakening.hull * hullLost(spec, ship) - weakening.crew * crewLost(spec, ship);
}

/** The share of her hull that can still take a hit. */
export function enduranceOf(spec: ShipSpec, { hull }: ShipSighting): number {
  return Math.max(0.1, 1 - sum(hull) / (spec.boxes * spec.burden));
}

/** A cheap likeness of G1 to G3 and G9 to G11, with every limit blurred. It knows nothing of what lies between. */
export class Gunnery {
  readonly rules: RuleValues;
  readonly ball: readonly Load[];
  readonly #windward: { east: number; north: number };
  readonly #gauge: number;
  readonly #gaugeFactor: number;
  readonly #arcs: Record<"broadside" | "bow" | "battery" | "rake", { sin: number; cos: number }>;

  constructor(setup: Setup, wind: number) {
    const rules = rulesOf(setup);
    const angle = (degrees: number): { sin: number; cos: number } => ({
      sin: Math.sin(degrees * RADIANS),
      cos: Math.cos(degrees * RADIANS),
    });
    const { broadside, bow, battery } = rules.arcs;
    this.rules = rules;
    this.#gaugeFactor = gaugeFactor(setup);
    this.ball = [{ shot: "ball", range: rules.shot.ball.range, worth: rules.shot.ball.weight, aloft: 0, enough: 0 }];
    this.#windward = { east: angle(wind).sin, north: angle(wind).cos };
    this.#gauge = angle(rules.gauge.angle).cos;
    this.#arcs = {
      broadside: angle(broadside),
      bow: angle(bow),
      battery: angle(battery),
      rake: angle(rules.rake.angle),
    };
  }

  /** The counters of ball that an arc's fire is worth with the best of these loads.  */
  weigh(from: Hull, arc: Arc, loads: readonly Load[], at: Hull, doubt: number): number {
    if (loads.length === 0) return 0;
    const dx = at.x - from.x;
    const dy = at.y - from.y;
    const distance = Math.sqrt(dx * dx + dy * dy) || 1;
    let longest = 0;
    for (const load of loads) longest = Math.max(longest, load.range);
    if (distance > longest + doubt + (from.spec.length + at.spec.length) / 2) return 0;
    const inArc = ramp(this.#withinArc(from, arc, at, dx * from.north - dy * from.east), -doubt, doubt);
    if (inArc === 0) return 0;

    const gap = gapBetween(from, at);
    if (gap >= longest + doubt) return 0;
    const guns = gunsIn(from.spec, arc) * carronadeFactor(this.rules, from.spec, arc, gap);
    const gauge = 1 + (this.#gaugeFactor - 1) * this.gaugeOf(from, at);
    const counters = guns * this.#band(gap, doubt) * this.rakeOf(from, at, doubt) * gauge * at.exposure;
    let best = 0;
    for (const { range, worth, aloft, enough } of loads) {
      const harm = worth * counters + aloft * Math.min(counters, enough);
      best = Math.max(best, harm * ramp(gap, range + doubt, range - doubt));
    }
    return best * inArc;
  }

  /** G10: from 0 to 1, how surely she has the weather gauge. */
  gaugeOf(from: Hull, at: Hull): number {
    if (!this.rules.gauge.on || from.spec.type !== "sail") return 0;
    const dx = from.x - at.x;
    const dy = from.y - at.y;
    const upwind = this.toWindward(from, at) / (Math.sqrt(dx * dx + dy * dy) || 1);
    return ramp(upwind, this.#gauge - GAUGE_DOUBT, this.#gauge + GAUGE_DOUBT);
  }

  /** How many millimetres she lies to windward of the other. */
  toWindward(from: Hull, at: Hull): number {
    return (from.x - at.x) * this.#windward.east + (from.y - at.y) * this.#windward.north;
  }

  /** G3: what raking multiplies her fire by. */
  rakeOf(from: Hull, at: Hull, doubt: number = DOUBT.now): number {
    if (at.spec.type === "battery" || at.spec.type === "iceberg") return 1;
    const dx = from.x - at.x;
    const dy = from.y - at.y;
    const ahead = dx * at.east + dy * at.north;
    const { sin, cos } = this.#arcs.rake;
    const within = Math.abs(ahead) * sin - Math.abs(dx * at.north - dy * at.east) * cos;
    return 1 + ramp(within, -doubt, doubt) * ((ahead > 0 ? this.rules.rake.bow : this.rules.rake.stern) - 1);
  }

  /** How far inside the arc, in millimetres, the best-placed of the target's points lies. */
  #withinArc({ spec, keel }: Hull, arc: Arc, at: Hull, toStarboard: number): number {
    if (spec.type === "battery") return withinEnd(keel[0], 1, this.#arcs.battery, at);
    if (arc === "bow") return withinEnd(keel[1], 1, this.#arcs.bow, at);
    if (arc === "stern") return withinEnd(keel[2], -1, this.#arcs.bow, at);
    if (toStarboard > 0 !== (arc === "starboard")) return -Infinity;
    const { sin, cos } = this.#arcs.broadside;
    let best = -Infinity;
    for (const { x, y, east, north } of keel) {
      for (const mark of at.keel) {
        const abeam = Math.abs((mark.x - x) * north - (mark.y - y) * east);
        const within = abeam * sin - Math.abs((mark.x - x) * east + (mark.y - y) * north) * cos;
        if (within > best) best = within;
      }
    }
    return best;
  }

  #band(gap: number, doubt: number): number {
    let factor = 0;
    let covered = 0;
    let last = 1;
    for (const { within, times } of this.rules.bands) {
      const share = ramp(gap, within + doubt, within - doubt);
      factor += times * (share - covered);
      if (share === 1) return factor;
      covered = share;
      last = times;
    }
    // The last band also holds beyond its limit (G2).
    return factor + (1 - covered) * last;
  }
}

function withinEnd(
  { x, y, east, north }: Station,
  facing: 1 | -1,
  arc: { sin: number; cos: number },
  at: Hull,
): number {
  let best = -Infinity;
  for (const mark of at.keel) {
    const ahead = facing * ((mark.x - x) * east + (mark.y - y) * north);
    best = Math.max(best, ahead * arc.sin - Math.abs((mark.x - x) * north - (mark.y - y) * east) * arc.cos);
  }
  return best;
}
