// Draws one parse: the sentence with its slots marked, then each command with its slots and decision.

import { element } from "./dom.js";
import { DECISIONS, reasonText } from "./reasons.js";
import { valueText } from "./values.js";

const COLOURS = 6;
const NOTES = {
  no_profile: "No lists are stored.",
  unavailable: "The personalization service did not answer in time, so no lists were used.",
  throttled: "This user is past the matching limit, so no lists were used.",
};
const colours = new Map();

function colourOf(slot) {
  if (!colours.has(slot.name)) colours.set(slot.name, colours.size % COLOURS);
  return `colour-${colours.get(slot.name)}`;
}

const commandsOf = (result) => [result, ...result.then];

// In the order said.
const slotsOf = ({ slots, excluded }) =>
  [...slots, ...excluded.map((slot) => ({ ...slot, excluded: true }))].sort((one, other) => one.start - other.start);

export const matchesOf = (result) => commandsOf(result).flatMap(slotsOf).flatMap((slot) => slot.matches ?? []);

const percent = (confidence, title) =>
  element("span", { className: "confidence", title }, `${Math.floor(confidence * 100)}%`);

function sentence(result) {
  const parts = [];
  let position = 0;
  for (const slot of commandsOf(result).flatMap(slotsOf)) {
    const words = slot.excluded ? element("s", {}, slot.text) : slot.text;
    parts.push(result.text.slice(position, slot.start), element("mark", { className: colourOf(slot), title: slot.name }, words));
    position = slot.end;
  }
  return element("p", { className: "sentence", dir: "auto" }, ...parts, result.text.slice(position));
}

function matchList({ matches, ambiguous }, nameOf) {
  if (matches.length === 0) return element("p", { className: "quiet" }, "Not in your list");
  const items = matches.map((match) => {
    const how = match.group ? `${match.kind}, shared by ${match.group}` : match.kind;
    return element("li", {}, element("bdi", {}, nameOf(match)), element("small", {}, how));
  });
  const question = ambiguous && element("li", { className: "ambiguous" }, "ambiguous: ask which");
  return element("ul", { className: "matches" }, ...items, question);
}

function slotRow(slot, nameOf) {
  const role = slot.excluded ? "excluded" : slot.role;
  return element(
    "li",
    { className: slot.excluded ? "excluded" : "" },
    element("code", { className: `tag ${colourOf(slot)}` }, slot.name),
    element(
      "div",
      {},
      role && element("span", { className: "role" }, role),
      element("bdi", {}, slot.text),
      slot.value !== null && element("span", { className: "value" }, valueText(slot.value)),
      slot.matches && matchList(slot, nameOf),
    ),
    percent(slot.confidence, "Confidence in this slot"),
  );
}

function decision({ decision, reasons, confidence }) {
  return element(
    "div",
    { className: `decision ${decision}` },
    element("p", {}, element("b", {}, decision), DECISIONS[decision], percent(confidence, "Confidence in the whole command")),
    element("ul", {}, ...reasons.map((code) => element("li", { title: code }, reasonText(code)))),
  );
}

function command(frame, isFirst, nameOf) {
  return element(
    "div",
    { className: "command" },
    element(
      "p",
      { className: "intent" },
      !isFirst && element("span", { className: "quiet" }, "then"),
      element("strong", {}, frame.intent.name),
      element("span", { className: "quiet" }, frame.domain),
      percent(frame.intent.confidence, "Confidence in the intent"),
    ),
    element("ul", { className: "slots" }, ...slotsOf(frame).map((slot) => slotRow(slot, nameOf))),
    decision(frame),
  );
}

export function drawParse(result, nameOf) {
  const note = NOTES[result.personalization];
  return [
    sentence(result),
    ...commandsOf(result).map((frame) => command(frame, frame === result, nameOf)),
    note && element("p", { className: "quiet" }, note),
    element("details", {}, element("summary", {}, "JSON"), element("pre", { tabIndex: 0 }, JSON.stringify(result, null, 2))),
  ];
}

export function differ(one, other) {
  const ofSlot = (slot) => [slot.name, slot.text, slot.role, slot.excluded, slot.matches?.length || 0];
  const outline = (result) =>
    JSON.stringify(commandsOf(result).map((frame) => [frame.intent.name, frame.decision, slotsOf(frame).map(ofSlot)]));
  return outline(one) !== outline(other);
}
