// Players with one idea, against whom the rules are measured. Each is a commodore in all else.
import {
  assumeShip,
  distanceBetween,
  hullLost,
  isFast,
  pathLength,
  specOf,
  type Ship,
  type Shot,
} from "@line-astern/rules";
import { attack, breakOff } from "../duty/duties.ts";
import type { Duty } from "../duty/duty.ts";
import type { Situation } from "../helm/judge.ts";
import { spotFrom } from "../reckoning/hull.ts";
import type { Lookout } from "../reckoning/lookout.ts";
import { type Move, moveOf } from "../reckoning/moves.ts";
import { strideOf, turnsToReach } from "../reckoning/passage.ts";
import { type Doctrine, DOCTRINES } from "../seat/doctrine.ts";
import type { CaptainsPlan, Outlook, Strength } from "../seat/outlook.ts";
import { command, type Habit } from "./command.ts";

export type Planner = (outlook: Outlook, seed: number) => CaptainsPlan;

/** A ship that lies still runs no more than this share of her best speed, which lets her turn in every system. */
const BARELY = 0.3;
/** One that hugs the edge lies this far from it, and stops when she is this near her berth. */
const EDGE = { off: 70, near: 110 };

export function playerWith(strength: Strength, changes: Partial<Doctrine>, habit?: Habit): Planner {
  return (outlook, seed) => command(outlook, { ...DOCTRINES[strength], ...changes }, seed, habit);
}

function runOf({ track }: Move): number {
  return pathLength(track.segments.filter(({ kind }) => kind !== "swing"));
}

function barelyMoves(move: Move): boolean {
  const { hull, after } = move;
  // Until her sails are backed and her way is off, she goes as slowly as she can.
  return (
    runOf(move) <= BARELY * strideOf(hull.spec) || move.order.pace === 0.5 || (after.way > 0 && move.order.run === 0)
  );
}

const backSails = ({ ship }: Situation): [{ sails: "reduce" }] | [] =>
  ship.sails === "battle" || ship.sails === "full" ? [{ sails: "reduce" }] : [];

/** She keeps a broadside toward the enemy, and lets her come. */
function waitFor(lookout: Lookout, ship: Ship): Duty | undefined {
  const [enemy] = lookout.enemiesOf(ship);
  return enemy && { ...attack(lookout, ship, enemy, false), urgency: 0.1 };
}

export const LYING_STILL: Habit = { allows: barelyMoves, tasks: backSails, duty: waitFor };

function huggingEdge(outlook: Outlook): Habit {
  const [ship] = outlook.own;
  if (!ship) return {};
  const { width, height } = outlook.setup.table;
  const { x, y } = spotFrom(ship, outlook.wind + 180, width + height);
  const within = (value: number, size: number): number =>
    Math.max(EDGE.off - size / 2, Math.min(size / 2 - EDGE.off, value));
  const berth = { x: within(x, width), y: within(y, height) };
  if (distanceBetween(ship, berth) < EDGE.near) return LYING_STILL;
  return { duty: () => ({ kind: "hold", urgency: 1.5, turnsToGo: (hull) => turnsToReach(outlook.wind, hull, berth) }) };
}

function closing(lookout: Lookout, ship: Ship): Duty | undefined {
  const [enemy] = lookout.enemiesOf(ship);
  return enemy && attack(lookout, ship, enemy, true);
}

function boarding({ ship, contacts }: Situation): [{ grapple: string }, { board: string }] | [] {
  const enemy = contacts.find((contact) => contact.hostile && distanceBetween(ship, contact.ship) < 400)?.ship.id;
  return enemy === undefined ? [] : [{ grapple: enemy }, { board: enemy }];
}

function fleeingWhenAhead(lookout: Lookout, ship: Ship): Duty | undefined {
  const lost = (each: Pick<Ship, "id" | "hull">): number => hullLost(specOf(lookout.outlook.setup, each.id), each);
  return lookout.enemiesOf(ship).every((enemy) => lost(enemy) > lost(ship)) ? breakOff(lookout, ship) : undefined;
}

/** She sails as she likes, short of full way (G15). */
function crawls({ after }: Move, { outlook }: Lookout): boolean {
  return !isFast(outlook.setup, after);
}

/** He knows how his rival thinks, but not the rival's random numbers, and plans against the move that this gives. */
export function guessing(rival: Strength): Planner {
  return (outlook, seed) => {
    const prepare = (lookout: Lookout): void => {
      const side = outlook.own[0]?.side;
      const own = lookout.outlook.ships.filter((ship) => ship.side !== side).map((ship) => lookout.assume(ship));
      const { orders } = command({ ...outlook, own }, DOCTRINES[rival], ~seed);
      for (const ship of own) {
        const move = moveOf(lookout.openSea, assumeShip(outlook.setup, ship), orders[ship.id] ?? {});
        if (move) lookout.record(ship, [move]);
      }
    };
    return playerWith("commodore", { guesses: 1 }, { prepare })(outlook, seed);
  };
}

const only = (shot: Shot): Planner => playerWith("commodore", { shots: [shot] });

export const TRICKS: Record<string, Planner> = {
  "lie still": playerWith("commodore", {}, LYING_STILL),
  "hug the edge": (outlook, seed) => playerWith("commodore", {}, huggingEdge(outlook))(outlook, seed),
  crawl: playerWith("commodore", {}, { allows: crawls }),
  ram: playerWith("commodore", { shots: ["ball", "double"] }, { duty: closing }),
  board: playerWith("commodore", {}, { duty: closing, tasks: boarding }),
  run: playerWith("commodore", {}, { duty: breakOff }),
  "flee when ahead": playerWith("commodore", {}, { duty: fleeingWhenAhead }),
  "ball only": only("ball"),
  "chain only": only("chain"),
  "grape only": only("grape"),
  "double only": only("double"),
};
