import { declareIn } from "./declare.ts";

const { toggle, number } = declareIn("tackle");

const CREWS = { needs: "crews.on" };
const CARRONADES = { needs: "carronades.on" };
const FIRESHIPS = { needs: "fireships.on" };

export const TACKLE_VALUES = {
  crews: {
    on: toggle("K1", "Green and crack crews", false),
    gunnery: number("K1", "Gunfire that a crack crew gains, and a green one loses", 0.2, [0, 0.5, "share"], CREWS),
    boarding: number("K1", "What a crack crew adds in boarding, and a green one takes off", 2, [0, 10], CREWS),
    fumble: number("K1", "Highest roll on which a green crew fumbles her sails, on a d6", 2, [0, 5], CREWS),
  },
  carronades: {
    on: toggle("K2", "Carronades", false),
    range: number("K2", "Range of carronades", 120, [10, 1500, "mm"], CARRONADES),
    weight: number("K2", "Counters drawn with carronades", 1.5, [1, 5, "times"], CARRONADES),
  },
  sternChasers: toggle("K3", "Stern chasers", false),
  openingLoad: toggle("K4", "Captains choose the opening load", false),
  shotAtTheWord: toggle("K9", "Loaded guns change their shot before they fire", false),
  striking: toggle("K5", "A captain may strike", false),
  springs: {
    on: toggle("K6", "Springs on the cable", false),
    turn: number("K6", "Widest turn on a spring", 45, [15, 180, "degrees"], {
      needs: "springs.on",
      systems: ["cards", "legs"],
    }),
  },
  fireships: {
    on: toggle("K7", "Fireships", false),
    fuse: number("K7", "Time for which a fireship burns", 3, [1, 10, "turns"], FIRESHIPS),
    fires: number("K7", "Fires that a fireship starts aboard a ship that she fouls", 2, [1, 6], FIRESHIPS),
  },
  prizes: {
    on: toggle("K8", "Prizes can be manned and retaken", false),
    hands: number("K8", "Size of a prize crew", 2, [1, 10], { needs: "prizes.on" }),
  },
};
