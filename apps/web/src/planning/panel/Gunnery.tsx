import { areFriends, BEST_TARGET, HOLD_FIRE, loadsAtOnce, rulesOf, specOf, type Arc } from "@line-astern/rules";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { ChoiceRow } from "../controls/Choice.tsx";
import { Fold } from "../controls/Fold.tsx";
import { Remark } from "../controls/Remark.tsx";
import { nameOf } from "../mat/condition.ts";
import { neighboursOf } from "../orders/crew.ts";
import { arcsOf } from "../orders/fresh.ts";
import {
  atGunnery,
  describeGunnery,
  gunsReady,
  shotChoices,
  targetOf,
  targetsInReach,
  withTarget,
} from "../orders/guns.ts";
import { capitalised } from "../../ui/words.ts";
import type { ControlProps } from "../systems/system.ts";

function ArcOrders(props: ControlProps & { arc: Arc }): VNode {
  const { planned, propose, arc } = props;
  const id = useId();
  const guns = gunsReady(planned)[arc];
  const atOnce = loadsAtOnce(rulesOf(planned.scene.setup), planned.ship, arc);
  const inArc = new Set(targetsInReach(planned, arc).map(({ target }) => target));
  const enemies = neighboursOf(atGunnery(planned)).filter(
    ({ other }) => !areFriends(planned.scene.setup, other.side, planned.ship.side) && other.status === "fighting",
  );
  return (
    <>
      <div class="control-row">
        <label for={id}>
          <strong>{capitalised(arc)} guns</strong> {guns?.loaded ? guns.shot : "empty"}
        </label>
        <select
          id={id}
          value={targetOf(planned, arc)}
          onChange={(event) => propose(withTarget(planned.order, [arc], event.currentTarget.value))}
        >
          <option value={BEST_TARGET}>The best target</option>
          <option value={HOLD_FIRE}>Hold fire</option>
          {enemies.map(({ other, range }) => (
            <option key={other.id} value={other.id}>
              {nameOf(planned.scene.setup, other.id)}, {range} mm{inArc.has(other.id) && ", bears"}
            </option>
          ))}
        </select>
      </div>
      <ChoiceRow
        {...props}
        label={planned.ship.choosesLoad ? "Opening load" : atOnce ? "Fire with" : "Load next"}
        spoken={`Load the ${arc} guns with`}
        choices={shotChoices(planned, arc)}
      />
    </>
  );
}

export function Gunnery(props: ControlProps): VNode | null {
  const { planned } = props;
  const arcs = arcsOf(planned.ship);
  if (arcs.length === 0) return null;
  const { type, heatedShot, carronades } = specOf(planned.scene.setup, planned.ship.id);
  const rules = rulesOf(planned.scene.setup);
  const { ball, chain, grape, double } = rules.shot;
  return (
    <Fold title="Guns" summary={capitalised(describeGunnery(planned))} startsOpen={type === "battery"}>
      {arcs.map((arc) => (
        <ArcOrders key={arc} {...props} arc={arc} />
      ))}
      {heatedShot && <Remark rule="F2">Her shot is heated: each fire counter starts a fire, at any range.</Remark>}
      {planned.ship.choosesLoad && (
        <Remark rule="K4">The opening load takes no slot, and can be fired this turn.</Remark>
      )}
      {rules.shotAtTheWord && !planned.ship.choosesLoad && (
        <Remark rule="K9">Loaded guns can change their shot, and still fire this turn.</Remark>
      )}
      {carronades && <Remark rule="K2">Her carronades hit harder, but reach only {rules.carronades.range} mm.</Remark>}
      <Remark rule="G2">
        Spare hands reload empty guns with the same shot. Ball reaches {ball.range} mm; chain, for the rigging,{" "}
        {chain.range}; grape, for the crew, {grape.range}; double {double.range}.
      </Remark>
    </Fold>
  );
}
