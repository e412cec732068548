// The game's buttons, from the keyboard, gamepads and the screen.
import { Button } from "../javascript/ledge.js";

/** By where a key lies, so that WASD is a cross on every keyboard. */
const buttonOfKey = new Map([
  ["ArrowLeft", Button.left], ["KeyA", Button.left], ["ArrowRight", Button.right], ["KeyD", Button.right],
  ["ArrowUp", Button.up], ["KeyW", Button.up], ["ArrowDown", Button.down], ["KeyS", Button.down],
  ["Space", Button.jump], ["KeyZ", Button.jump], ["ShiftLeft", Button.dash], ["ShiftRight", Button.dash],
  ["KeyX", Button.dash], ["KeyE", Button.use], ["KeyQ", Button.use], ["Enter", Button.use],
]);

/** By their places in the standard gamepad. */
const buttonOfPad = new Map([
  [0, Button.jump], [1, Button.use], [2, Button.dash], [3, Button.use], [5, Button.dash],
  [12, Button.up], [13, Button.down], [14, Button.left], [15, Button.right],
]);

/**
 * @param {number} x From -1 to 1, as is `y`.
 * @param {number} y
 */
function directions(x, y) {
  const deadZone = 0.4;
  return (x < -deadZone ? Button.left : 0) | (x > deadZone ? Button.right : 0) |
    (y < -deadZone ? Button.up : 0) | (y > deadZone ? Button.down : 0);
}

function padButtons() {
  let down = 0;
  try {
    for (const pad of navigator.getGamepads()) {
      down |= directions(pad?.axes[0] ?? 0, pad?.axes[1] ?? 0);
      buttonOfPad.forEach((button, place) => { down |= pad?.buttons[place]?.pressed ? button : 0; });
    }
  } catch {
    // The page that frames this one may not allow gamepads.
  }
  return down;
}

export class Buttons {
  /** @type {Map<string | number, number>} By key or finger. */
  #held = new Map();
  #pressed = 0;

  constructor() {
    addEventListener("keydown", (event) => {
      const button = buttonOfKey.get(event.code);
      const isForControl = event.target instanceof HTMLButtonElement && ["Space", "Enter"].includes(event.code);
      if (button && !isForControl && !event.ctrlKey && !event.metaKey && !event.altKey) {
        event.preventDefault();
        this.#hold(event.code, button);
      }
    });
    addEventListener("keyup", (event) => this.#held.delete(event.code));
    addEventListener("blur", () => this.#held.clear());
    for (const control of document.querySelectorAll("[data-button]")) {
      this.#listenTo(/** @type {HTMLElement} */ (control));
    }
  }

  /** Those that are down now, and those that were pressed since the last tick. */
  peek() {
    this.#pressed |= padButtons();
    return [...this.#held.values()].reduce((all, button) => all | button, this.#pressed);
  }

  takeForTick() {
    const down = this.peek();
    this.#pressed = 0;
    return down;
  }

  /**
   * @param {string | number} source
   * @param {number} button
   */
  #hold(source, button) {
    this.#pressed |= button & ~(this.#held.get(source) ?? 0);
    this.#held.set(source, button);
  }

  /** @param {HTMLElement} control A button by its name, or else the stick. */
  #listenTo(control) {
    const named = Button[/** @type {keyof typeof Button} */ (control.dataset.button)];
    /** @param {PointerEvent} event */
    const touch = (event) => {
      const box = control.getBoundingClientRect();
      const x = 2 * (event.clientX - box.x) / box.width - 1;
      const y = 2 * (event.clientY - box.y) / box.height - 1;
      this.#hold(event.pointerId, named ?? directions(x, y));
    };
    control.addEventListener("pointerdown", (event) => {
      control.setPointerCapture(event.pointerId);
      touch(event);
    });
    control.addEventListener("pointermove", (event) => this.#held.has(event.pointerId) && touch(event));
    control.addEventListener("lostpointercapture", (event) => this.#held.delete(event.pointerId));
    control.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}
