import { BEST_TARGET, gunsIn, HOLD_FIRE, loadsAtOnce } from "@line-astern/rules";
import type { Arc, Order, Shot } from "@line-astern/rules";
import { type Appraisal, expectedFire, loadsIn, loadsOf, ONLY, type Situation, worthOfFiring } from "../helm/judge.ts";
import { armedArcs } from "../reckoning/gunnery.ts";
import { leastBy } from "../reckoning/maths.ts";

/** Next turn's shot seldom comes as planned, so it must be this many times better before she gives up one in hand. */
const WORTH_WAITING = 1.4;
/** Ball can be fired from wherever she finds herself, so any other shot must promise this many times as much. */
const WORTH_CHANGING = 1.05;
/** A ship that is told to engage an enemy keeps her fire for that one if it promises this much of a broadside. */
const WORTH_AIMING = 0.3;

/** G1: standing orders for every arc that has guns. */
export function fireOrders(situation: Situation, line: readonly Appraisal[]): Order["fire"] {
  return Object.fromEntries(armedArcs(situation.spec).map((arc) => [arc, targetOf(situation, arc, line)]));
}

function targetOf(situation: Situation, arc: Arc, line: readonly Appraisal[]): string {
  const { lookout, ship, spec, duty, contacts } = situation;
  const [now = 0, next = 0] = worthOfFiring(ship, arc, line);
  // Every shot draws at least one counter (G2), so a single gun loses nothing by firing at long range.
  const patient = lookout.doctrine.gunner && gunsIn(spec, arc) > 1;
  if (patient && now > 0 && next > now * WORTH_WAITING) return HOLD_FIRE;
  const hull = line[0]?.move.hull;
  const named = contacts.find((contact) => duty.signalled && contact.hostile && contact.ship.id === duty.other?.id);
  if (!hull || !named) return BEST_TARGET;
  const promise = expectedFire(lookout, hull, arc, loadsIn(situation, arc, named, 0), named, 0);
  return promise > WORTH_AIMING ? named.ship.id : BEST_TARGET;
}

/** G2: the shot that promises most where she expects to fire next, unless it is in the guns already. */
export function shotToLoad(situation: Situation, arc: Arc, line: readonly Appraisal[]): Shot | undefined {
  const { lookout, ship, contacts } = situation;
  const guns = ship.guns[arc];
  // The opening load may have to wait for its shot, but one that can be changed every turn (K9) need not.
  const bears = (line[0]?.shots[arc] ?? 0) > 0;
  const forNow = loadsAtOnce(lookout.rules, ship, arc) && (bears || lookout.rules.shotAtTheWord);
  const turn = Math.min(forNow ? 0 : 1, line.length - 1);
  const hull = line[turn]?.move.hull;
  if (!guns || !hull) return undefined;
  const promiseOf = (shot: Shot): number => {
    const fire = contacts.map((at) =>
      at.hostile ? expectedFire(lookout, hull, arc, loadsOf(situation, at, ONLY[shot]), at, turn) : 0,
    );
    return Math.max(0, ...fire) * (shot === "ball" ? WORTH_CHANGING : 1);
  };
  // With nothing to fire at, the first of his shots is ball.
  const shot = leastBy(lookout.doctrine.shots, (each) => -promiseOf(each));
  return guns.loaded && guns.shot === shot ? undefined : shot;
}
