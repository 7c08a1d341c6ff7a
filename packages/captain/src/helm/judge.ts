import { distanceBetween, distanceToLine, loadsAtOnce, pathLength, specOf } from "@line-astern/rules";
import type { Arc, Ship, ShipSpec, Shot } from "@line-astern/rules";
import type { Duty } from "../duty/duty.ts";
import { seaRoom } from "../reckoning/clearance.ts";
import { endOf, moveIn } from "../reckoning/forecast.ts";
import { armedArcs, doubtIn, enduranceOf, firepowerOf, type Load } from "../reckoning/gunnery.ts";
import { advanced, gapBetween, type Hull, mayBeWithin, nearestApproach } from "../reckoning/hull.ts";
import type { Contact, Lookout } from "../reckoning/lookout.ts";
import { ramp, sum } from "../reckoning/maths.ts";
import { type Move, pathOf, reachOf } from "../reckoning/moves.ts";
import { strideOf } from "../reckoning/passage.ts";

/** What things are worth, in her own broadsides. */
export const WORTH = {
  escape: 10,
  wreck: -20,
  foulFriend: -8,
  foulHulk: -3,
  /** Ending a move so near a friend, or so headed for her, that the next may leave no way to keep clear. */
  crowding: -2.5,
  foulEnemy: -0.8,
  boarding: 1,
  blast: -4,
  shore: -0.6,
  inIrons: -0.25,
  /** And besides that, being so with an enemy at hand. */
  inIronsUnderFire: -0.35,
  /** Going slower than she can beat, with somewhere to be. It outweighs a turn in irons, or she would never tack. */
  dawdling: -0.4,
  /** Being slow or cornered, besides the fire that it draws at once: neither is mended in a turn. */
  exposed: -0.06,
  /** With an enemy at hand, each whole share by which her way and her place add to the fire that she will draw. */
  exposureUnderFire: -0.4,
};
/** She is well to windward at this many millimetres. */
const WEATHERLY = 200;
/** Each turn further off counts for this much less. */
export const DISCOUNT = 0.45;
/** An enemy's guns cannot fire two turns running, so the lesser of two dangers counts for only this much. */
const SECOND_BROADSIDE = 0.3;
/** A shot at any ship but the one that she was told to engage counts for this much. */
const OTHER_TARGETS = 0.4;
/** How strongly a tactician's caution follows the hull that each ship has left. */
const THRIFT = 0.5;
/** She looks so many of her own lengths beyond a move for friends in her way. */
const ONWARD = 1.3;
/** A shot that another ship may block counts for this much. */
const MASKED = 0.3;
/** She likes this much water, in millimetres, between her and another ship, and between her and the shore. */
export const BERTH = { ship: 14, friend: 55, shore: 60 };

/** One ship's part in the turn: all that is needed to value her moves. */
export interface Situation {
  lookout: Lookout;
  ship: Ship;
  spec: ShipSpec;
  duty: Duty;
  contacts: Contact[];
  /** The only moves that she will make, if she has any such. */
  allows?: (move: Move) => boolean;
}

export function situationOf(lookout: Lookout, ship: Ship, duty: Duty): Situation {
  return { lookout, ship, spec: specOf(lookout.outlook.setup, ship.id), duty, contacts: lookout.contactsOf(ship) };
}

/** The value of one turn of a plan. */
export interface Appraisal {
  move: Move;
  /** How she lies to the wind and the shore. */
  seamanship: number;
  /** The risk of running foul, or of being near an explosion. */
  company: number;
  /** The fire that she would lie under. */
  danger: number;
  /** What each arc could fire: this turn with what is in it, and later with the best that he will load. */
  shots: Partial<Record<Arc, number>>;
}

