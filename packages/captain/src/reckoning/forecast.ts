import { distanceBetween, isFast } from "@line-astern/rules";
import type { Scene, Ship } from "@line-astern/rules";
import { armedArcs, DOUBT, firepowerOf, type Gunnery } from "./gunnery.ts";
import { hullAt, type Hull } from "./hull.ts";
import { leastBy, sum } from "./maths.ts";
import { carryOn, type Move, plainMovesOf, repliesTo } from "./moves.ts";
import { turnsToEngage } from "./passage.ts";

/** The lower this is, the surer an enemy is taken to be of making her most warlike move. */
const WAVERING = 0.18;
/** A broadside given, and one taken, are worth this many turns of closing to her. */
const FIRE = { given: 0.4, taken: 0.25 };
/** A ship that has been keeping her way, or full way, is expected to go on doing so, and one that has not, not to. */
const HABIT = 0.25;
const USUAL_RANGE = 100;

/** One way that another ship may go. */
export interface Guess {
  chance: number;
  start: Hull;
  /** Her move this turn, and in the next. */
  moves: readonly [Move, Move];
}

/** One of an enemy's moves, and how likely she is thought to make it. */
export interface Leaning {
  move: Move;
  chance: number;
}

/** She makes these moves, and then carries on. */
export function guessFrom(scene: Scene, first: Move, second?: Move, chance = 1): Guess {
  const next = second ?? carryOn(scene, first.after);
  // She will hardly run herself ashore, but there is no telling which way she will turn.
  const later = next.wreck ? { ...first, track: { from: first.after, segments: [], until: 0 }, path: undefined } : next;
  return { chance, start: hullAt(first.hull.spec, first.track.from), moves: [first, later] };
}

export function moveIn({ moves }: Guess, turn: number): Move {
  return moves[turn === 0 ? 0 : 1];
}

export function endOf(guess: Guess, turn: number): Hull {
  return moveIn(guess, turn).hull;
}

/**
 * An enemy's moves, the likelier the better they bring her guns to bear on `foes`.
 * She may be steering by where they lie now or by where they are going, so both are allowed for.
 */
export function leaningsOf(scene: Scene, gunnery: Gunnery, enemy: Ship, foes: readonly Guess[]): Leaning[] {
  const moves = plainMovesOf(scene, enemy).filter((move) => !move.wreck);
  if (moves.length === 0) return [{ move: carryOn(scene, enemy), chance: 1 }];
  const crawling = enemy.headway !== undefined && enemy.headway < (moves[0]?.hull.spec.length ?? 0) / 2;
  const fast = isFast(scene.setup, enemy);
  const habitsBroken = ({ hull, after }: Move): number =>
    Number(hull.exposure > 1 !== crawling) + Number(isFast(scene.setup, after) !== fast);
  const chancesBy = (places: Hull[]): number[] => {
    const worths = moves.map((move) => worthTo(scene, gunnery, move, places) - HABIT * habitsBroken(move));
    const best = Math.max(...worths);
    const weights = worths.map((worth) => Math.exp((worth - best) / WAVERING));
    const total = sum(weights);
    return weights.map((weight) => weight / total);
  };
  const [byEye, byReckoning] = [chancesBy(foes.map(({ start }) => start)), chancesBy(foes.map((foe) => endOf(foe, 0)))];
  return moves.map((move, index) => ({ move, chance: 0.3 * (byEye[index] ?? 0) + 0.7 * (byReckoning[index] ?? 0) }));
}

/** Up to `count` of her moves, each with her best in the turn after. Evenly spaced draws stand for the whole spread. */
export function likelyGuesses(
  scene: Scene,
  gunnery: Gunnery,
  leanings: readonly Leaning[],
  foes: readonly Guess[],
  count: number,
): Guess[] {
  const coming = foes.map((foe) => endOf(foe, 0));
  let passed = 0;
  return leanings.flatMap(({ move, chance }) => {
    const before = Math.round(passed * count);
    passed += chance;
    const draws = Math.round(passed * count) - before;
    if (draws === 0) return [];
    const replies = repliesTo(scene, move).filter((reply) => !reply.wreck);
    const reply = leastBy(replies, (next) => -worthTo(scene, gunnery, next, coming));
    return [guessFrom(scene, move, reply, draws / count)];
  });
}

function worthTo({ wind }: Scene, gunnery: Gunnery, { hull, after }: Move, foes: readonly Hull[]): number {
  const foe = leastBy(foes, (other) => distanceBetween(hull, other));
  if (!foe) return 0;
  let fire = 0;
  for (const arc of armedArcs(hull.spec)) {
    if (after.guns[arc]?.loaded) fire += FIRE.given * gunnery.weigh(hull, arc, gunnery.ball, foe, DOUBT.later);
  }
  for (const arc of armedArcs(foe.spec)) fire -= FIRE.taken * gunnery.weigh(foe, arc, gunnery.ball, hull, DOUBT.later);
  return fire / Math.max(firepowerOf(hull.spec), firepowerOf(foe.spec)) - turnsToEngage(wind, hull, foe, USUAL_RANGE);
}
