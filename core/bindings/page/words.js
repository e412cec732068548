// The text over the game. A designer's words only ever become `textContent`.

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Without text it is hidden.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  const target = element(id);
  if (target.textContent !== text) {
    target.textContent = text;
  }
  target.hidden = text === "";
}

/**
 * @param {import("../javascript/ledge.js").Game} game
 * @param {import("../javascript/ledge.js").State} state
 * @param {Set<string>} counters The variables that count collectibles, which stand for the plain count.
 */
export function showWords(game, state, counters) {
  const held = Object.entries(state.variables)
    .filter(([, value]) => value !== 0)
    .map(([name, value]) => (value === 1 && !counters.has(name) ? name : `${name} ${value}`));
  const collected = counters.size === 0 && state.collected > 0 ? [`${state.collected} collected`] : [];
  say("status", [state.level, ...collected, ...held].join("  ·  "));

  const view = game.view();
  const message = game.message();
  say("dialogue", message?.text ?? "");
  element("dialogue").classList.toggle("goes-on", message !== null && message.page + 1 < message.pages);
  element("dialogue").classList.toggle("above", message !== null && message.y > view.y + view.height / 2);

  const usable = game.prompt();
  const { style } = element("prompt");
  element("prompt").hidden = usable === null;
  if (usable) {
    style.left = `${100 * (usable.x + usable.width / 2 - view.x) / view.width}%`;
    style.top = `${100 * (usable.y - view.y) / view.height}%`;
  }
}
