// The files of data/art on a canvas. An image would load too late for the frame that wants it, so the browser only
// works out their styles, and their paths and circles are drawn one by one.
/* exported listArtImports */
"use strict";

/**
 * @typedef {object} ArtShape
 * @property {Path2D} path
 * @property {{style: string | CanvasGradient, alpha: number, path: Path2D, space: DOMMatrix} | null} fill
 * @property {Partial<CanvasRenderingContext2D> | null} stroke
 * @typedef {{box: {x: number, y: number, width: number, height: number}, shapes: ArtShape[]}} Art
 */

/**
 * In the unit square.
 * @param {Element} element
 * @param {CanvasRenderingContext2D} context
 */
function readGradient(element, context) {
  /** @type {(name: string, usual: number) => number} */
  const number = (name, usual) => Number(element.getAttribute(name) || usual);
  const x = number("cx", 0.5), y = number("cy", 0.5);
  const gradient = element.tagName === "radialGradient"
    ? context.createRadialGradient(number("fx", x), number("fy", y), 0, x, y, number("r", 0.5))
    : context.createLinearGradient(number("x1", 0), number("y1", 0), number("x2", 1), number("y2", 0));
  for (const stop of element.children) {
    gradient.addColorStop(Number(stop.getAttribute("offset")), getComputedStyle(stop).stopColor);
  }
  return gradient;
}

/**
 * @param {SVGGraphicsElement} element
 * @param {ShadowRoot} root
 * @param {CanvasRenderingContext2D} context
 * @returns {ArtShape}
 */
function readShape(element, root, context) {
  const style = getComputedStyle(element), path = new Path2D(element.getAttribute("d") || "");
  if (element instanceof SVGCircleElement) {
    path.arc(element.cx.baseVal.value, element.cy.baseVal.value, element.r.baseVal.value, 0, 2 * Math.PI);
  }
  /** @type {ArtShape["fill"]} */
  let fill = {style: style.fill, alpha: Number(style.fillOpacity), path, space: new DOMMatrix()};
  const gradient = root.getElementById((/^url.*#([\w-]+)/.exec(style.fill) || ["", ""])[1]);
  if (gradient) {
    const {x, y, width, height} = element.getBBox(), space = new DOMMatrix([width, 0, 0, height, x, y]);
    fill = {...fill, style: readGradient(gradient, context), path: new Path2D(), space};
    fill.path.addPath(path, space.inverse());
  }
  const stroke = {
    strokeStyle: style.stroke, globalAlpha: Number(style.strokeOpacity), lineWidth: parseFloat(style.strokeWidth),
    lineCap: /** @type {CanvasLineCap} */ (style.strokeLinecap),
    lineJoin: /** @type {CanvasLineJoin} */ (style.strokeLinejoin),
  };
  return {path, fill: style.fill === "none" ? null : fill, stroke: style.stroke === "none" ? null : stroke};
}

/**
 * @param {string} text
 * @param {CanvasRenderingContext2D} context
 * @returns {Art}
 */
function readArt(text, context) {
  const holder = document.body.appendChild(Object.assign(document.createElement("div"), {className: "unseen art"}));
  const root = Object.assign(holder.attachShadow({mode: "open"}), {innerHTML: text});
  const {x, y, width, height} = /** @type {SVGSVGElement} */ (root.querySelector("svg")).viewBox.baseVal;
  const shapes = [.../** @type {NodeListOf<SVGGraphicsElement>} */ (root.querySelectorAll("path, circle"))]
    .filter(element => getComputedStyle(element).display !== "none").map(element => readShape(element, root, context));
  holder.remove();
  return {box: {x, y, width, height}, shapes};
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {ArtShape} shape
 */
function drawShape(context, {path, fill, stroke}) {
  if (fill) {
    const {a, b, c, d, e, f} = fill.space;
    context.save();
    context.transform(a, b, c, d, e, f);
    Object.assign(context, {fillStyle: fill.style, globalAlpha: fill.alpha}).fill(fill.path);
    context.restore();
  }
  if (stroke) {
    Object.assign(context, stroke).stroke(path);
  }
}

/**
 * @param {Cairo} cairo
 * @returns {Imports}
 */
function listArtImports(cairo) {
  /** @type {Art[]} */
  const loaded = [];
  return {
    ay_browser_load_art: text => loaded.push(readArt(cairo.program().text(text), cairo.scratch)) - 1,
    ay_browser_art_aspect: art => loaded[art].box.width / loaded[art].box.height,
    ay_browser_draw_art(cr, art, x, y, width, height) {
      const {context} = cairo.pen(cr), {box, shapes} = loaded[art];
      const scale = Math.min(width / box.width, height / box.height);
      context.save();
      context.setLineDash([]);
      context.translate(x + width / 2, y + height / 2);
      context.scale(scale, scale);
      context.translate(-box.x - box.width / 2, -box.y - box.height / 2);
      shapes.forEach(shape => drawShape(context, shape));
      context.restore();
    },
  };
}
