// The rules that `standard` adds to groups C and G.
import { WIDEST_MARGIN } from "../../fight/advantage.ts";
import type { Rule } from "../../model/rule.ts";
import type { RuleValues } from "../../values/values.ts";
import { percent, shareOf, some } from "./words.ts";

function switched({ on }: { on: boolean }, id: string, title: string, text: string): Rule {
  return { id, title, text: on ? text : `*Switched off here, and on in the standard rules.* ${text}` };
}

export function wayOnCards({ gathering, steerage }: RuleValues): Rule[] {
  return [
    switched(
      gathering,
      "C5",
      "Gathering way",
      `A sailing ship's card is no longer than the distance that she went ahead last turn, plus ${gathering.perPoint} mm for each point of her Skipper Rating. She begins the battle with full way, and can lose it at once.`,
    ),
    switched(
      steerage,
      "C6",
      "Answering the helm",
      "On a card shorter than her steerage way (G9) a sailing ship turns less. Her widest card shrinks in proportion, to the next gentler one in the deck, but she can always turn by the gentlest. She may order any helm, and it is the ordered helm that C2 remembers. A red card is as it was, and so is the card on which she rounds up to anchor (A2).",
    ),
  ];
}

export function seamanshipInTheFight(rules: RuleValues): Rule[] {
  const { way, gauge, margin, chase, fireParties, rout, fullWay } = rules;
  return [
    switched(
      way,
      "G9",
      "An easy mark",
      `A sailing ship's *steerage way* is ${percent(way.least)} of her class's beating speed, and in \`legs\` ×${way.inLegs} of that over both legs together. If she went less far ahead this turn, for whatever reason, she is *slow*, and a broadside at her draws ×${way.times} counters. So a ship is an easy mark when she backs her sails, is in stays, lies at anchor or has lost too much of her rigging.`,
    ),
    switched(
      gauge,
      "G10",
      "The weather gauge",
      `A sailing ship has the weather gauge of another if, from centre to centre, she lies within ${gauge.angle}° of dead to windward of her. Her broadside at that ship draws ×${gauge.times} counters. In \`hex\` it draws ${gauge.onHexes === 1 ? "no more" : `×${gauge.onHexes}`}, since there the ship to leeward already pays by beating up so slowly.`,
    ),
    switched(
      margin,
      "G11",
      "The margin",
      `The margin runs round the table, ${margin.width} mm wide but never over ${percent(WIDEST_MARGIN)} of its shorter side. A ship whose centre is in it is *cornered*, and a broadside at her draws ×${margin.times} counters. Batteries are never cornered, nor is a ship before her first move, or by the edge that her side's aim has her escape by.`,
    ),
    switched(
      chase,
      "G12",
      "Running from a chase",
      `This takes the place of G7's count of running, and binds a side whose aim is to survive too. A turn of running counts only if the enemy's own movement closed on the side, or if it ended over twice the range of ball from every enemy. At the turn limit, a side that has run for over ${some(chase.grace, "turn")} more than another still in the fight has run away, and cannot win.`,
    ),
    switched(
      fireParties,
      "G13",
      "Fire parties",
      "For each fire symbol rolled in a broadside, the target's skipper rolls a d20. At or under his Skipper Rating the fire is smothered, and the counter keeps only its points. One that lands after her track is full is always smothered. Heated shot cannot be smothered. A ship that has surrendered, or whose track is full, puts out all her fires at the end of a turn if she has any crew left; and once she has surrendered, an explosion's counters (F5) keep only their points.",
    ),
    switched(
      rout,
      "G14",
      "A broken fleet",
      `A side that began with ${some(rout.ships, "ship")} or more, and whose aim is to defeat or take, is *broken* once ships worth ${shareOf(rout.lost)} its points are out of the fight and those still in it are worth less than two thirds of an enemy's. When all sides but one are broken or have no ship in the fight, that one wins.`,
    ),
    switched(
      fullWay,
      "G15",
      "A hard mark",
      `A sailing ship's *full way* is ${percent(fullWay.least)} of her class's beating speed, and in \`legs\` ×${way.inLegs} of that over both legs together. If she went at least so far ahead this turn, and is not slow (G9), she is *fast*, and a broadside at her draws ×${fullWay.times} counters. Most ships make it across the wind or before it, but need full sails close-hauled. The way to slow her is to shoot away her rigging with chain.`,
    ),
  ];
}
