import { areFriends, assumeShip, distanceBetween, rulesOf, type RuleValues, specOf } from "@line-astern/rules";
import type { Arc, Scene, Ship, ShipSighting, Shot } from "@line-astern/rules";
import type { Doctrine } from "../seat/doctrine.ts";
import type { Outlook } from "../seat/outlook.ts";
import { isRunner } from "./aims.ts";
import { type Guess, guessFrom, type Leaning, leaningsOf, likelyGuesses } from "./forecast.ts";
import { armedArcs, conditionOf, Gunnery, type Load } from "./gunnery.ts";
import { hullAt } from "./hull.ts";
import { carryOn, type Move } from "./moves.ts";
import { strideOf } from "./passage.ts";
import { loadsAgainst } from "./shot.ts";

/** In a fleet action he heeds only the nearest ships, and studies fewer still. */
const MOST_HEEDED = 12;
const MOST_STUDIED = 2;
/** How much he fears each shot. Guns that bore and kept silent are less likely to hold one that carries far. */
const FEARED = {
  usual: { ball: 1, double: 1, chain: 0.8 },
  withheld: { ball: 0.4, double: 1, chain: 0.3 },
};
const FEARED_SHOTS = ["ball", "double", "chain"] as const;

/** Another ship, with her secrets guessed, and where she may go. */
export interface Contact {
  ship: Ship;
  /** An enemy who is still fighting. */
  hostile: boolean;
  guesses: Guess[];
  /** Every move of an enemy whom he has studied. */
  leanings?: Leaning[];
  /** The share of her fire that her damage leaves her. */
  condition: number;
  /** What each of her arcs may hold. */
  feared: Partial<Record<Arc, readonly Load[]>>;
}

export type Study = Pick<Contact, "guesses" | "leanings">;

/** What one seat makes of the other ships this turn. */
export class Lookout {
  readonly outlook: Outlook;
  readonly rules: RuleValues;
  readonly doctrine: Doctrine;
  readonly gunnery: Gunnery;

  /** The table without its ships, and with cards played as they are chosen: for trying moves. */
  readonly openSea: Scene;
  readonly #plain = new Map<string, Guess>();
  readonly #studied = new Map<string, Study>();
  readonly #loads = new Map<readonly Shot[], Map<string, Load[]>>();
  readonly #boardingLoads = new Map<readonly Shot[], Map<string, Load[]>>();

  constructor(outlook: Outlook, doctrine: Doctrine) {
    const { setup, wind, weather } = outlook;
    this.outlook = outlook;
    this.rules = rulesOf(setup);
    this.doctrine = doctrine;
    this.gunnery = new Gunnery(setup, wind);
    const atOnce = setup.options.planAhead ? { ...setup, options: { ...setup.options, planAhead: false } } : setup;
    this.openSea = { setup: atOnce, wind, weather, ships: [] };
  }

  enemiesOf({ side }: ShipSighting): ShipSighting[] {
    return this.outlook.ships.filter((ship) => !areFriends(this.outlook.setup, ship.side, side) && isInAction(ship));
  }

  friendsOf({ id, side }: ShipSighting): ShipSighting[] {
    return this.outlook.ships.filter(
      (ship) => areFriends(this.outlook.setup, ship.side, side) && ship.id !== id && isInAction(ship),
    );
  }

  /** One of the seat's own ships has her orders, so the rest need not guess at them. */
  record(ship: Ship, [first, second]: readonly Move[]): void {
    if (first) this.#plain.set(ship.id, guessFrom(this.openSea, first, second));
  }

  /** Her recorded moves, or else that she carries on. */
  expect(ship: ShipSighting): Guess {
    const guess = this.#plain.get(ship.id) ?? guessFrom(this.openSea, carryOn(this.openSea, this.assume(ship)));
    this.#plain.set(ship.id, guess);
    return guess;
  }