/** `turn` is 0 for the turn being planned. */
export function judge(situation: Situation, move: Move, turn: number): Appraisal {
  if (move.after.escaped) return { move, seamanship: WORTH.escape, company: 0, danger: 0, shots: {} };
  const { spec, lookout } = situation;
  const shots: Appraisal["shots"] = {};
  for (const arc of armedArcs(spec)) shots[arc] = bestShot(situation, move.hull, arc, turn);
  const company =
    fouling(situation, move, turn) + (turn === 0 ? blast(situation, move.hull) + crowding(situation, move) : 0);
  const danger = lookout.doctrine.caution > 0 ? dangerAt(situation, move.hull, turn) : 0;
  return { move, seamanship: seamanship(situation, move), company, danger, shots };
}

/** The parts of a plan's value. */
export type Merits = Record<"seamanship" | "company" | "fire" | "danger" | "gauge" | "duty", number>;

export function meritsOf({ lookout, ship, spec, duty }: Situation, line: readonly Appraisal[]): Merits {
  const merits = { seamanship: 0, company: 0, fire: 0, danger: 0, gauge: 0, duty: 0 };
  let [weight, worst, dangers] = [1, 0, 0];
  for (const { seamanship, company, danger } of line) {
    merits.seamanship += weight * seamanship;
    merits.company += weight * company;
    dangers += weight * danger;
    worst = Math.max(worst, weight * danger);
    weight *= DISCOUNT;
  }
  merits.danger = -lookout.doctrine.caution * (worst + SECOND_BROADSIDE * (dangers - worst));
  for (const arc of armedArcs(spec)) merits.fire += Math.max(0, ...worthOfFiring(ship, arc, line));
  const last = line.at(-1)?.move;
  if (!last || last.after.escaped) return merits;
  merits.duty = -duty.urgency * duty.turnsToGo(last.hull, line.length - 1);
  if (lookout.rules.gauge.on && spec.type === "sail" && duty.kind === "attack" && duty.other) {
    const windward = lookout.gunnery.toWindward(last.hull, endOf(lookout.expect(duty.other), 0));
    merits.gauge = lookout.doctrine.gauge * Math.max(-1, Math.min(1, windward / WEATHERLY));
  }
  return merits;
}

/** The value of a plan of one or more turns: each turn's, her fire, and how near it leaves her to her duty. */
export function valueOf(situation: Situation, line: readonly Appraisal[]): number {
  const { seamanship, company, fire, danger, gauge, duty } = meritsOf(situation, line);
  return seamanship + company + fire + danger + gauge + duty;
}

/** What firing an arc in each turn of a plan is worth. Guns fire every other turn at best, so she must choose. */
export function worthOfFiring(ship: Ship, arc: Arc, line: readonly Appraisal[]): number[] {
  return line.map(({ shots }, turn) => (turn > 0 || ship.guns[arc]?.loaded ? (shots[arc] ?? 0) * DISCOUNT ** turn : 0));
}

/** In her own broadsides. */
export function expectedFire(
  { gunnery }: Lookout,
  hull: Hull,
  arc: Arc,
  loads: readonly Load[],
  at: Contact,
  turn: number,
): number {
  let counters = 0;
  for (const guess of at.guesses)
    counters += guess.chance * gunnery.weigh(hull, arc, loads, endOf(guess, turn), doubtIn(turn));
  return counters / firepowerOf(hull.spec);
}

/** What these shots are worth to her against one enemy. */
export function loadsOf({ lookout, duty }: Situation, at: Contact, shots: readonly Shot[]): readonly Load[] {
  return lookout.loadsFor(at.ship, duty.kind === "board", shots);
}

/** What an arc may fire at an enemy in a coming turn. */
export function loadsIn(situation: Situation, arc: Arc, at: Contact, turn: number): readonly Load[] {
  const { ship, lookout } = situation;
  const fixed = turn === 0 && !loadsAtOnce(lookout.rules, ship, arc);
  return loadsOf(situation, at, fixed ? ONLY[ship.guns[arc]?.shot ?? "ball"] : lookout.doctrine.shots);
}

