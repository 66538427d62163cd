// The calls of Cairo that scenes make, on a 2D canvas. The program holds numbers in place of pointers.
/* exported Cairo */
"use strict";

/**
 * @typedef {{canvas: HTMLCanvasElement, scale: number}} Surface
 * @typedef {{kind: "colour", colour: string}
 *   | {kind: "gradient", gradient: CanvasGradient}
 *   | {kind: "picture", canvas: HTMLCanvasElement, matrix: DOMMatrix, isSmooth: boolean}} Pattern
 *   A picture's matrix leads from its pixels to the pattern's space.
 * @typedef {[left: number, top: number, right: number, bottom: number]} Bounds in pixels
 * @typedef {object} CairoState what save() keeps, beside the canvas's own state
 * @property {DOMMatrix} matrix from the user's space to pixels
 * @property {Pattern} source
 * @property {DOMMatrix} sourceMatrix as it was when the source was set
 * @property {CanvasFillRule} fillRule
 * @property {Bounds} clip
 * @property {number} antialias which a canvas ignores, as it does the tolerance
 * @property {number} tolerance
 */

const FONT_FAMILY = "Cantarell, system-ui, sans-serif";

/** @type {(width: number, height: number) => HTMLCanvasElement} */
const makeCanvas = (width, height) =>
  Object.assign(document.createElement("canvas"), {width: Math.max(width, 1), height: Math.max(height, 1)});
/** @type {(canvas: HTMLCanvasElement) => CanvasRenderingContext2D} */
const contextOf = canvas => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
/** @type {(red: number, green: number, blue: number, alpha: number) => string} */
const cssColour = (red, green, blue, alpha) => `rgba(${255 * red},${255 * green},${255 * blue},${alpha})`;

/** One cairo_t. As in Cairo, a canvas fixes each point of a path by the matrix of that moment. */
class Pen {
  /** @param {Surface} surface */
  constructor({canvas, scale}) {
    this.context = contextOf(canvas);
    this.scale = scale;
    const matrix = new DOMMatrix([scale, 0, 0, scale, 0, 0]);
    /** @type {CairoState} */
    this.state = {
      matrix, source: {kind: "colour", colour: "black"}, sourceMatrix: matrix, fillRule: "nonzero",
      clip: [0, 0, canvas.width, canvas.height], antialias: 0, tolerance: 0.1,
    };
    /** @type {CairoState[]} */
    this.saved = [];
    // What each open group was begun on.
    /** @type {CanvasRenderingContext2D[]} */
    this.underGroups = [];
    // In the user's space; null between paths.
    /** @type {[number, number] | null} */
    this.point = null;
    /** @type {Bounds} */
    this.pathBounds = [0, 0, 0, 0];
    this.context.setTransform(matrix);
    this.context.lineWidth = 2;
    this.newPath();
  }

  save() {
    this.saved.push({...this.state});
    this.context.save();
  }

  restore() {
    this.state = /** @type {CairoState} */ (this.saved.pop());
    this.context.restore();
  }

  /** @param {DOMMatrix} matrix */
  setMatrix(matrix) {
    this.state.matrix = matrix;
    this.context.setTransform(matrix);
  }

  /** @param {Pattern} pattern */
  setSource(pattern) {
    this.state.source = pattern;
    this.state.sourceMatrix = this.state.matrix;
  }

  newPath() {
    this.context.beginPath();
    this.point = null;
    this.pathBounds = [Infinity, Infinity, -Infinity, -Infinity];
  }

  /**
   * Makes it the current point, and lets the path's bounds hold all within `reach` of it.
   * @param {number} x
   * @param {number} y
   */
  pass(x, y, reach = 0) {
    const {a, b, c, d, e, f} = this.state.matrix, bounds = this.pathBounds;
    const across = a * x + c * y + e, down = b * x + d * y + f, margin = reach && reach * Math.hypot(a, b, c, d);
    bounds[0] = Math.min(bounds[0], across - margin);
    bounds[1] = Math.min(bounds[1], down - margin);
    bounds[2] = Math.max(bounds[2], across + margin);
    bounds[3] = Math.max(bounds[3], down + margin);
    this.point = [x, y];
  }

  /** @type {(x: number, y: number) => void} */
  moveTo(x, y) {
    this.context.moveTo(x, y);
    this.pass(x, y);
  }

