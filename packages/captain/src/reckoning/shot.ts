import { isFast, specOf } from "@line-astern/rules";
import type { Counter, DamageSymbol, RuleValues, Setup, ShipSighting, Shot } from "@line-astern/rules";
import { isRunner } from "./aims.ts";
import type { Load } from "./gunnery.ts";
import { sum } from "./maths.ts";

/** The points that the last counter in a box usually wastes (F1). */
const OVERFILL = 0.6;
/** What all her speed is worth, as a share of the hull that she has left. */
const SPEED = { ofRunner: 2, ofHardMark: 0.9, ofShipUnderWay: 0.5, otherwise: 0.16 };
/** Dice fall unevenly, so the counters that would just dismast her on average do about this share of it. */
const EVENLY = 0.9;
/** A torn sail can be mended, so it counts for this share of the speed that it costs. */
const MENDED = 0.2;
/** Hands killed beat her only if the guns keep to grape, so they count for this share; or for this, before boarding. */
const HANDS = { inGunfight: 0.8, beforeBoarding: 2 };

interface Spars {
  symbol: DamageSymbol;
  each: number;
  left: number;
}

/** What each of these shots would be worth against one ship, as she is now. */
export function loadsAgainst(
  setup: Setup,
  rules: RuleValues,
  target: ShipSighting,
  shots: readonly Shot[],
  boarding: boolean,
): Load[] {
  const spec = specOf(setup, target.id);
  const hullLeft = sum(target.hull.map((points) => (points < spec.burden ? spec.burden + OVERFILL - points : 0)));
  const perHand = (hullLeft / Math.max(1, target.crew)) * (boarding ? HANDS.beforeBoarding : HANDS.inGunfight);
  const spars = sparsOf(rules, target, spec.type === "sail" ? speedWorthOf(setup, rules, target) * hullLeft : 0);

  const loadOf = (shot: Shot, unit: number): Load => {
    const { counters, weight, range } = rules.shot[shot];
    const mean = (of: (counter: Counter) => number): number => (weight * sum(counters.map(of))) / counters.length;
    const chanceOf = (wanted: DamageSymbol): number => mean(({ symbol }) => Number(symbol === wanted));
    // She is beaten by her hull or by her crew, and never by half of each.
    const worth = Math.max(
      mean(({ points }) => points),
      chanceOf("crew") * perHand,
    );
    const cut = spars.filter(({ symbol }) => chanceOf(symbol) > 0);
    const aloft = sum(cut.map(({ symbol, each }) => chanceOf(symbol) * each));
    const enough = aloft > 0 ? (EVENLY * sum(cut.map(({ each, left }) => each * left))) / aloft : 0;
    return { shot, range, worth: worth / unit, aloft: aloft / unit, enough };
  };
  const ball = loadOf("ball", rules.shot.ball.weight).worth || 1;
  return shots.map((shot) => loadOf(shot, ball));
}

/** The masts and sails that she can still lose, and what each is worth if all her speed is worth `speed`. */
function sparsOf({ mast, sail }: RuleValues, { mastsLost, sailsTorn }: ShipSighting, speed: number): Spars[] {
  const spars: Spars[] = [
    { symbol: "mast", each: speed * mast.slows, left: mast.most - mastsLost },
    { symbol: "sail", each: speed * sail.slows * MENDED, left: sail.most - sailsTorn },
  ];
  return spars.filter(({ left }) => left > 0);
}

function speedWorthOf(setup: Setup, { way, fullWay }: RuleValues, target: ShipSighting): number {
  if (isRunner(setup, target)) return SPEED.ofRunner;
  if (isFast(setup, target)) return SPEED.ofHardMark;
  return (way.on || fullWay.on) && target.motion === "free" ? SPEED.ofShipUnderWay : SPEED.otherwise;
}
