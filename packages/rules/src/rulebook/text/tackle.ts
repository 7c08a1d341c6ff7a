import type { RuleGroup } from "../../model/rule.ts";
import type { RuleValues } from "../../values/values.ts";
import { percent, some, unlessOn } from "./words.ts";

export function tackleGroup(values: RuleValues): RuleGroup {
  const { crews, carronades, sternChasers, openingLoad, shotAtTheWord, striking, springs, fireships, prizes } = values;
  return {
    id: "K",
    title: "Ship and crew",
    rules: [
      {
        id: "K1",
        title: "Crews",
        text: `${unlessOn(crews.on)}A crew is \`green\`, \`average\` or \`crack\`. A crack crew draws ${percent(crews.gunnery)} more counters, adds ${crews.boarding} in boarding or repelling, and changes sail without a slot. A green crew draws ${percent(crews.gunnery)} fewer, takes off ${crews.boarding}, and fails to change sail on a d6 of ${crews.fumble} or less. The largest crew among the boarders leads them.`,
      },
      {
        id: "K2",
        title: "Carronades",
        text: `${unlessOn(carronades.on)}Some or all of a class's broadside may be carronades. They count ×${carronades.weight} within ${carronades.range} mm, and for nothing beyond it. Without this rule they are long guns.`,
      },
      {
        id: "K3",
        title: "Stern chasers",
        text: `${unlessOn(sternChasers)}A class may have guns in a fourth arc, \`stern\`. They fire from her aft point, as far either side of the stern as bow guns do of the bow, and are ordered and loaded like any others.`,
      },
      {
        id: "K4",
        title: "The opening load",
        text: `${unlessOn(openingLoad)}In the first turn, \`reload\` names the shot that the guns already hold. It takes no slot, and they may fire it in that turn.`,
      },
      {
        id: "K5",
        title: "Striking",
        text: `${unlessOn(striking)}\`strike: true\` surrenders her at the end of the turn. It takes no slot, and she carries out her other orders first.`,
      },
      {
        id: "K6",
        title: "A spring on the cable",
        text: `${unlessOn(springs.on)}A ship at anchor that no other holds may turn about her centre by \`spring\` degrees, up to ${springs.turn}° either way, in place of lying still. It takes one slot. In \`hex\` she turns exactly 60°, about her bow.`,
      },
      {
        id: "K7",
        title: "Fireships",
        text: `${unlessOn(fireships.on)}\`light: true\` takes a slot, and sets a fireship alight at the end of the turn. Her crew take to the boats: she carries on (T9), takes no more orders, cannot be boarded, and is worth no points to the enemy. She blows up (F5) after the first movement phase that leaves her entangled or grappled, or else after ${some(fireships.fuse, "turn")}. As she does, she starts ${some(fireships.fires, "fire")} aboard each ship that is fast to her and one aboard any other within musket range, friend or enemy, whatever their sails.`,
      },
      {
        id: "K8",
        title: "Prizes",
        text: [
          `${unlessOn(prizes.on)}\`man: ID\` takes a slot. If that enemy has surrendered by the end of the turn, and is fast to her or within a ruler width, she sends ${prizes.hands} crew aboard, always keeping one. They stop the prize's leaks, empty her last box, and set battle sails unless she is at anchor. If two sides try at once, neither succeeds. A battery can neither man nor be manned.`,
          "The prize then sails for her captors, under the captain who manned her, and cannot fire her guns. Once off the table, by any edge, she is theirs for good. An `escape` aim may name her, which makes a cutting-out.",
          "If she surrenders again, her prize crew is lost and her own is set free. Her own side retakes her by boarding her while she is manned, or by manning her while she is not. Retaken, she is worth no points to the enemy while she floats, and can be sailed home like any prize.",
        ].join("\n\n"),
      },
      {
        id: "K9",
        title: "Shot at the word",
        text: `${unlessOn(shotAtTheWord)}For guns that begin the turn loaded, \`reload\` changes the shot before they fire, and they may fire it in that turn. It takes the shot's slots (G2). Empty guns still take the whole turn to load.`,
      },
    ],
  };
}