  /** @type {(x: number, y: number) => void} */
  lineTo(x, y) {
    this.context[this.point ? "lineTo" : "moveTo"](x, y);
    this.pass(x, y);
  }

  /** @type {(x1: number, y1: number, x2: number, y2: number, x: number, y: number) => void} */
  curveTo(x1, y1, x2, y2, x, y) {
    if (!this.point) {
      this.moveTo(x1, y1);
    }
    this.context.bezierCurveTo(x1, y1, x2, y2, x, y);
    this.pass(x1, y1);
    this.pass(x2, y2);
    this.pass(x, y);
  }

  /** @type {(x: number, y: number, radius: number, from: number, to: number, isNegative: boolean) => void} */
  arc(x, y, radius, from, to, isNegative) {
    radius = Math.max(radius, 0);
    if (!this.point) {
      this.context.moveTo(x + radius * Math.cos(from), y + radius * Math.sin(from));
    }
    this.context.arc(x, y, radius, from, to, isNegative);
    this.pass(x, y, radius);
    this.point = [x + radius * Math.cos(to), y + radius * Math.sin(to)];
  }

  /** @param {number[]} offsets pairs, from the current point */
  absolute(offsets) {
    return offsets.map((offset, i) => offset + (this.point || [0, 0])[i % 2]);
  }

  clip() {
    const [left, top, right, bottom] = this.state.clip, path = this.pathBounds;
    this.context.clip(this.state.fillRule);
    this.state.clip = [Math.max(left, path[0]), Math.max(top, path[1]), Math.min(right, path[2]),
      Math.min(bottom, path[3])];
  }

  /** In the user's space, and perhaps too large. */
  clipExtents() {
    const [left, top, right, bottom] = this.state.clip, inverse = this.state.matrix.inverse();
    const corners = [[left, top], [right, top], [left, bottom], [right, bottom]]
      .map(([x, y]) => inverse.transformPoint({x, y}));
    const xs = corners.map(corner => corner.x), ys = corners.map(corner => corner.y);
    return left < right && top < bottom ? [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]
      : [0, 0, 0, 0];
  }

  /** The source, for lines and text, which are never drawn with a picture. */
  style() {
    const source = this.state.source;
    // Cairo's CLEAR clears whatever the source is.
    if (this.context.globalCompositeOperation === "destination-out") {
      return "black";
    }
    return source.kind === "colour" ? source.colour : source.kind === "gradient" ? source.gradient : "transparent";
  }

  stroke() {
    this.context.strokeStyle = this.style();
    this.context.stroke();
  }

  fill() {
    const {context, state} = this;
    context.fillStyle = this.style();
    if (state.source.kind === "colour" || context.globalCompositeOperation === "destination-out") {
      context.fill(state.fillRule);
      return;
    }
    context.save();
    context.setTransform(state.sourceMatrix);
    if (state.source.kind === "gradient") {
      context.fill(state.fillRule);
    } else {
      context.clip(state.fillRule);
      this.paint(1);
    }
    context.restore();
  }

  /** @param {number} alpha */
  paint(alpha) {
    const {context, state: {source, sourceMatrix}} = this;
    context.save();
    context.globalAlpha = alpha;
    if (source.kind === "picture") {
      context.setTransform(sourceMatrix.multiply(source.matrix));
      context.imageSmoothingEnabled = source.isSmooth;
      context.drawImage(source.canvas, 0, 0);
    } else {
      const pixels = new Path2D(), everywhere = new Path2D();
      pixels.rect(0, 0, context.canvas.width, context.canvas.height);
      everywhere.addPath(pixels, sourceMatrix.inverse());
      context.setTransform(sourceMatrix);
      context.fillStyle = this.style();
      context.fill(everywhere);
    }
    context.restore();
  }

  /** The clip's whole pixels, which are all that a group needs. */
  groupBounds() {
    const [left, top, right, bottom] = this.state.clip, x = Math.floor(left), y = Math.floor(top);
    return left < right && top < bottom ? [x, y, Math.ceil(right) - x, Math.ceil(bottom) - y] : [0, 0, 0, 0];
  }

