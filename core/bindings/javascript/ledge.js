// Ledge's runtime for JavaScript: each method is one function of ledge.h, run as WebAssembly.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {"north" | "east" | "south" | "west"} Facing */
/** @typedef {"running" | "goal" | "dead"} Outcome */
/** @typedef {Record<string, any>} Fields The designer's values, by name. */
/** @typedef {{flags: string[], friction: number, spring_height: number, text: string}} Behaviour */
/** @typedef {Box & {kind: string, thing?: string}} GameEvent */
/** @typedef {Box & {thing: string, flags: string[]}} Contact */
/** @typedef {Box & {text: string, page: number, pages: number, thing: string}} Message */
/**
 * @typedef {Box & {velocity_x: number, velocity_y: number, facing: Facing, on_ground: boolean, clip: string,
 *     outcome: Outcome, level: string}} Player
 */
/**
 * @typedef {Box & {thing: string, id: string, name: string, type: string | null, type_name: string, level: string,
 *     role: string, facing: Facing, present: boolean, behaviour: Behaviour, fields: Fields}} Entity
 */
/**
 * @typedef {Box & {thing: string, type: string, name: string, level: string, layer: string, column: number,
 *     row: number, orientation: number, present: boolean, behaviour: Behaviour, tags: string[],
 *     properties: Fields}} Tile
 */
/**
 * @typedef {{tick: number, x: number, y: number, on_ground: boolean, outcome: Outcome, collected: number,
 *     hash: string, level: string, world_x: number, world_y: number, deaths: number,
 *     variables: Record<string, number>}} State
 */
/**
 * Put the source into the box, mirror it left to right, and turn it by `angle` degrees clockwise about its middle.
 * `image` is a place in `images()`, or -1 for a plain box. The colour, from 0 to 255, multiplies the pixels.
 * @typedef {Box & {image: number, source_x: number, source_y: number, source_width: number, source_height: number,
 *     angle: number, mirrored: boolean, blend: number, red: number, green: number, blue: number,
 *     alpha: number}} Sprite
 */
/** @typedef {(name: string) => Uint8Array | ArrayBuffer | Promise<Uint8Array | ArrayBuffer>} Reader */

export const Button = Object.freeze({ left: 1, right: 2, up: 4, down: 8, jump: 16, dash: 32, use: 64 });
export const DrawFlag = Object.freeze({ noBackground: 1, noPlaceholders: 2, shapes: 4 });
export const Blend = Object.freeze({ normal: 0, add: 1, multiply: 2, screen: 3 });

/** A file, a save, a name or a number was wrong. The game is as it was. */
export class LedgeError extends Error {
  /** @override */
  name = "LedgeError";
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const spriteBytes = 52;

/** One instance of the WebAssembly module, and the passing of values in and out of it. */
class Core {
  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    /** @type {any} */
    this.c = instance.exports;
    this.c._initialize();
    this.heap = new Uint8Array(0);
  }

  /** Memory that grows leaves its old views empty. */
  get bytes() {
    if (this.heap.length === 0) {
      this.heap = new Uint8Array(this.c.memory.buffer);
    }
    return this.heap;
  }

  /** @param {number} pointer */
  text(pointer) {
    const start = pointer >>> 0;
    return decoder.decode(this.bytes.subarray(start, this.bytes.indexOf(0, start)));
  }

  /**
   * Text and bytes are passed as pointers to copies.
   * @param {string} name
   * @param {Array<number | string | Uint8Array | undefined>} values
   * @returns {number}
   */
  call(name, ...values) {
    /** @type {number[]} */
    const copies = [];
    try {
      return this.c[name](...values.map((value) => {
        if (typeof value !== "string" && !(value instanceof Uint8Array)) {
          return value;
        }
        const bytes = typeof value === "string" ? encoder.encode(value) : value;
        const pointer = this.c.malloc(bytes.length + 1) >>> 0;
        if (pointer === 0) {
          throw new LedgeError("out of memory");
        }
        copies.push(pointer);
        this.bytes.set(bytes, pointer);
        this.bytes[pointer + bytes.length] = 0;
        return pointer;
      }));
    } finally {
      copies.forEach((pointer) => this.c.free(pointer));
    }
  }

  /** @param {number} result */
  number(result) {
    return result >= 0 ? result : this.fail();
  }

