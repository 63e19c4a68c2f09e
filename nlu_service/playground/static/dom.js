// Strings among the children become text nodes, so no name is ever read as markup.
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  fill(node, ...children);
  return node;
}

export const fill = (node, ...children) => node.replaceChildren(...children.filter((child) => child || child === 0));

export const byId = (id) => document.getElementById(id);

export const button = (label, onclick, properties = {}) =>
  element("button", { type: "button", onclick, ...properties }, label);

// Wraps `ask` so that `show` never gets an answer which a later one has overtaken.
export function latestOnly(ask, show) {
  let latest = 0;
  return async (...given) => {
    const turn = ++latest;
    const answer = await ask(...given);
    if (turn === latest) show(answer);
  };
}

export function afterTyping(act) {
  let pause;
  return () => {
    clearTimeout(pause);
    pause = setTimeout(act, 120);
  };
}