  pushGroup() {
    const {lineWidth, lineCap, lineJoin} = this.context, [x, y, width, height] = this.groupBounds();
    const shift = new DOMMatrix().translate(-x, -y), outer = this.state;
    this.saved.push(outer);
    this.underGroups.push(this.context);
    this.context = Object.assign(contextOf(makeCanvas(width, height)), {lineWidth, lineCap, lineJoin});
    this.state = {...outer, sourceMatrix: shift.multiply(outer.sourceMatrix), clip: [0, 0, width, height]};
    this.setMatrix(shift.multiply(outer.matrix));
  }

  /** @returns {Pattern} */
  popGroup() {
    const canvas = this.context.canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (this.underGroups.pop());
    this.state = /** @type {CairoState} */ (this.saved.pop());
    const [x, y] = this.groupBounds();
    return {kind: "picture", canvas, matrix: this.state.matrix.inverse().translate(x, y), isSmooth: true};
  }

  /** @param {Pattern} mask */
  mask(mask) {
    this.pushGroup();
    this.paint(1);
    this.context.globalCompositeOperation = "destination-in";
    this.setSource(mask);
    this.paint(1);
    const masked = this.popGroup();
    this.save();
    this.setSource(masked);
    this.paint(1);
    this.restore();
  }
}

class Cairo {
  /** @param {() => Program} program */
  constructor(program) {
    this.program = program;
    /** @type {Map<number, Pen | Surface | Pattern>} */
    this.held = new Map();
    this.lastHandle = 0;
    this.scratch = contextOf(makeCanvas(1, 1));
  }

  /** @param {Pen | Surface | Pattern} thing */
  hold(thing) {
    this.held.set(++this.lastHandle, thing);
    return this.lastHandle;
  }

  /** @param {number} cr */
  pen(cr) {
    return /** @type {Pen} */ (this.held.get(cr));
  }