  /** The ships that could meet her or fire on her within two turns, nearest first. */
  contactsOf(own: Ship): Contact[] {
    const stride = (ship: ShipSighting): number => strideOf(specOf(this.outlook.setup, ship.id));
    const isHostile = (ship: ShipSighting): boolean =>
      !areFriends(this.outlook.setup, ship.side, own.side) && isInAction(ship);
    const reach = (ship: ShipSighting): number =>
      2 * (stride(own) + stride(ship) + own.way + ship.way) + (isHostile(ship) ? this.rules.shot.ball.range : 0);
    const near = this.outlook.ships
      .filter((ship) => ship.onTable && ship.id !== own.id && distanceBetween(own, ship) < reach(ship))
      .toSorted((a, b) => distanceBetween(own, a) - distanceBetween(own, b))
      .slice(0, MOST_HEEDED);
    // A ship that is running for the edge is best expected to keep running.
    const fighters = near.filter((ship) => isHostile(ship) && !isRunner(this.outlook.setup, ship));
    const studied = this.doctrine.guesses > 1 ? fighters.slice(0, MOST_STUDIED) : [];
    return near.map((ship) => ({
      ship: this.assume(ship),
      hostile: isHostile(ship),
      feared: isHostile(ship) ? this.#fearedOf(ship, own) : {},
      condition: conditionOf(this.rules, specOf(this.outlook.setup, ship.id), ship),
      ...(studied.includes(ship) ? this.#study(ship) : { guesses: [this.expect(ship)], leanings: undefined }),
    }));
  }

  /** What these shots are worth against an enemy. Pass the same list each time, since the answer is kept by it. */
  loadsFor(enemy: ShipSighting, boarding: boolean, shots: readonly Shot[]): Load[] {
    const kept = boarding ? this.#boardingLoads : this.#loads;
    let byShip = kept.get(shots);
    if (!byShip) kept.set(shots, (byShip = new Map<string, Load[]>()));
    let loads = byShip.get(enemy.id);
    if (!loads) byShip.set(enemy.id, (loads = loadsAgainst(this.outlook.setup, this.rules, enemy, shots, boarding)));
    return loads;
  }

  #fearedOf(enemy: ShipSighting, own: Ship): Contact["feared"] {
    const { setup, turn } = this.outlook;
    const spec = specOf(setup, enemy.id);
    const { guns } = this.assume(enemy);
    const withheld = (arc: Arc): boolean =>
      this.doctrine.gunner &&
      turn > 1 &&
      guns[arc]?.loaded === true &&
      this.gunnery.weigh(hullAt(spec, enemy), arc, this.gunnery.ball, hullAt(specOf(setup, own.id), own), 1) > 0;
    const loads = this.loadsFor(own, false, FEARED_SHOTS);
    const feared = (shares: Partial<Record<Shot, number>>): Load[] =>
      loads.map((load) => {
        const share = shares[load.shot] ?? 0;
        return { ...load, worth: load.worth * share, aloft: load.aloft * share };
      });
    return Object.fromEntries(
      armedArcs(spec).map((arc) => [arc, feared(FEARED[withheld(arc) ? "withheld" : "usual"])]),
    );
  }

  #study(enemy: ShipSighting): Study {
    let study = this.#studied.get(enemy.id);
    if (!study) {
      const foes = this.enemiesOf(enemy).toSorted((a, b) => distanceBetween(enemy, a) - distanceBetween(enemy, b));
      const nearest = foes.slice(0, MOST_STUDIED).map((foe) => this.expect(foe));
      const leanings = leaningsOf(this.openSea, this.gunnery, this.assume(enemy), nearest);
      study = {
        guesses: likelyGuesses(this.openSea, this.gunnery, leanings, nearest, this.doctrine.guesses),
        leanings,
      };
      this.#studied.set(enemy.id, study);
    }
    return study;
  }

  /** Guns that were seen to fire last turn cannot have been loaded since (G2). */
  assume(sighting: ShipSighting): Ship {
    const ship = assumeShip(this.outlook.setup, sighting);
    if (!this.doctrine.gunner) return ship;
    for (const event of this.outlook.events ?? []) {
      if (event.kind !== "broadside" || event.ship !== ship.id) continue;
      ship.guns = { ...ship.guns, [event.arc]: { shot: event.shot, loaded: false } };
    }
    return ship;
  }
}

export function isInAction(ship: ShipSighting): boolean {
  return ship.onTable && ship.status === "fighting";
}
