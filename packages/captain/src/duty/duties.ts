import { bearingTo, distanceBetween, isWithin, nearestOnOutline, specOf } from "@line-astern/rules";
import type { Edge, Polygon, Ship, ShipSighting, Spot } from "@line-astern/rules";
import { distanceToHazard } from "../reckoning/clearance.ts";
import { endOf } from "../reckoning/forecast.ts";
import { type Hull, spotFrom } from "../reckoning/hull.ts";
import type { Lookout } from "../reckoning/lookout.ts";
import { leastBy, ramp, sum } from "../reckoning/maths.ts";
import { strideOf, turnsToEngage, turnsToHead, turnsToReach, turnsToShapeCourse } from "../reckoning/passage.ts";
import { isOpenWater, routeTo } from "../reckoning/pilot.ts";
import type { Duty } from "./duty.ts";

/** Between centres, in millimetres. */
const FIGHTING_RANGE = 100;
/** She is out of danger at this many times the range of ball. */
const SAFE_RANGES = 2;
/** The water between ships in line, and how far inside a place she lies before she anchors. */
const INTERVAL = 70;
const SWINGING_ROOM = 40;
/** She steers for where a distant enemy will be in at most this many turns. */
const MOST_LEAD = 3;

/** What a turn lost in closing costs, in broadsides. */
const URGENCY = { attack: 0.35, biding: 0.28, boarding: 0.8 };

type TurnsToGo = Duty["turnsToGo"];

export function attack(lookout: Lookout, ship: Ship, target: ShipSighting, boarding: boolean): Duty {
  const { setup, wind } = lookout.outlook;
  const course = lookout.expect(target);
  const turnsAway = (distanceBetween(ship, target) - lookout.rules.shot.ball.range) / strideOf(specOf(setup, ship.id));
  const lead = (Math.max(0, Math.min(MOST_LEAD, turnsAway)) / 2) * distanceBetween(target, endOf(course, 0));
  const range = Math.min(FIGHTING_RANGE, lookout.rules.shot.ball.range);
  const direct: TurnsToGo = (hull, turn) => {
    const mark = spotFrom(endOf(course, turn), target.heading, lead);
    return boarding ? turnsToReach(wind, hull, mark) : turnsToEngage(wind, hull, mark, range);
  };
  // A tactician bides his time with an enemy close at hand, when neither has anywhere else to be.
  const bides = lookout.doctrine.tactician && turnsAway < 2 && setup.sides.every(({ aim }) => aim.kind === "defeat");
  const urgency = bides ? URGENCY.biding : URGENCY.attack;
  const turnsToGo = piloted(lookout, ship, target, direct, boarding ? 0 : range);
  return {
    kind: boarding ? "board" : "attack",
    other: target,
    urgency: boarding ? URGENCY.boarding : urgency,
    turnsToGo,
  };
}

/** `place` is 1 for the next astern of the leader, 2 for the one after. */
export function follow(lookout: Lookout, ship: Ship, leader: ShipSighting, place: number): Duty {
  const { setup, wind } = lookout.outlook;
  const course = lookout.expect(leader);
  const astern = place * (specOf(setup, ship.id).length + INTERVAL);
  const direct: TurnsToGo = (hull, turn) => {
    const ahead = endOf(course, turn);
    const station = spotFrom(ahead, ahead.heading, -astern);
    const off = distanceBetween(hull, station) / strideOf(hull.spec);
    const far = ramp(off, 1, 3);
    return far * turnsToReach(wind, hull, station) + (1 - far) * (off + turnsToHead(wind, hull, ahead.heading));
  };
  return { kind: "follow", other: leader, urgency: 0.8, turnsToGo: piloted(lookout, ship, leader, direct, astern) };
}

export function hold(lookout: Lookout, ship: Ship, area: Polygon): Duty {
  const { wind } = lookout.outlook;
  const heart = heartOf(lookout, ship, area);
  const direct: TurnsToGo = (hull) => turnsToReach(wind, hull, heart) / 2 + (isWithin(hull, area) ? 0 : 1);
  const anchors = isWithin(ship, area) && nearestOnOutline(ship, area).distance > SWINGING_ROOM;
  const turnsToGo = isWithin(ship, area) ? direct : piloted(lookout, ship, heart, direct, 0);
  return { kind: "hold", anchors, urgency: 0.9, turnsToGo };
}