  /** @param {number} result */
  pointer(result) {
    return result !== 0 ? result >>> 0 : this.fail();
  }

  /** @returns {never} */
  fail() {
    throw new LedgeError(this.text(this.c.ledge_error()));
  }

  /**
   * @param {number} handle
   * @returns {any}
   */
  value(handle) {
    const { c } = this;
    const kind = c.ledge_kind(handle);
    if (kind < 4) {
      const number = c.ledge_number(handle);
      return kind === 3 ? this.text(c.ledge_text(handle)) : [null, number !== 0, number][kind];
    }
    const items = [];
    for (let place = 0, size = c.ledge_size(handle); place < size; ++place) {
      const item = this.value(c.ledge_item(handle, place));
      items.push(kind === 4 ? item : [this.text(c.ledge_key(handle, place)), item]);
    }
    return kind === 4 ? items : Object.fromEntries(items);
  }

  /**
   * Reads an export's index and levels, and passes them to `use`.
   * @param {Reader} read
   * @param {(files: number) => number} use
   */
  async withFiles(read, use) {
    const files = this.pointer(this.c.ledge_files_new());
    try {
      for (let name; (name = this.text(this.c.ledge_files_needed(files))) !== "";) {
        const bytes = new Uint8Array(await read(name));
        this.number(this.call("ledge_files_put", files, name, bytes, bytes.length));
      }
      return use(files);
    } finally {
      this.c.ledge_files_free(files);
    }
  }
}

/**
 * A number in place of a text would be taken for a pointer.
 * @param {unknown} value
 */
function asText(value) {
  return value === undefined || value === null ? undefined : String(value);
}

/** @param {URL} url */
async function bytesAt(url) {
  if (url.protocol === "file:") {
    // In a variable, so that a bundler for the web leaves it alone.
    const files = "node:fs/promises";
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ files)).readFile(url);
  }
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) {
    throw new LedgeError(`${url}: cannot be read: status ${response.status}`);
  }
  return response.arrayBuffer();
}

/**
 * @param {string | URL | Reader} source
 * @returns {Promise<Reader>}
 */
async function readerOf(source) {
  if (typeof source === "function") {
    return source;
  }
  const nodeUrl = "node:url";
  const folder = globalThis.location || source instanceof URL || /^\w\w+:/.test(source)
    ? new URL(source, globalThis.location?.href)
    : (await import(/* webpackIgnore: true */ /* @vite-ignore */ nodeUrl)).pathToFileURL(source);
  folder.pathname += folder.pathname.endsWith("/") ? "" : "/";
  return (name) => bytesAt(new URL(encodeURIComponent(name), folder));
}

/**
 * Opens what `ledge export` wrote.
 * @param {string | URL | Reader} source Its folder, or a function that reads one of its files.
 * @param {BufferSource} [wasm] The bytes of ledge.wasm, if it does not lie beside this module.
 */
export async function openGame(source, wasm) {
  const code = await WebAssembly.compile(wasm ?? await bytesAt(new URL("ledge.wasm", import.meta.url)));
  // The C library asks for the system only to say that it is giving up.
  const system = new Proxy({}, { get: () => () => { throw new LedgeError("the runtime has stopped"); } });
  const core = new Core(await WebAssembly.instantiate(code, { wasi_snapshot_preview1: system }));
  const read = await readerOf(source);
  return new Game(core, await core.withFiles(read, (files) => core.pointer(core.c.ledge_open_files(files))), read);
}

/** A `level` is a level's name, id or file; without one it is where the player is. */
export class Game {
  #core;
  #handle;
  #read;

  /**
   * Use `openGame`.
   * @param {any} core
   * @param {number} handle
   * @param {Reader} read
   */
  constructor(core, handle, read) {
    this.#core = /** @type {Core} */ (core);
    this.#handle = handle;
    this.#read = read;
  }

  /** @type {(name: string, ...values: Array<number | string | Uint8Array | undefined>) => number} */
  #number = (name, ...values) => this.#core.number(this.#core.call(name, this.#handle, ...values));

  /** @type {(name: string, ...values: Array<number | string | undefined>) => any} */
  #value = (name, ...values) => this.#core.value(this.#core.pointer(this.#core.call(name, this.#handle, ...values)));

