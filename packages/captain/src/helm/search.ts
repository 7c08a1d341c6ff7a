import { checkOrder, isAnchored, whyHeld } from "@line-astern/rules";
import type { Order, Ship } from "@line-astern/rules";
import { chooseDuty } from "../duty/choose.ts";
import { guessFrom } from "../reckoning/forecast.ts";
import { Lookout, type Study } from "../reckoning/lookout.ts";
import { carryOn, type Move, plainMovesOf, repliesTo } from "../reckoning/moves.ts";
import type { Random } from "../reckoning/random.ts";
import { DOCTRINES } from "../seat/doctrine.ts";
import { candidateMoves } from "./anchor.ts";
import { adversaryOf, Duel } from "./duel.ts";
import { type Appraisal, isEngaged, judge, type Situation, situationOf, valueOf, WORTH } from "./judge.ts";
import { dot, sharesOf, solveGame } from "./mixing.ts";
import { leavesSeaRoom } from "./sea-room.ts";

/** How many moves that leave no sea room she examines before she settles for the best of a bad lot. */
const PATIENCE = 24;
const WAYS_OUT = 8;
/** With no enemy manoeuvring near him, a captain errs by only this share as much. */
const AT_LEISURE = 0.25;
/** How far the admiral trusts his guess at an enemy's move, against her trying to outguess him. */
const TRUST = 0.15;
/** How many of her moves he weighs, and by how many broadsides she may misjudge them. */
const HER_MOVES = 8;
const HER_DOUBT = 0.12;
/** He never plays a move that has less than this share of his mix. */
const SELDOM = 0.03;

/** Her movement order, and the turns that she expects to follow from it. */
export interface ChosenCourse {
  order: Order;
  line: Appraisal[];
}

interface Candidate {
  move: Move;
  line: Appraisal[];
  /** By how much he misjudges it. */
  error: number;
  value: number;
}

/** A move worth making, and how often he would play it. */
type Option = Candidate & { share: number };

export function chooseCourse(situation: Situation, random: Random): ChosenCourse {
  const { lookout, ship } = situation;
  const options = weighMoves(situation, random);
  let draw = random() * options.reduce((total, { share }) => total + share, 0);
  const chosen = options.find(({ share }) => (draw -= share) < 0) ?? options[0];
  if (chosen && checkOrder(lookout.outlook, ship, chosen.move.order).ok)
    return { order: chosen.move.order, line: chosen.line };
  return { order: {}, line: [judge(situation, committedMove(situation) ?? carryOn(lookout.openSea, ship), 0)] };
}

/** A beam search: every move is valued, and the best few that leave her sea room are followed a turn further. */
function weighMoves(situation: Situation, random: Random): Option[] {
  const { lookout } = situation;
  const { beam: width, tactician } = lookout.doctrine;
  const error = lookout.doctrine.error * (isEngaged(situation) ? 1 : AT_LEISURE);
  const committed = committedMove(situation);
  const enemy = tactician && !committed ? adversaryOf(situation) : undefined;
  if (enemy) Object.assign(enemy, inHerPlace(lookout, enemy.ship));
  const before = committed ? [judge(situation, committed, 0)] : [];
  const candidateOf = (move: Move): Candidate => {
    const line = [...before, judge(situation, move, before.length)];
    const misjudged = random() * error;
    return { move, line, error: misjudged, value: valueOf(situation, line) + misjudged };
  };
  const moves = committed ? plainMovesOf(lookout.openSea, committed.after) : candidateMoves(situation);
  const ranked = byValue(allowed(situation, moves).map(candidateOf));
  const beam = withSeaRoom(situation, ranked, Math.max(1, width)).map((each) =>
    width > 0 ? deepen(situation, each) : each,
  );
  // Hemmed in by friends, she looks further down her list for a way out.
  if (width > 0 && beam.every(isHemmedIn)) {
    const rest = ranked.filter(({ move }) => beam.every((each) => each.move !== move));
    beam.push(...withSeaRoom(situation, rest, WAYS_OUT).map((each) => deepen(situation, each)));
  }

  if (!enemy || beam.length < 2) return byValue(beam).map((each, rank) => ({ ...each, share: Number(rank === 0) }));
  const duel = new Duel(situation, enemy);
  const payoffs = beam.map(({ move }) => duel.payoffsOf(move));
  const { rows, columns } = solveGame(payoffs, duel.habit, TRUST);
  const options = beam.map((each, row) => {
    const share = rows[row] ?? 0;
    return { ...each, value: dot(payoffs[row] ?? [], columns), share: share < SELDOM ? 0 : share };
  });
  return byValue(options);
}

const imagined = new WeakMap<Lookout, Map<string, Study>>();

/** What an enemy will do, as the admiral finds by planning her turn as a commodore would, from what he can see. */
function inHerPlace(lookout: Lookout, enemy: Ship): Study {
  const known = imagined.get(lookout) ?? new Map<string, Study>();
  imagined.set(lookout, known);
  let study = known.get(enemy.id);
  if (study) return study;
  const hers = new Lookout({ ...lookout.outlook, own: [enemy] }, { ...DOCTRINES.commodore, beam: HER_MOVES, error: 0 });
  const options = weighMoves(situationOf(hers, enemy, chooseDuty(hers, enemy)), () => 0);
  const chances = sharesOf(options.map(({ value }) => Math.exp((value - (options[0]?.value ?? 0)) / HER_DOUBT)));
  const guesses = options.map(({ move, line }, rank) => guessFrom(lookout.openSea, move, line[1]?.move, chances[rank]));
  study = { guesses, leanings: guesses.map(({ moves: [move], chance }) => ({ move, chance })) };
  known.set(enemy.id, study);
  return study;
}

/** Under C4 this turn's card is already chosen, and her order is for the turn after. */
export function committedMove({ lookout: { outlook, rules }, ship, spec }: Situation): Move | undefined {
  const free = !whyHeld(spec, ship) && !isAnchored(ship) && ship.motion !== "anchoring";
  return rules.options.planAhead && free ? carryOn({ ...outlook, ships: [] }, ship) : undefined;
}

function isHemmedIn({ line }: Candidate): boolean {
  return line.some(({ company }) => company < WORTH.crowding / 2);
}

function byValue<C extends Candidate>(candidates: C[]): C[] {
  return candidates.sort((a, b) => b.value - a.value);
}

function allowed({ allows }: Situation, moves: Move[]): Move[] {
  const kept = allows ? moves.filter((move) => !move.wreck && allows(move)) : moves;
  return kept.length > 0 ? kept : moves;
}

function withSeaRoom({ lookout, duty }: Situation, ranked: Candidate[], wanted: number): Candidate[] {
  const beam: Candidate[] = [];
  let refused = 0;
  for (const candidate of ranked) {
    if (leavesSeaRoom(lookout.openSea, candidate.move, duty.exit)) beam.push(candidate);
    else if (!candidate.move.wreck) refused += 1;
    if (beam.length >= wanted || refused >= PATIENCE) break;
  }
  return beam.length > 0 ? beam : ranked.slice(0, PATIENCE / 2);
}

function deepen(situation: Situation, candidate: Candidate): Candidate {
  const { move, line, error } = candidate;
  if (!move.after.onTable) return candidate;
  let best: Candidate | undefined;
  for (const next of allowed(situation, repliesTo(situation.lookout.openSea, move))) {
    const longer = [...line, judge(situation, next, line.length)];
    const value = valueOf(situation, longer) + error;
    if (!best || value > best.value) best = { move, line: longer, error, value };
  }
  return best ?? candidate;
}