export const ONLY: Record<Shot, readonly Shot[]> = {
  ball: ["ball"],
  chain: ["chain"],
  grape: ["grape"],
  double: ["double"],
};

function bestShot(situation: Situation, hull: Hull, arc: Arc, turn: number): number {
  const { lookout, contacts } = situation;
  let best = 0;
  for (const contact of contacts) {
    if (!contact.hostile) continue;
    const fire = expectedFire(lookout, hull, arc, loadsIn(situation, arc, contact, turn), contact, turn);
    if (fire * interestIn(situation, contact) > best)
      best = Math.max(best, fire * clearShare(situation, hull, contact, turn));
  }
  return best;
}

function interestIn({ duty }: Situation, { ship }: Contact): number {
  return duty.signalled && duty.other?.id !== ship.id ? OTHER_TARGETS : 1;
}

/** What a shot at an enemy counts for, seeing that another ship may lie across the line of fire (G1). */
export function clearShare(situation: Situation, hull: Hull, target: Contact, turn: number): number {
  const interest = interestIn(situation, target);
  const [guess] = target.guesses;
  if (!situation.lookout.doctrine.gunner || !guess) return interest;
  const mark = endOf(guess, turn);
  const masked = situation.contacts.some((contact) => {
    const [course] = contact.guesses;
    if (contact === target || !course) return false;
    const { x, y, spec } = endOf(course, turn);
    return distanceToLine(x, y, [hull.x, hull.y], [mark.x, mark.y]) < (spec.length + spec.beam) / 4;
  });
  return masked ? interest * MASKED : interest;
}

/**
 * What each counter of an enemy's fire costs her. A small ship that measured a great one's by her own would never
 * close. A tactician trades blows readily when he has more hull left, and warily when he has less.
 */
export function dreadOf({ lookout, ship, spec }: Situation, enemy: Contact): number {
  const theirs = specOf(lookout.outlook.setup, enemy.ship.id);
  const odds = lookout.doctrine.tactician ? enduranceOf(theirs, enemy.ship) / enduranceOf(spec, ship) : 1;
  return (enemy.condition * Math.min(2, odds) ** THRIFT) / Math.max(firepowerOf(spec), firepowerOf(theirs));
}

/** The worst enemy counts in full and the rest for less, as they have other ships to fire at. */
function dangerAt(situation: Situation, hull: Hull, turn: number): number {
  const { lookout, contacts } = situation;
  let worst = 0;
  let total = 0;
  for (const contact of contacts) {
    const { ship, hostile, guesses } = contact;
    if (!hostile) continue;
    let threat = 0;
    for (const guess of guesses) {
      const enemy = endOf(guess, turn);
      for (const arc of armedArcs(enemy.spec)) {
        if (turn === 0 && !ship.guns[arc]?.loaded) continue;
        const counters = lookout.gunnery.weigh(enemy, arc, contact.feared[arc] ?? [], hull, doubtIn(turn));
        threat += guess.chance * counters;
      }
    }
    if (threat > 0) threat *= dreadOf(situation, contact);
    worst = Math.max(worst, threat);
    total += threat;
  }
  return worst + (total - worst) / 3;
}

/** What a move costs any ship by itself, wherever others may be. */
export function handlingOf({ wreck, inIrons, hull }: Move): number {
  return wreck ? WORTH.wreck : WORTH.inIrons * inIrons + (hull.exposure > 1 ? WORTH.exposed : 0);
}

export function isEngaged({ lookout, ship, contacts }: Situation): boolean {
  const near = 1.5 * lookout.rules.shot.ball.range;
  return contacts.some((at) => at.hostile && at.ship.motion === "free" && distanceBetween(ship, at.ship) < near);
}