  /** It plays on by itself, as for rewinding. Close it when it is done with. */
  copy() { return new Game(this.#core, this.#core.pointer(this.#core.c.ledge_copy(this.#handle)), this.#read); }

  close() {
    this.#core.c.ledge_close(this.#handle);
    this.#handle = 0;
  }

  /**
   * A new game, in that level or the first.
   * @param {string} [level]
   */
  start(level) { this.#number("ledge_start", asText(level)); }

  /**
   * How many ticks to play in a frame of that length.
   * @param {number} seconds
   */
  advance(seconds) { return this.#core.number(this.#core.c.ledge_advance(this.#handle, seconds)); }

  /**
   * @param {number} buttons The sum of each `Button` that is down.
   * @returns {GameEvent[]}
   */
  tick(buttons) { return this.#core.value(this.#core.pointer(this.#core.c.ledge_tick(this.#handle, buttons))); }

  /** @param {number} scale */
  setTimeScale(scale) { this.#number("ledge_set_time_scale", scale); }

  /** @returns {State} As `ledge play` prints it. */
  state() { return this.#value("ledge_state"); }

  /** @returns {Player} */
  player() { return this.#value("ledge_player"); }

  /** @returns {Message | null} */
  message() { return this.#value("ledge_message"); }

  /** @returns {Box | null} What the use button would act on. */
  prompt() { return this.#value("ledge_prompt"); }

  /** @returns {Record<string, any>} */
  index() { return this.#value("ledge_index"); }

  /** @type {(level?: string) => Record<string, any>} */
  level(level) { return this.#value("ledge_level", asText(level)); }

  /** @type {(nameOrType?: string, level?: string) => Entity[]} */
  entities(nameOrType, level) { return this.#value("ledge_entities", asText(nameOrType), asText(level)); }

  /** @type {(layer: string, column: number, row: number, level?: string) => Tile | null} */
  tile(layer, column, row, level) { return this.#value("ledge_tile", asText(layer), column, row, asText(level)); }

  /** @type {(thing: string) => Entity | Tile | null} */
  describe(thing) { return this.#value("ledge_describe", asText(thing)); }

  /** @param {string} name */
  variable(name) { return this.#number("ledge_variable", asText(name)); }

  /**
   * @type {(box: Box, byX: number, byY: number) => {x: number, y: number, blocked_x: boolean, blocked_y: boolean,
   *     hit_x: Contact | null, hit_y: Contact | null}}
   */
  sweep(box, byX, byY) { return this.#value("ledge_sweep", box.x, box.y, box.width, box.height, byX, byY); }

  /**
   * @type {(fromX: number, fromY: number, toX: number, toY: number, flags?: string) =>
   *     {x: number, y: number, normal_x: number, normal_y: number, hit: Contact} | null}
   */
  ray(fromX, fromY, toX, toY, flags) { return this.#value("ledge_ray", fromX, fromY, toX, toY, asText(flags)); }

  /** @type {(box: Box, flags?: string) => Contact[]} */
  contacts(box, flags) { return this.#value("ledge_contacts", box.x, box.y, box.width, box.height, asText(flags)); }

  /**
   * Without a tile, the cell is cleared.
   * @type {(layer: string, column: number, row: number, tile?: string, orientation?: number, level?: string) => void}
   */
  setTile(layer, column, row, tile, orientation, level) {
    this.#number("ledge_set_tile", asText(layer), column, row, asText(tile), orientation, asText(level));
  }

  /** @type {(type: string, feetX: number, feetY: number, level?: string) => Entity} */
  addEntity(type, feetX, feetY, level) {
    return this.#value("ledge_add_entity", asText(type), feetX, feetY, asText(level));
  }

  /** @type {(thing: string, feetX: number, feetY: number) => void} */
  moveEntity(thing, feetX, feetY) { this.#number("ledge_move_entity", asText(thing), feetX, feetY); }

  /** @param {string} thing */
  remove(thing) { return this.#number("ledge_remove", asText(thing)) !== 0; }

  /** @type {(name: string, value: number) => void} */
  setVariable(name, value) { this.#number("ledge_set_variable", asText(name), value); }

  /** @type {(key: string, value: number) => void} */
  grantAbility(key, value) { this.#number("ledge_grant_ability", asText(key), value); }

  /** @type {(pixelsPerSecondX: number, pixelsPerSecondY: number) => void} */
  pushPlayer(x, y) { this.#number("ledge_push_player", x, y); }

  hurtPlayer() { return this.#number("ledge_hurt_player") !== 0; }

  /** @type {(feetX: number, feetY: number, level?: string) => void} */
  movePlayer(feetX, feetY, level) { this.#number("ledge_move_player", feetX, feetY, asText(level)); }

  /**
   * Moves the player to a level's start, with all that they hold.
   * @param {string} level
   */
  enter(level) { this.#number("ledge_enter", asText(level)); }

  /** @returns {string[]} The names of their files. */
  images() { return this.#value("ledge_images"); }

  /** @type {(width: number, height: number) => void} */
  setViewSize(width, height) { this.#number("ledge_set_view_size", width, height); }

  /** @returns {Box} */
  view() { return this.#value("ledge_view"); }

  /** @type {(pixels: number, seconds: number) => void} */
  shake(pixels, seconds) { this.#number("ledge_shake", pixels, seconds); }

  /**
   * Puts one of the game's own actors into the next draw list.
   * @type {(type: string, box: Box, clip?: string, facing?: Facing) => void}
   */
  show(type, box, clip, facing) {
    this.#number("ledge_show", asText(type), box.x, box.y, box.width, box.height, asText(clip), asText(facing));
  }

  /**
   * What the camera sees, from back to front, in pixels of the screen.
   * @type {(zoom?: number, flags?: number) => Sprite[]}
   */
  draw(zoom = 1, flags = 0) { return this.#sprites(this.#number("ledge_draw", zoom, flags)); }

  /** @type {(view: Box, zoom?: number, flags?: number) => Sprite[]} */
  drawView(view, zoom = 1, flags = 0) {
    return this.#sprites(this.#number("ledge_draw_view", view.x, view.y, view.width, view.height, zoom, flags));
  }

  /** @param {number} count */
  #sprites(count) {
    const start = this.#core.pointer(this.#core.c.ledge_sprites(this.#handle));
    const bytes = this.#core.bytes.subarray(start);
    const integers = new Int32Array(bytes.buffer, start, count * spriteBytes / 4);
    const floats = new Float32Array(bytes.buffer, start, integers.length);
    const sprites = [];
    for (let word = 0; word < integers.length; word += spriteBytes / 4) {
      const colour = (word + 12) * 4;
      sprites.push({
        image: integers[word],
        source_x: integers[word + 1], source_y: integers[word + 2],
        source_width: integers[word + 3], source_height: integers[word + 4],
        x: floats[word + 5], y: floats[word + 6], width: floats[word + 7], height: floats[word + 8],
        angle: floats[word + 9], mirrored: integers[word + 10] !== 0, blend: integers[word + 11],
        red: bytes[colour], green: bytes[colour + 1], blue: bytes[colour + 2], alpha: bytes[colour + 3],
      });
    }
    return sprites;
  }

  /** @returns {Uint8Array} All progress and changes. */
  save() {
    const { c } = this.#core;
    const value = this.#core.pointer(c.ledge_save(this.#handle));
    const start = c.ledge_text(value) >>> 0;
    return this.#core.bytes.slice(start, start + c.ledge_size(value));
  }

  /** @param {Uint8Array | ArrayBuffer} saved */
  restore(saved) {
    const bytes = new Uint8Array(saved);
    this.#number("ledge_restore", bytes, bytes.length);
  }

  /** Reads the export again, and plays on in it. Resolves to whether it had changed. */
  async reload() {
    return await this.#core.withFiles(this.#read, (files) => this.#number("ledge_reload", files)) !== 0;
  }

  /** @returns {string | null} The buttons so far, as inputs for `ledge play`. Null once the game changed anything. */
  run() { return this.#value("ledge_run"); }

  /** @type {(inputs: string) => State} */
  replay(inputs) { return this.#value("ledge_replay", asText(inputs)); }

  /**
   * With `whole`, it also looks for soft-locks.
   * @type {(level?: string, whole?: boolean, mostTicks?: number) =>
   *     {verdict: string, proof: string | null, ticks: number | null} & Record<string, any>}
   */
  solve(level, whole, mostTicks) { return this.#value("ledge_solve", asText(level), whole ? 1 : 0, mostTicks); }
}
