// What the last change did or why it failed. It floats, so it is on screen wherever the page is scrolled.

import { button, byId, element, fill } from "./dom.js";

export function say(message, { failed = false, controls = [] } = {}) {
  const status = byId("status");
  const dismiss = button("×", () => fill(status), { ariaLabel: "Dismiss", className: "dismiss" });
  status.classList.toggle("failed", failed);
  fill(status, element("p", {}, message), ...controls, dismiss);
}
