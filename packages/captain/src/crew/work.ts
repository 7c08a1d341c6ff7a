import { attitudeOf, checkOrder, distanceBetween, holdersOf, isAnchored, splitsFullSails } from "@line-astern/rules";
import type { Order, Scene, Ship } from "@line-astern/rules";
import { boardingOdds } from "../duty/targets.ts";
import { type Appraisal, expectedFire, type Situation } from "../helm/judge.ts";
import type { ChosenCourse } from "../helm/search.ts";
import { seaRoom } from "../reckoning/clearance.ts";
import { endOf } from "../reckoning/forecast.ts";
import { armedArcs, firepowerOf } from "../reckoning/gunnery.ts";
import { gapBetween, hullAt } from "../reckoning/hull.ts";
import type { Contact } from "../reckoning/lookout.ts";
import { strideOf } from "../reckoning/passage.ts";
import { fireOrders, shotToLoad } from "./guns.ts";
import { lighting, manning, striking } from "./tackle.ts";

/** A ship with a broadside boards only with this many more hands than the defence. */
const SAFE_ODDS = 3;

/** Adds each task in turn, passing over those that the rules refuse or that she has no slot left for (T8). */
export function withTasks(
  scene: Scene,
  ship: Ship,
  start: Order,
  tasks: readonly (Order | false | undefined)[],
): Order {
  let order = start;
  for (const task of tasks) {
    if (!task) continue;
    const merged = task.reload ? { ...order, reload: { ...task.reload, ...order.reload } } : { ...order, ...task };
    const repeated = (task.repair && order.repair) ?? (task.sails && order.sails);
    if (!repeated && checkOrder(scene, ship, merged).ok) order = merged;
  }
  return order;
}

/** Her whole order: her course, her fire, and her crew's work with the most pressing first. */
export function orderCrew(situation: Situation, { order, line }: ChosenCourse, habitual?: Order[]): Order {
  const { lookout, ship, spec } = situation;
  const prize = situation.contacts.find(
    (contact) => holdersOf(ship).includes(contact.ship.id) && wantsToBoard(situation, contact),
  );
  const sails = habitual?.length === 0 && ship.sails === "backing" ? undefined : sailChange(situation, line);
  const lit = lighting(situation, line);
  const man = manning(situation, line);
  return withTasks(lookout.outlook, ship, { ...order, fire: fireOrders(situation, line) }, [
    ...(habitual ?? []),
    ...lit,
    striking(situation),
    ship.fires > 0 && { extinguish: true },
    prize ? { board: prize.ship.id } : !man && lit.length === 0 && wantsToPart(situation) && { free: true },
    man,
    ship.motion === "aground" && { kedge: true },
    (ship.sails === "struck" || splitsFullSails(lookout.outlook.weather, spec)) && sails,
    ship.leaks > 0 && { repair: "leak" },
    ship.rudderDamaged && { repair: "rudder" },
    ...reloading(situation, line),
    !prize && grappling(situation, line),
    ship.leaks > 1 && { pump: true },
    sails,
    ship.sailsTorn > 0 && { repair: "sail" },
    ship.stamina < spec.stamina && { rest: true },
  ]);
}

/** The engaged side first. Where there are not the hands for it, idle ones load ball (G2). */
function reloading(situation: Situation, line: readonly Appraisal[]): Order[] {
  const promise = line.at(-1)?.shots ?? {};
  const arcs = armedArcs(situation.spec).toSorted((a, b) => (promise[b] ?? 0) - (promise[a] ?? 0));
  return arcs.flatMap((arc) => {
    const shot = shotToLoad(situation, arc, line);
    return shot ? [{ reload: { [arc]: shot } }] : [];
  });
}

function wantsToBoard({ lookout, ship, duty }: Situation, { ship: enemy, hostile }: Contact): boolean {
  if (!hostile || enemy.doomed || duty.kind === "escape" || duty.kind === "break-off") return false;
  return boardingOdds(lookout, ship, enemy) >= (duty.kind === "board" ? 1 : SAFE_ODDS);
}

function grappling(situation: Situation, [now]: readonly Appraisal[]): Order | undefined {
  const inReach = ({ guesses }: Contact): boolean =>
    guesses.some(
      (guess) => now && gapBetween(now.move.hull, endOf(guess, 0)) < 2 * situation.lookout.rules.ranges.ruler,
    );
  const target = situation.contacts.find((contact) => inReach(contact) && wantsToBoard(situation, contact));
  return target && { grapple: target.ship.id };
}

/** She stays foul of a ship only if it is an enemy of whom her guns have the better. */
function wantsToPart({ lookout, ship, spec, duty, contacts }: Situation): boolean {
  const { ball } = lookout.gunnery;
  const own: Contact = { ship, hostile: true, condition: 1, feared: {}, guesses: [lookout.expect(ship)] };
  return holdersOf(ship).some((id) => {
    const holder = contacts.find((contact) => contact.ship.id === id);
    if (!holder?.hostile || holder.ship.doomed || holder.ship.crew > ship.crew || duty.kind !== "attack") return true;
    const [hull, other] = [hullAt(spec, ship), endOf(lookout.expect(holder.ship), 0)];
    const given = Math.max(0, ...armedArcs(spec).map((arc) => expectedFire(lookout, hull, arc, ball, holder, 0)));
    const taken = Math.max(0, ...armedArcs(other.spec).map((arc) => expectedFire(lookout, other, arc, ball, own, 0)));
    return given * firepowerOf(spec) <= taken * firepowerOf(other.spec);
  });
}

/** Full sails catch fire (F2) and need room, so she sets them only to run, to beat, or with the enemy far off. */
function sailChange({ lookout, ship, spec, duty }: Situation, [now]: readonly Appraisal[]): Order | undefined {
  const after = now?.move.after ?? ship;
  if (spec.type !== "sail" || isAnchored(after) || after.motion === "anchoring") return undefined;
  if (ship.sails === "struck" || ship.sails === "backing") return { sails: "make" };

  const stride = strideOf(spec);
  const cramped = seaRoom(lookout.outlook.setup, spec, after, stride, duty.exit) < stride;
  const clear = lookout
    .enemiesOf(ship)
    .every((enemy) => distanceBetween(after, enemy) > lookout.rules.shot.ball.range + stride);
  const chasing =
    duty.kind === "attack" &&
    duty.other?.sails === "full" &&
    distanceBetween(after, duty.other) > lookout.rules.shot.ball.range;
  const running = duty.kind === "escape" || duty.kind === "break-off";
  const lagging = now !== undefined && duty.turnsToGo(now.move.hull, 0) > 1;
  const keepingUp = duty.kind === "follow" && (lagging || duty.other?.sails === "full");
  // Close-hauled, nothing less gives her full way (G15), which is worth the risk of fire.
  const forWay =
    lookout.rules.fullWay.on &&
    ship.mastsLost === 0 &&
    attitudeOf(lookout.outlook.setup, lookout.outlook.wind, after.heading) === "beating";
  const safe = clear || !lookout.rules.fire.amended;
  const full =
    !cramped &&
    !splitsFullSails(lookout.outlook.weather, spec) &&
    (forWay || running || chasing || keepingUp || (safe && lagging));
  if (full === (ship.sails === "full")) return undefined;
  return { sails: full ? "make" : "reduce" };
}