export function escape(lookout: Lookout, ship: Ship, exit: Edge): Duty {
  const { setup, wind } = lookout.outlook;
  const gate = gateOf(lookout, ship, exit);
  const beyond = spotFrom(gate, BEARINGS[exit], 3 * strideOf(specOf(setup, ship.id)));
  const turnsToGo = piloted(lookout, ship, gate, (hull) => turnsToReach(wind, hull, beyond), 0);
  return { kind: "escape", exit, urgency: 1.2, turnsToGo };
}

/** She opens the range until she is out of danger, and then keeps to the table's middle as far as she can. */
export function breakOff(lookout: Lookout, ship: Ship): Duty {
  const { wind } = lookout.outlook;
  const enemies = lookout.enemiesOf(ship);
  const safeRange = SAFE_RANGES * lookout.rules.shot.ball.range;
  const turnsToGo: TurnsToGo = (hull) => {
    const nearest = leastBy(enemies, (enemy) => distanceBetween(hull, enemy));
    const stride = strideOf(hull.spec);
    const tooNear = nearest ? Math.max(0, safeRange - distanceBetween(hull, nearest)) : 0;
    const turning = nearest ? turnsToShapeCourse(wind, hull, bearingTo(nearest, hull)) * ramp(tooNear, 0, stride) : 0;
    return (tooNear + distanceBetween(hull, { x: 0, y: 0 }) / 5) / stride + turning;
  };
  return { kind: "break-off", urgency: 1.2, turnsToGo };
}

/** `direct` if there is open water to within `short` of the goal; otherwise the way round. */
export function piloted(lookout: Lookout, ship: Ship, goal: Spot, direct: TurnsToGo, short: number): TurnsToGo {
  const { setup, wind } = lookout.outlook;
  const spec = specOf(setup, ship.id);
  const stop = spotFrom(goal, bearingTo(goal, ship), Math.min(short, distanceBetween(ship, goal)));
  if (spec.type === "battery" || isOpenWater(setup, spec, ship, stop)) return direct;
  const route = routeTo(setup, spec, goal);
  return (hull: Hull, turn) => {
    const { mark, beyond } = route(hull);
    return beyond <= short ? direct(hull, turn) : turnsToReach(wind, hull, mark) + beyond / strideOf(hull.spec);
  };
}

/** The middle of a place; or, where that is ashore or outside it, the roomiest spot toward one of its corners. */
function heartOf({ outlook: { setup } }: Lookout, ship: Ship, area: Polygon): Spot {
  const spec = specOf(setup, ship.id);
  const middle = { x: sum(area.map(([x]) => x)) / area.length, y: sum(area.map(([, y]) => y)) / area.length };
  const towardCorners = area.map(([x, y]) => ({ x: (middle.x + 2 * x) / 3, y: (middle.y + 2 * y) / 3 }));
  const inside = [middle, ...towardCorners].filter((spot) => isWithin(spot, area));
  return leastBy(inside, (spot) => -distanceToHazard(setup, spec, spot, FIGHTING_RANGE)) ?? middle;
}

const BEARINGS: Record<Edge, number> = { north: 0, east: 90, south: 180, west: 270 };

/** The nearest spot on an edge that is well clear of land and of the corners. */
function gateOf({ outlook: { setup } }: Lookout, ship: Ship, exit: Edge): Spot {
  const { width, height } = setup.table;
  const [across, along] = exit === "north" || exit === "south" ? [height, width] : [width, height];
  const middle = spotFrom({ x: 0, y: 0 }, BEARINGS[exit], across / 2);
  const gates = Array.from({ length: 17 }, (_, step) =>
    spotFrom(middle, BEARINGS[exit] + 90, ((step - 8) * along) / 20),
  );
  const spec = specOf(setup, ship.id);
  const clear = gates.filter((gate) => distanceToHazard(setup, spec, gate, FIGHTING_RANGE) === FIGHTING_RANGE);
  return leastBy(clear, (gate) => distanceBetween(ship, gate)) ?? middle;
}
