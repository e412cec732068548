// Draws sprites on the canvas, with whole pixels of the screen for each of the game's.

/** @type {GlobalCompositeOperation[]} By `Blend`. */
const operations = ["source-over", "lighter", "multiply", "screen"];

export class Screen {
  #canvas;
  #images;
  /** @type {Map<string, HTMLCanvasElement>} */
  #tinted = new Map();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {ImageBitmap[]} images
   */
  constructor(canvas, images) {
    this.#canvas = canvas;
    this.#images = images;
  }

  /**
   * Makes the canvas as large as fits, and returns its pixels for each of the view's.
   * @param {import("../javascript/ledge.js").Box} view
   */
  fit(view) {
    const most = Math.min(innerWidth / view.width, innerHeight / view.height) * devicePixelRatio;
    // A phone has no room to spare, and its pixels are too fine for uneven ones to show.
    const zoom = most >= 1 && devicePixelRatio < 2 ? Math.floor(most) : Math.max(most, 0.01);
    const [width, height] = [Math.round(view.width * zoom), Math.round(view.height * zoom)];
    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      Object.assign(this.#canvas, { width, height });
    }
    /** @type {(pixels: number) => string} */
    const length = (pixels) => `${pixels / devicePixelRatio}px`;
    Object.assign(this.#canvas.parentElement?.style ?? {}, {
      left: length(Math.floor((innerWidth * devicePixelRatio - width) / 2)),
      top: length(Math.floor((innerHeight * devicePixelRatio - height) / 2)),
      width: length(width),
      height: length(height),
    });
    return zoom;
  }

  /** @param {import("../javascript/ledge.js").Sprite[]} sprites */
  draw(sprites) {
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    pen.imageSmoothingEnabled = false;
    pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    let blend = -1;
    for (const sprite of sprites) {
      const { width, height } = sprite;
      let { x, y } = sprite;
      const isTurned = sprite.angle !== 0 || sprite.mirrored;
      if (isTurned) {
        pen.translate(x + width / 2, y + height / 2);
        pen.rotate(sprite.angle * Math.PI / 180);
        pen.scale(sprite.mirrored ? -1 : 1, 1);
        [x, y] = [-width / 2, -height / 2];
      }
      if (sprite.blend !== blend) {
        pen.globalCompositeOperation = operations[blend = sprite.blend];
      }
      pen.globalAlpha = sprite.alpha / 255;
      if (sprite.image < 0) {
        pen.fillStyle = `rgb(${sprite.red} ${sprite.green} ${sprite.blue})`;
        pen.fillRect(x, y, width, height);
      } else {
        pen.drawImage(this.#imageOf(sprite), sprite.source_x, sprite.source_y, sprite.source_width,
          sprite.source_height, x, y, width, height);
      }
      if (isTurned) {
        pen.resetTransform();
      }
    }
  }

  /**
   * A canvas cannot tint as it draws, so each colour of an image is made once.
   * @param {import("../javascript/ledge.js").Sprite} sprite
   */
  #imageOf({ image: number, red, green, blue }) {
    const image = this.#images[number];
    if ((red & green & blue) === 255) {
      return image;
    }
    const key = `${number} ${red} ${green} ${blue}`;
    let tinted = this.#tinted.get(key);
    if (!tinted) {
      tinted = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
      const pen = /** @type {CanvasRenderingContext2D} */ (tinted.getContext("2d"));
      pen.drawImage(image, 0, 0);
      const pixels = pen.getImageData(0, 0, image.width, image.height);
      const factors = [red, green, blue, 255];
      pixels.data.forEach((value, place) => { pixels.data[place] = value * factors[place % 4] / 255; });
      pen.putImageData(pixels, 0, 0);
      this.#tinted.set(key, tinted);
    }
    return tinted;
  }
}
