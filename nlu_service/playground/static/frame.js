// Draws one parse: the sentence with its slots marked, the intent, and a row for each slot.

import { element } from "./dom.js";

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

const percent = (confidence) =>
  element("span", { className: "confidence", title: "Confidence" }, `${Math.round(confidence * 100)}%`);

function sentence({ text, slots }) {
  const parts = [];
  let position = 0;
  for (const slot of slots) {
    const marked = element("mark", { className: colourOf(slot), title: slot.name }, slot.text);
    parts.push(text.slice(position, slot.start), marked);
    position = slot.end;
  }
  return element("p", { className: "sentence", dir: "auto" }, ...parts, text.slice(position));
}

function valueText(value) {
  if (typeof value === "string") return value;
  if ("seconds" in value) return `${value.seconds.toLocaleString()} seconds`;
  const shown = (moment) => new Date(moment).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const range = [value.start, value.end].filter(Boolean).map(shown).join(" to ");
  return value.repeat ? `${range}, ${value.repeat}` : range;
}

function matchList({ matches, ambiguous }, nameOf) {
  if (matches.length === 0) return element("p", { className: "quiet" }, "Not in your list");
  const items = matches.map((match) =>
    element("li", {}, element("bdi", {}, nameOf(match)), element("small", {}, match.kind)),
  );
  const question = ambiguous && element("li", { className: "ambiguous" }, "ambiguous: ask which");
  return element("ul", { className: "matches" }, ...items, question);
}

function slotRow(slot, nameOf) {
  return element(
    "li",
    {},
    element("code", { className: `tag ${colourOf(slot)}` }, slot.name),
    element(
      "div",
      {},
      element("bdi", {}, slot.text),
      slot.value !== null && element("code", { className: "value" }, valueText(slot.value)),
      slot.matches && matchList(slot, nameOf),
    ),
    percent(slot.confidence),
  );
}

export function frame(result, nameOf) {
  const note = NOTES[result.personalization];
  return [
    sentence(result),
    element(
      "p",
      { className: "intent" },
      element("strong", {}, result.intent.name),
      element("span", { className: "quiet" }, result.domain),
      percent(result.intent.confidence),
    ),
    element("ul", { className: "slots" }, ...result.slots.map((slot) => slotRow(slot, nameOf))),
    note && element("p", { className: "quiet" }, note),
    element(
      "details",
      {},
      element("summary", {}, "JSON"),
      element("pre", { tabIndex: 0 }, JSON.stringify(result, null, 2)),
    ),
  ].filter(Boolean);
}

export function differ(one, other) {
  const outline = ({ intent, slots }) =>
    JSON.stringify([intent.name, slots.map((slot) => [slot.name, slot.text, slot.matches?.length || 0])]);
  return outline(one) !== outline(other);
}
