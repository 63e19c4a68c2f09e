// The user's lists: shown, edited and imported through the personalization service.

import { PROFILE } from "./demo.js";
import { byId, element } from "./dom.js";
import { profile } from "./services.js";

const MAX_SHOWN = 30;
const MEDIA_TYPES = { vcf: "text/vcard", vcard: "text/vcard", csv: "text/csv", txt: "text/plain", json: "application/json" };

let stored = {};
let onChange, onRefusal;
const redraws = [];

export const nameOf = ({ list, id }) => stored[list]?.find((entry) => entry.id === id)?.name ?? id;

function say(message, failed = false) {
  Object.assign(byId("status"), { textContent: message, className: failed ? "failed" : "" });
}

async function fetchStored() {
  try {
    return await profile("GET");
  } catch (refusal) {
    if (refusal.status === 404) return null;
    throw refusal;
  }
}

function show(lists) {
  stored = lists ?? {};
  redraws.forEach((redraw) => redraw());
}

// `write` may answer with what to tell the user.
async function change(write) {
  try {
    const message = await write();
    show(await fetchStored());
    say(typeof message === "string" ? message : "");
    onChange();
  } catch (refusal) {
    say(refusal.message, true);
    onRefusal(refusal);
  }
}

function importFile(list, file) {
  const type = MEDIA_TYPES[file.name.split(".").pop().toLowerCase()];
  if (!type) return say("Choose a .vcf, .csv, .txt or .json file.", true);
  return change(async () => {
    const receipt = await profile("PUT", list, file, { "Content-Type": type });
    const skipped = receipt.skipped ? ` Skipped ${receipt.skipped} with no name.` : "";
    return `Imported ${receipt.lists[list]} into ${list}; only names are kept.${skipped}`;
  });
}

function chip(list, entry, input) {
  const remove = element("button", { type: "button", ariaLabel: `Remove ${entry.name}` }, "×");
  remove.onclick = async () => {
    await change(() => profile("PATCH", list, { remove: [entry.id] }));
    // The button is gone. On a phone, focusing the field would raise the keyboard.
    if (matchMedia("(hover: hover)").matches) input.focus();
  };
  const aliases = entry.aliases?.length > 0 && element("small", {}, entry.aliases.join(", "));
  return element("li", {}, element("bdi", {}, entry.name), aliases, remove);
}

function card(list) {
  const count = element("span", { className: "quiet" });
  const chips = element("ul", { className: "chips" });
  const input = element("input", { placeholder: "Add or find", ariaLabel: `Add to ${list}`, maxLength: 200 });
  const form = element("form", {}, input, element("button", {}, "Add"));
  const accept = Object.keys(MEDIA_TYPES).map((ending) => `.${ending}`).join();
  const chooser = element("input", { type: "file", accept, hidden: true });
  const choose = element("button", { type: "button", ariaLabel: `Replace ${list} from a file` }, "Import…");

  function redraw() {
    const entries = stored[list] ?? [];
    const wanted = entries.length > MAX_SHOWN ? input.value.trim().toLowerCase() : "";
    const found = entries.filter((entry) => entry.name.toLowerCase().includes(wanted));
    const more = found.length - MAX_SHOWN;
    count.textContent = entries.length.toLocaleString();
    chips.replaceChildren(...found.slice(-MAX_SHOWN).map((entry) => chip(list, entry, input)));
    if (more > 0) chips.append(element("li", { className: "quiet" }, `and ${more.toLocaleString()} more`));
  }

  redraws.push(redraw);
  input.oninput = redraw;
  form.onsubmit = (event) => {
    event.preventDefault();
    const name = input.value.trim();
    if (!name) return;
    change(async () => {
      await profile("PATCH", list, { add: [name] });
      input.value = "";
    });
  };
  choose.onclick = () => chooser.click();
  chooser.onchange = async () => {
    if (chooser.files.length) await importFile(list, chooser.files[0]);
    chooser.value = "";
  };
  const title = element("h3", {}, list, count, choose, chooser);
  return element("section", { className: "card list", id: `list-${list}` }, title, chips, form);
}

function acceptDrops(list) {
  const hasFile = (event) => event.dataTransfer.types.includes("Files");
  const mark = (dropping) => document.body.classList.toggle("dropping", dropping);
  document.ondragleave = () => mark(false);
  document.ondragover = (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    mark(true);
  };
  document.ondrop = (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    mark(false);
    const target = event.target.closest?.(".list")?.id.replace("list-", "");
    importFile(target ?? list, event.dataTransfer.files[0]);
  };
}

async function storeDemo(names) {
  const demo = Object.entries(PROFILE).filter(([list]) => names.includes(list));
  try {
    await profile("PUT", null, Object.fromEntries(demo), { "If-None-Match": "*" });
  } catch (refusal) {
    if (refusal.status !== 412) throw refusal; // Another tab was first.
  }
  return fetchStored();
}

export async function openLists(names, handlers) {
  ({ onChange, onRefusal } = handlers);
  const order = [...new Set([...Object.keys(PROFILE), ...names])].filter((list) => names.includes(list));
  const lists = (await fetchStored()) ?? (await storeDemo(names));
  byId("lists").append(...order.map(card));
  show(lists);
  acceptDrops(order[0]);
  byId("delete-all").onclick = () =>
    confirm("Delete all of this user's lists?") &&
    change(() => profile("DELETE").then(() => "Deleted. Reload the page to get the demo lists back."));
  byId("profile").hidden = false;
}
