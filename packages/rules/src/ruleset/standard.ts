import { faces } from "../values/gunnery.ts";
import type { HouseRules } from "../values/values.ts";

/** Lighter and steadier than the classic die, so that a fight is decided less by luck and more by where ships lie. */
const BALL_DIE = [
  ...faces(19, 0),
  ...faces(33, 1),
  ...faces(3, 1, "crew"),
  ...faces(1, 1, "sail"),
  ...faces(1, 1, "rudder"),
  ...faces(1, 1, "leak"),
  ...faces(1, 1, "mast"),
  ...faces(1, 1, "fire"),
];
const CHAIN_DIE = [...faces(7, 0), ...faces(4, 0, "sail"), ...faces(9, 1, "mast")];
const GRAPE_DIE = [...faces(13, 0), ...faces(2, 1), ...faces(5, 0, "crew")];

/** How the standard rules differ from the classic ones. They accept every order that the classic rules accept. */
export const STANDARD_CHANGES: HouseRules = {
  legs: { needsAnchorage: false },
  shot: {
    ball: { counters: BALL_DIE },
    double: { counters: BALL_DIE, weight: 2 },
    chain: { counters: CHAIN_DIE, range: 275 },
    grape: { counters: GRAPE_DIE },
  },
  bands: [
    { name: "middle range", within: 175, times: 1 },
    { name: "long range", within: 300, times: 0.9 },
  ],
  rake: { bow: 2, stern: 3 },
  weakening: { hull: 0.6 },
  mast: { slows: 0.25 },
  way: { on: true },
  fullWay: { on: true },
  gathering: { on: true },
  steerage: { on: true },
  gauge: { on: true },
  margin: { on: true },
  chase: { on: true },
  fireParties: { on: true },
  rout: { on: true },
  weather: { on: true, changes: true },
  waters: { current: true, shoals: true },
  crews: { on: true },
  carronades: { on: true },
  sternChasers: true,
  openingLoad: true,
  shotAtTheWord: true,
  striking: true,
  springs: { on: true },
  fireships: { on: true },
  prizes: { on: true },
};