function isDawdling({ lookout, ship, spec, duty, contacts }: Situation, { order, track, inIrons }: Move): boolean {
  if (duty.kind === "hold") return false;
  if (track.segments.length === 0) return true;
  const byChoice = (order.pace ?? 1) < 1 || typeof order.run === "number" || order.steps !== undefined;
  if (!byChoice || inIrons > 0 || duty.kind === "follow" || duty.kind === "board") return false;
  if (pathLength(track.segments) >= (strideOf(spec) * spec.speeds.beating) / spec.speeds.reaching) return false;
  return contacts.every((other) => distanceBetween(ship, other.ship) > lookout.rules.shot.ball.range);
}

function seamanship(situation: Situation, move: Move): number {
  const { lookout, spec, duty } = situation;
  const { x, y, east, north } = move.hull;
  let value = handlingOf(move) + (isDawdling(situation, move) ? WORTH.dawdling : 0);
  if (lookout.doctrine.gunner && isEngaged(situation))
    value += WORTH.inIronsUnderFire * move.inIrons + WORTH.exposureUnderFire * (move.hull.exposure - 1);
  for (const ahead of [spec.length / 2, spec.length / 2 + strideOf(spec)]) {
    const spot = { x: x + east * ahead, y: y + north * ahead };
    value +=
      WORTH.shore * ramp(seaRoom(lookout.outlook.setup, spec, spot, BERTH.shore, duty.exit), BERTH.shore, -BERTH.shore);
  }
  return value;
}

/** From 0 to 1, how likely two moves are to meet. */
export function foulingOf(own: Move, other: Move): number {
  const reach = (reachOf(own.hull.spec, own.after) + reachOf(other.hull.spec, other.after)) / 2;
  if (!mayBeWithin(own.hull, other.hull, reach)) return 0;
  return ramp(nearestApproach(pathOf(own), pathOf(other), BERTH.ship), BERTH.ship, 0);
}

export function worthOfFouling({ ship, duty }: Situation, other: Contact): number {
  if (duty.kind === "board" && duty.other?.id === other.ship.id) return WORTH.boarding;
  if (other.ship.side === ship.side) return WORTH.foulFriend;
  return other.hostile ? WORTH.foulEnemy : WORTH.foulHulk;
}

function fouling(situation: Situation, move: Move, turn: number): number {
  let value = 0;
  for (const contact of situation.contacts) {
    // Where an enemy will be in two turns is too uncertain to steer clear of.
    if (turn > 0 && contact.leanings) continue;
    for (const guess of contact.guesses) {
      const risk = foulingOf(move, moveIn(guess, turn));
      if (risk > 0) value += worthOfFouling(situation, contact) * guess.chance * risk;
    }
  }
  return value;
}

function crowding({ ship, duty, contacts }: Situation, move: Move): number {
  if (duty.kind === "board") return 0;
  const onward = (each: Move): number => (each.track.segments.length > 0 ? ONWARD * each.hull.spec.length : 0);
  let nearness = 0;
  for (const { ship: other, guesses } of contacts) {
    const theirs = guesses[0]?.moves[0];
    if (other.side !== ship.side || !theirs) continue;
    if (!mayBeWithin(move.hull, theirs.hull, BERTH.friend + onward(move) + onward(theirs))) continue;
    const gaps = [0.5, 1].map((share) =>
      gapBetween(advanced(move.hull, share * onward(move)), advanced(theirs.hull, share * onward(theirs))),
    );
    nearness += ramp(Math.min(...gaps), BERTH.friend, -BERTH.ship);
  }
  return WORTH.crowding * nearness;
}

/** F5: she stands clear of a doomed ship, and when she is doomed herself, of her friends. */
function blast({ lookout, ship, contacts }: Situation, hull: Hull): number {
  const bombs = contacts.filter(
    (contact) =>
      contact.ship.doomed || contact.ship.fuse !== undefined || (ship.doomed && contact.ship.side === ship.side),
  );
  const nearness = bombs.flatMap(({ guesses }) =>
    guesses.map(
      (guess) => guess.chance * ramp(gapBetween(hull, endOf(guess, 0)), 2 * lookout.rules.shot.grape.range, 0),
    ),
  );
  return WORTH.blast * sum(nearness);
}