  /**
   * Clears a canvas, gives it so many pixels to a unit, and lets the program draw on it.
   * @template T
   * @param {HTMLCanvasElement} canvas
   * @param {number} scale
   * @param {(cr: number) => T} draw
   */
  drawOn(canvas, scale, draw) {
    const width = Math.round(scale * canvas.clientWidth), height = Math.round(scale * canvas.clientHeight);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, {width, height});
    }
    const context = contextOf(canvas);
    context.clearRect(0, 0, width, height);
    context.save();
    const cr = this.hold(new Pen({canvas, scale})), result = draw(cr);
    context.restore();
    this.held.delete(cr);
    return result;
  }

  /** @type {(pointer: number, count: number) => Float64Array} */
  doubles(pointer, count) {
    return new Float64Array(this.program().c.memory.buffer, pointer, count);
  }

  /** @param {number} pointer to a cairo_matrix_t */
  readMatrix(pointer) {
    return new DOMMatrix([...this.doubles(pointer, 6)]);
  }

  /** @type {(pointer: number, matrix: DOMMatrix) => void} */
  writeMatrix(pointer, {a, b, c, d, e, f}) {
    this.doubles(pointer, 6).set([a, b, c, d, e, f]);
  }

  /** @returns {Imports} */
  listPathCalls() {
    const pen = (/** @type {number} */ cr) => this.pen(cr);
    return {
      cairo_new_path: cr => pen(cr).newPath(),
      cairo_new_sub_path: cr => void (pen(cr).point = null),
      cairo_close_path: cr => pen(cr).context.closePath(),
      cairo_move_to: (cr, x, y) => pen(cr).moveTo(x, y),
      cairo_line_to: (cr, x, y) => pen(cr).lineTo(x, y),
      cairo_curve_to: (cr, x1, y1, x2, y2, x, y) => pen(cr).curveTo(x1, y1, x2, y2, x, y),
      cairo_arc: (cr, x, y, radius, from, to) => pen(cr).arc(x, y, radius, from, to, false),
      cairo_arc_negative: (cr, x, y, radius, from, to) => pen(cr).arc(x, y, radius, from, to, true),
      cairo_rel_line_to(cr, ...offsets) {
        const [x, y] = pen(cr).absolute(offsets);
        pen(cr).lineTo(x, y);
      },
      cairo_rel_curve_to(cr, ...offsets) {
        const [x1, y1, x2, y2, x, y] = pen(cr).absolute(offsets);
        pen(cr).curveTo(x1, y1, x2, y2, x, y);
      },
      cairo_rectangle(cr, x, y, width, height) {
        pen(cr).context.rect(x, y, width, height);
        for (const [across, down] of [[width, 0], [width, height], [0, height], [0, 0]]) {
          pen(cr).pass(x + across, y + down);
        }
      },
    };
  }

  /** @returns {Imports} */
  listDrawingCalls() {
    const pen = (/** @type {number} */ cr) => this.pen(cr);
    const text = (/** @type {number} */ at) => this.program().text(at);
    /** @type {(verb: "fill" | "stroke" | "clip") => (cr: number) => void} */
    const usingUpThePath = verb => cr => {
      pen(cr)[verb]();
      pen(cr).newPath();
    };
    return {
      cairo_fill: usingUpThePath("fill"),
      cairo_stroke: usingUpThePath("stroke"),
      cairo_clip: usingUpThePath("clip"),
      cairo_fill_preserve: cr => pen(cr).fill(),
      cairo_stroke_preserve: cr => pen(cr).stroke(),
      cairo_clip_preserve: cr => pen(cr).clip(),
      cairo_clip_extents: (cr, ...results) =>
        pen(cr).clipExtents().forEach((value, i) => this.doubles(results[i], 1).fill(value)),
      cairo_paint: cr => pen(cr).paint(1),
      cairo_paint_with_alpha: (cr, alpha) => pen(cr).paint(Math.max(alpha, 0)),
      cairo_mask: (cr, mask) => pen(cr).mask(/** @type {Pattern} */ (this.held.get(mask))),
      cairo_push_group: cr => pen(cr).pushGroup(),
      cairo_push_group_with_content: cr => pen(cr).pushGroup(),
      cairo_pop_group: cr => this.hold(pen(cr).popGroup()),
      cairo_pop_group_to_source: cr => pen(cr).setSource(pen(cr).popGroup()),
      ay_browser_measure_text: (line, font) => {
        this.scratch.font = `${text(font)} ${FONT_FAMILY}`;
        return this.scratch.measureText(text(line)).width;
      },
      ay_browser_show_text(cr, line, font, ...offsets) {
        const [x, y] = pen(cr).absolute(offsets);
        Object.assign(pen(cr).context, {font: `${text(font)} ${FONT_FAMILY}`, fillStyle: pen(cr).style()})
          .fillText(text(line), x, y);
      },
    };
  }

  /** @returns {Imports} */
  listStateCalls() {
    const CLEAR = 0;
    // In the order of Cairo's enums.
    /** @type {[CanvasLineCap[], CanvasLineJoin[], CanvasFillRule[]]} */
    const [caps, joins, rules] = [["butt", "round", "square"], ["miter", "round", "bevel"], ["nonzero", "evenodd"]];
    const pen = (/** @type {number} */ cr) => this.pen(cr), matrix = (/** @type {number} */ cr) => pen(cr).state.matrix;
    const toDevice = (/** @type {number} */ cr) => new DOMMatrix().scale(1 / pen(cr).scale).multiply(matrix(cr));
    /** @type {(weight: number) => (cr: number, x: number, y: number) => void} */
    const convert = weight => (cr, x, y) => {
      const point = toDevice(cr).transformPoint({x: this.doubles(x, 1)[0], y: this.doubles(y, 1)[0], w: weight});
      this.doubles(x, 1).fill(point.x);
      this.doubles(y, 1).fill(point.y);
    };
    return {
      cairo_save: cr => pen(cr).save(),
      cairo_restore: cr => pen(cr).restore(),
      cairo_translate: (cr, x, y) => pen(cr).setMatrix(matrix(cr).translate(x, y)),
      cairo_scale: (cr, x, y) => pen(cr).setMatrix(matrix(cr).scale(x, y)),
      cairo_rotate: (cr, angle) => pen(cr).setMatrix(matrix(cr).rotate(angle * 180 / Math.PI)),
      cairo_set_matrix: (cr, other) =>
        pen(cr).setMatrix(new DOMMatrix().scale(pen(cr).scale).multiply(this.readMatrix(other))),
      cairo_get_matrix: (cr, result) => this.writeMatrix(result, toDevice(cr)),
      cairo_user_to_device: convert(1),
      cairo_user_to_device_distance: convert(0),
      cairo_matrix_init_scale: (result, x, y) => this.writeMatrix(result, new DOMMatrix().scale(x, y)),
      cairo_matrix_translate: (result, x, y) => this.writeMatrix(result, this.readMatrix(result).translate(x, y)),
      // A canvas would ignore a width of 0, and keep the last one.
      cairo_set_line_width: (cr, width) => void (pen(cr).context.lineWidth = Math.max(width, 1e-6)),
      cairo_set_line_cap: (cr, cap) => void (pen(cr).context.lineCap = caps[cap]),
      cairo_set_line_join: (cr, join) => void (pen(cr).context.lineJoin = joins[join]),
      cairo_set_fill_rule: (cr, rule) => void (pen(cr).state.fillRule = rules[rule]),
      cairo_set_dash: (cr, dashes, count, offset) => {
        pen(cr).context.setLineDash([...this.doubles(dashes, count)]);
        pen(cr).context.lineDashOffset = offset;
      },
      cairo_set_operator: (cr, operator) =>
        void (pen(cr).context.globalCompositeOperation = operator === CLEAR ? "destination-out" : "source-over"),
      cairo_set_antialias: (cr, antialias) => void (pen(cr).state.antialias = antialias),
      cairo_get_antialias: cr => pen(cr).state.antialias,
      cairo_set_tolerance: (cr, tolerance) => void (pen(cr).state.tolerance = tolerance),
      cairo_get_tolerance: cr => pen(cr).state.tolerance,
    };
  }

  /** @returns {Imports} */
  listSourceCalls() {
    const NEAREST = 3;
    const surface = (/** @type {number} */ handle) => /** @type {Surface} */ (this.held.get(handle));
    // The source of a context has that context's number, negated.
    const pattern = (/** @type {number} */ handle) =>
      handle < 0 ? this.pen(-handle).state.source : /** @type {Pattern} */ (this.held.get(handle));
    const drop = (/** @type {number} */ handle) => void this.held.delete(handle);
    return {
      cairo_image_surface_create: (format, width, height) => this.hold({canvas: makeCanvas(width, height), scale: 1}),
      cairo_surface_set_device_scale: (handle, scale) => void (surface(handle).scale = scale),
      cairo_create: handle => this.hold(new Pen(surface(handle))),
      cairo_destroy: drop,
      cairo_surface_destroy: drop,
      cairo_pattern_destroy: drop,
      cairo_get_source: cr => -cr,
      cairo_set_source: (cr, handle) => this.pen(cr).setSource(pattern(handle)),
      cairo_set_source_rgba: (cr, red, green, blue, alpha) =>
        this.pen(cr).setSource({kind: "colour", colour: cssColour(red, green, blue, alpha)}),
      cairo_set_source_surface: (cr, handle, x, y) => {
        const {canvas, scale} = surface(handle), matrix = new DOMMatrix().translate(x, y).scale(1 / scale);
        this.pen(cr).setSource({kind: "picture", canvas, matrix, isSmooth: true});
      },
      cairo_pattern_create_linear: (x1, y1, x2, y2) =>
        this.hold({kind: "gradient", gradient: this.scratch.createLinearGradient(x1, y1, x2, y2)}),
      cairo_pattern_create_radial: (x1, y1, radius1, x2, y2, radius2) => this.hold({
        kind: "gradient",
        gradient: this.scratch.createRadialGradient(x1, y1, Math.abs(radius1), x2, y2, Math.abs(radius2)),
      }),
      cairo_pattern_add_color_stop_rgba(handle, offset, red, green, blue, alpha) {
        const {gradient} = /** @type {{gradient: CanvasGradient}} */ (pattern(handle));
        gradient.addColorStop(Math.min(Math.max(offset, 0), 1), cssColour(red, green, blue, alpha));
      },
      // These two are for pictures only.
      cairo_pattern_set_matrix: (handle, matrix) =>
        void Object.assign(pattern(handle), {matrix: this.readMatrix(matrix).inverse()}),
      cairo_pattern_set_filter: (handle, filter) => void Object.assign(pattern(handle), {isSmooth: filter !== NEAREST}),
    };
  }

  listImports() {
    return {...this.listPathCalls(), ...this.listDrawingCalls(), ...this.listStateCalls(), ...this.listSourceCalls()};
  }
}
