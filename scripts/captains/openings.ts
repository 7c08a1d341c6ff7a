// The tables on which captains are measured. Each is made from a seed.
import { scenarioSchema, seededRoll } from "@line-astern/rules";
import type { HouseRules, Point, Setup, SystemId } from "@line-astern/rules";
import { setupFor } from "@line-astern/scenarios";

/** Its sides are `first` and `second`. */
export type Opening = (system: SystemId, seed: number) => Setup;

interface Place {
  x: number;
  y: number;
  heading: number;
}

interface Force extends Place {
  classes?: string[];
  aim?: object;
  sails?: string;
}

/** Rules to try in place of the standard ones. */
export const trying: { ruleset: string; houseRules?: HouseRules } = { ruleset: "standard" };

const INTERVAL = 190;

function table(system: SystemId, seed: number, forces: [Force, Force], more: object = {}): Setup {
  const roll = seededRoll(seed);
  const sides = forces.map(({ classes = ["frigate"], aim, x, y, heading, ...rest }, index) => {
    const id = index === 0 ? "first" : "second";
    const off = (purpose: string, limit: number): number =>
      roll({ turn: 0, ship: id, purpose, index: 0, sides: 2 * limit + 1 }) - limit - 1;
    const lead = { x: x + off("x", 80), y: y + off("y", 80), heading: heading + off("heading", 25) };
    const ships = classes.map((kind, place) => {
      const astern = lead.x - Math.sign(180 - heading) * INTERVAL * place;
      return { id: `${id}-${place}`, name: `${id} ${place}`, class: kind, ...lead, x: astern, ...rest };
    });
    return { id, name: id, aim, ships };
  });
  const file = { format: 1, id: "trial", title: "Trial", system, table: { width: 1800, height: 1800 }, wind: 0, sides };
  return setupFor(scenarioSchema.parse({ ...file, ...trying, ...more }));
}

function island(x: number, y: number): { kind: "island"; points: Point[] } {
  const corners: Point[] = [
    [-80, -20],
    [-30, 60],
    [60, 50],
    [80, -30],
    [0, -70],
  ];
  return { kind: "island", points: corners.map(([dx, dy]) => [x + dx, y + dy]) };
}

const fromWest = (y = 0): Place => ({ x: -480, y, heading: 95 });
const fromEast = (y = 0): Place => ({ x: 480, y, heading: 265 });

/** Two frigates meet across the wind. Every fourth opening has two islands between them. */
export const evenDuel: Opening = (system, seed) =>
  table(system, seed, [fromWest(), fromEast()], {
    terrain: seed % 4 === 0 ? [island(-40, 330), island(40, -330)] : [],
  });

/** The first frigate starts about 600 mm to windward. */
export const windwardDuel: Opening = (system, seed) => {
  const [upwind, downwind] = seed % 2 === 0 ? [fromWest(300), fromEast(-300)] : [fromEast(300), fromWest(-300)];
  return table(system, seed, [
    { ...upwind, x: upwind.x / 2 },
    { ...downwind, x: downwind.x / 2 },
  ]);
};

/** A seventy-four and two frigates a side, in line. */
export const squadrons: Opening = (system, seed) => {
  const classes = ["seventy-four", "frigate", "frigate"];
  const sea = { table: { width: 2400, height: 2000 } };
  return table(
    system,
    seed,
    [
      { ...fromWest(), classes },
      { ...fromEast(), classes },
    ],
    sea,
  );
};

/** A seventy-four must stop a faster frigate, who is coming up with her, from getting away to the west. */
export const chase: Opening = (system, seed) => {
  const hunter = { x: 1500, y: 150, heading: 250, classes: ["seventy-four"] };
  const runner = { x: 1850, y: 0, heading: 265, aim: { kind: "escape", edge: "west", count: 1 } };
  return table(system, seed, [hunter, runner], { table: { width: 4400, height: 2400 }, turnLimit: 40 });
};

/** The first frigate is armed with carronades, and so must fight at close quarters. */
export const closeQuarters: Opening = (system, seed) =>
  table(system, seed, [{ ...fromWest(), classes: ["carronade-frigate"] }, fromEast()]);

/** The first frigate meets a monitor, whose hull is thick and whose crew is small. */
export const ironclad: Opening = (system, seed) =>
  table(system, seed, [fromWest(), { ...fromEast(), classes: ["monitor"] }]);
