// Parses the sentence twice, with the user's token and without, whenever it or a list changes.

import { EXAMPLES } from "./demo.js";
import { byId, element } from "./dom.js";
import { differ, frame } from "./frame.js";
import { nameOf, openLists } from "./lists.js";
import { link, model, parse } from "./services.js";

const TYPING_PAUSE_MS = 120;
const NEEDS_LINK = "This side needs the link that kith serve prints.";
const NEEDS_ANONYMOUS = "This server parses only with a token. Start it with --allow-anonymous to compare.";

const text = byId("text");
let token = link?.parse;
let withoutToken = NEEDS_LINK;
let latest = 0;
let typing;

function showNoLink(cause) {
  token = null;
  byId("no-link-cause").textContent = cause;
  byId("no-link").hidden = false;
  byId("profile").hidden = true;
}

function onRefusal({ status }) {
  if (status === 401) showNoLink("This link has expired, or belongs to another server.");
}

// A pane shows a parse or, in its place, a sentence.
function fill(pane, outcome) {
  const result = byId(pane).querySelector(".result");
  const open = result.querySelector("details")?.open;
  if (typeof outcome === "string") return result.replaceChildren(element("p", { className: "quiet" }, outcome));
  result.replaceChildren(...frame(outcome, nameOf));
  result.querySelector("details").open = open;
}

async function personal(sentence) {
  if (!token) return withoutToken;
  return parse(sentence, token).catch((refusal) => {
    onRefusal(refusal);
    return refusal.status === 401 ? NEEDS_LINK : refusal.message;
  });
}

const plain = (sentence) =>
  parse(sentence).catch((refusal) => (refusal.status === 401 ? NEEDS_ANONYMOUS : refusal.message));

async function update() {
  clearTimeout(typing);
  const turn = ++latest;
  const sentence = text.value;
  const outcomes = sentence.trim()
    ? await Promise.all([personal(sentence), plain(sentence)])
    : ["Type a sentence.", "Type a sentence."];
  if (turn !== latest) return; // A later sentence has overtaken this one.
  fill("personal", outcomes[0]);
  fill("plain", outcomes[1]);
  byId("differs").hidden = outcomes.some((outcome) => typeof outcome === "string") || !differ(...outcomes);
  for (const button of byId("examples").children) button.ariaPressed = button.textContent === sentence;
}

function showExamples(lists) {
  const examples = EXAMPLES.filter(({ list }) => lists.includes(list));
  for (const example of examples) {
    const onclick = () => {
      text.value = example.text;
      update();
    };
    byId("examples").append(element("button", { type: "button", onclick }, example.text));
  }
  text.value ||= examples[0]?.text ?? "";
}

async function start() {
  if (!link) showNoLink("This page has no tokens.");
  try {
    const { name, lists } = await model();
    byId("model").textContent = name;
    showExamples(lists);
    if (link && lists.length) await openLists(lists, { onChange: update, onRefusal });
  } catch (refusal) {
    onRefusal(refusal);
    if (refusal.status !== 401) [token, withoutToken] = [null, refusal.message];
  }
  await update();
}

text.oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(update, TYPING_PAUSE_MS);
};
byId("ask").onsubmit = (event) => {
  event.preventDefault();
  update();
};
// A new link pasted into this tab changes only the fragment.
addEventListener("hashchange", () => location.reload());
start();
