// The board's canvas: its size and looks, its frames, and its pointer and keys. src/web/canvas.c is the other side.
/* exported Board */
"use strict";

// In the order of AyPointerEvent and AyCursor.
const POINTER = {HOVER: 0, PRESS: 1, DRAG: 2, RELEASE: 3, CANCEL: 4, LEAVE: 5};
const CURSORS = ["", "pointer", "grab", "crosshair"];
const USUAL_TEXT_SIZE = 16;
const WHEEL_PIXELS = 500; // that zoom by a factor of e
const MEDIA = {
  dark: matchMedia("(prefers-color-scheme: dark)"),
  contrast: matchMedia("(prefers-contrast: more), (forced-colors: active)"),
  still: matchMedia("(prefers-reduced-motion: reduce)"),
};

class Board {
  /**
   * @param {Program} program
   * @param {Cairo} cairo
   */
  constructor(program, cairo) {
    this.program = program;
    this.cairo = cairo;
    /** @type {HTMLCanvasElement | null} */
    this.canvas = null;
    this.stage = "";
    this.frameRequest = 0;
    /** Of the last frame of an animation, or 0 at rest. */
    this.lastTime = 0;
    // The pointer that is down. Others are ignored meanwhile.
    /** @type {number | null} */
    this.pressed = null;
    this.onRelease = () => {};
    // Those that are up to date.
    /** @type {WeakSet<Element>} */
    this.previews = new WeakSet();
    this.sizes = new ResizeObserver(() => {
      this.setStage();
      this.draw(0);
    });
    Object.values(MEDIA).forEach(query => query.addEventListener("change", () => this.restyle()));
    addEventListener("resize", () => this.restyle());
    this.restyle();
  }

  /** As an AyPalette. */
  palette() {
    return Number(MEDIA.dark.matches) + 2 * Number(MEDIA.contrast.matches);
  }

  restyle() {
    const colours = this.program.takeText(this.program.c.ay_web_write_colours(this.palette()));
    /** @type {HTMLElement} */ (document.getElementById("colours")).textContent = `:root{${colours}}`;
    this.previews = new WeakSet();
    this.setStage();
    this.redraw();
  }

  setStage() {
    const {clientWidth, clientHeight} = this.canvas || {clientWidth: 0, clientHeight: 0};
    const textScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_TEXT_SIZE;
    /** @type {Parameters<Exports["ay_web_set_stage"]>} */
    const stage = [clientWidth, clientHeight, this.palette(), textScale, Number(!MEDIA.still.matches)];
    if (String(stage) !== this.stage) {
      this.stage = String(stage);
      this.program.c.ay_web_set_stage(...stage);
    }
  }

  /** Finds its canvas again, after the markup has changed. */
  attach() {
    const canvas = /** @type {HTMLCanvasElement | null} */ (document.getElementById("canvas"));
    if (canvas !== this.canvas) {
      this.canvas = canvas;
      this.pressed = null;
      this.sizes.disconnect();
      if (canvas) {
        this.sizes.observe(canvas);
        this.listen(canvas, /** @type {HTMLElement} */ (canvas.parentElement));
      }
      this.redraw();
    }
    this.setStage();
  }

  redraw() {
    this.frameRequest = this.frameRequest || requestAnimationFrame(time => {
      this.frameRequest = 0;
      const isMoving = this.draw(this.lastTime ? (time - this.lastTime) / 1000 : 0);
      this.lastTime = isMoving ? time : 0;
      if (isMoving || this.drawNextPreview()) {
        this.redraw();
      }
    });
  }

  /**
   * @param {number} seconds since the last frame
   * @returns {boolean} whether it is still moving
   */
  draw(seconds) {
    if (!this.canvas) {
      return false;
    }
    const {c} = this.program, scale = devicePixelRatio;
    this.canvas.style.cursor = CURSORS[c.ay_web_get_cursor()];
    return Boolean(this.cairo.drawOn(this.canvas, scale, cr => c.ay_web_draw(cr, scale, seconds)));
  }

  /** One in each frame, so that the home page answers at once. */
  drawNextPreview() {
    const canvas = [...document.querySelectorAll("canvas")]
      .find(each => each.dataset.preview && !this.previews.has(each));
    if (canvas) {
      this.previews.add(canvas);
      this.cairo.drawOn(canvas, devicePixelRatio, cr => this.program.lend([String(canvas.dataset.preview)],
        id => this.program.c.ay_web_draw_preview(cr, id, canvas.clientWidth, canvas.clientHeight)));
    }
    return Boolean(canvas);
  }

  /**
   * @param {number} kind
   * @param {PointerEvent} event
   */
  point(kind, event) {
    const {left, top} = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    this.program.c.ay_web_point(kind, event.clientX - left, event.clientY - top);
  }

  /** @type {(key: string, withShift: boolean) => boolean} */
  pressKey(key, withShift) {
    return Boolean(this.program.lend([key], name => this.program.c.ay_web_press_key(name, Number(withShift))));
  }

  /** @type {(hasFocus: boolean, id?: string) => void} */
  noteFocus(hasFocus, id = "") {
    this.program.lend([id], text => this.program.c.ay_web_note_focus(Number(hasFocus), text));
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} holder which has a button for each target
   */
  listen(canvas, holder) {
    canvas.onpointerdown = event => {
      if (this.pressed === null && event.button === 0) {
        this.pressed = event.pointerId;
        canvas.setPointerCapture(event.pointerId);
        this.point(POINTER.PRESS, event);
      }
    };
    canvas.onpointermove = event => {
      if (this.pressed === null || this.pressed === event.pointerId) {
        this.point(this.pressed === null ? POINTER.HOVER : POINTER.DRAG, event);
      }
    };
    canvas.onpointerup = canvas.onpointercancel = event => {
      if (this.pressed === event.pointerId) {
        this.pressed = null;
        this.point(event.type === "pointerup" ? POINTER.RELEASE : POINTER.CANCEL, event);
        this.onRelease();
      }
    };
    canvas.onpointerleave = event => this.point(POINTER.LEAVE, event);
    canvas.addEventListener("wheel", event => {
      if (this.program.c.ay_web_zoom(Math.exp(-event.deltaY / WHEEL_PIXELS))) {
        event.preventDefault();
      }
    }, {passive: false});
    // The player says where the focus goes.
    canvas.onmousedown = event => event.preventDefault();

    holder.onkeydown = event => {
      if (!event.ctrlKey && !event.altKey && !event.metaKey && this.pressKey(event.key, event.shiftKey)) {
        event.preventDefault();
      }
    };
    // Firefox would press the button too.
    holder.onkeyup = event => void (event.key === " " && event.preventDefault());
    holder.addEventListener("focusin", ({target, relatedTarget}) => {
      const isBackwards = relatedTarget instanceof Node &&
        Boolean(holder.compareDocumentPosition(relatedTarget) & Node.DOCUMENT_POSITION_FOLLOWING);
      this.noteFocus(true, /** @type {HTMLElement} */ (target).dataset.with);
      if (target === holder && holder.matches(":focus-visible")) {
        this.pressKey("Tab", isBackwards);
      }
    });
    // A target that goes away has not lost the focus to anything, and the player gives it to another.
    holder.addEventListener("focusout", ({relatedTarget}) => {
      if (relatedTarget instanceof Node && !holder.contains(relatedTarget)) {
        this.noteFocus(false);
      }
    });
  }
}
