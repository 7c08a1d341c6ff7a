import { type Shot, SHOTS } from "@line-astern/rules";
import type { Strength } from "./outlook.ts";

/** What sets one strength apart from another. */
export interface Doctrine {
  /** How many of his best moves he follows into the next turn. With none, he thinks of this turn only. */
  beam: number;
  /** How many moves he weighs for each enemy near him. With one, he expects her to carry on. */
  guesses: number;
  /** How much he minds the enemy's fire, where 1 is as much as he values his own. */
  caution: number;
  /** The most by which he misjudges a move in the heat of action, in broadsides. */
  error: number;
  /** The share of turns in which he is too late with the order to fire. */
  lapses?: number;
  /** He notes whose guns are empty and what masks his own, and saves a broadside for a better shot. */
  gunner: boolean;
  /** What it is worth to him to lie well to windward of his enemy, in broadsides. */
  gauge: number;
  /** What he will load. */
  shots: readonly Shot[];
  /** He plays each move against each of his nearest enemy's, mixes the best, and gathers his ships on one target. */
  tactician: boolean;
}

export const DOCTRINES: Record<Strength, Doctrine> = {
  midshipman: {
    beam: 0,
    guesses: 1,
    caution: 0,
    error: 3.4,
    lapses: 0.3,
    gunner: false,
    gauge: 0,
    shots: ["ball"],
    tactician: false,
  },
  lieutenant: {
    beam: 2,
    guesses: 1,
    caution: 0.3,
    error: 2.2,
    gunner: false,
    gauge: 0,
    shots: SHOTS,
    tactician: false,
  },
  commodore: {
    beam: 8,
    guesses: 10,
    caution: 1,
    error: 0.05,
    gunner: true,
    gauge: 0.25,
    shots: SHOTS,
    tactician: false,
  },
  admiral: { beam: 8, guesses: 2, caution: 1.3, error: 0, gunner: true, gauge: 0.7, shots: SHOTS, tactician: true },
};
