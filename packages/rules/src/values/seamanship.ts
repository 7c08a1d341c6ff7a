// The rules by which the better sailor wins. All are off in the classic rules.
import { declareIn } from "./declare.ts";

const { toggle, number } = declareIn("seamanship");
const cards = declareIn("seamanship", { systems: ["cards"] });

export const SEAMANSHIP_VALUES = {
  way: {
    on: toggle("G9", "A slow ship is an easy mark", false),
    least: number("G9", "Steerage way, as a share of her beating speed", 1, [0.1, 1, "share"], { needs: "way.on" }),
    inLegs: number("G9", "Steerage way over two legs", 1.5, [1, 2, "times"], { needs: "way.on", systems: ["legs"] }),
    times: number("G9", "Counters drawn against a slow ship", 1.25, [1, 5, "times"], { needs: "way.on" }),
  },
  fullWay: {
    on: toggle("G15", "A fast ship is a hard mark", false),
    least: number("G15", "Full way, as a share of her beating speed", 1.25, [0.5, 4, "share"], { needs: "fullWay.on" }),
    times: number("G15", "Counters drawn against a fast ship", 0.4, [0.1, 1, "times"], { needs: "fullWay.on" }),
  },
  gathering: {
    on: cards.toggle("C5", "A ship takes time to gather way", false),
    perPoint: cards.number("C5", "Way gathered for each point of Skipper Rating", 5, [1, 20, "mm"], {
      needs: "gathering.on",
    }),
  },
  steerage: { on: cards.toggle("C6", "A slow ship answers her helm badly", false) },
  gauge: {
    on: toggle("G10", "The weather gauge", false),
    angle: number("G10", "She has the gauge within this angle of dead to windward", 45, [10, 85, "degrees"], {
      needs: "gauge.on",
    }),
    times: number("G10", "Counters drawn with the weather gauge", 1.25, [1, 5, "times"], {
      needs: "gauge.on",
      systems: ["cards", "legs"],
    }),
    onHexes: number("G10", "Counters drawn with the weather gauge on hexes", 1, [1, 5, "times"], {
      needs: "gauge.on",
      systems: ["hex"],
    }),
  },
  margin: {
    on: toggle("G11", "A ship near the edge is an easy mark", false),
    width: number("G11", "Width of the margin", 150, [10, 500, "mm"], { needs: "margin.on" }),
    times: number("G11", "Counters drawn against a ship in the margin", 1.5, [1, 5, "times"], { needs: "margin.on" }),
  },
  chase: {
    on: toggle("G12", "A side that runs from a chase cannot win", false),
    grace: number("G12", "Turns that a side may run more than its enemy", 4, [0, 100, "turns"], { needs: "chase.on" }),
  },
  fireParties: { on: toggle("G13", "Fire parties", false, { hint: "Fewer ships burn, and far fewer blow up." }) },
  rout: {
    on: toggle("G14", "A broken fleet gives up", false),
    ships: number("G14", "Fewest ships that make a fleet", 6, [1, 100], { needs: "rout.on" }),
    lost: number("G14", "Share of its points whose loss breaks a fleet", 0.5, [0.1, 1, "share"], { needs: "rout.on" }),
  },
};
