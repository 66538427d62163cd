// Changes the page to match new markup. An element that stays keeps the focus, its scrolling and what was typed.
/* exported patch */
"use strict";

// The visitor opens and closes a fold, and a canvas is sized when it is drawn.
const OWN_ATTRIBUTES = ["open", "width", "height"];

/** @type {(old: Element, fresh: Element) => void} */
function patchAttributes(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (OWN_ATTRIBUTES.includes(name) || value === old.getAttribute(name)) {
      continue;
    }
    if (value === null) {
      old.removeAttribute(name);
    } else {
      old.setAttribute(name, value);
    }
    if (name === "value" && old instanceof HTMLInputElement) {
      old.value = old.defaultValue;
    }
  }
}

/** @param {Node} node */
const keyOf = node => node instanceof Element ? `${node.nodeName}#${node.id}` : "";

/**
 * Gives `old` the children of `fresh`. Those without an id are matched in their order.
 * @param {Node} old
 * @param {Node} fresh
 */
function patch(old, fresh) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  old.childNodes.forEach(child => spare.set(keyOf(child), [...spare.get(keyOf(child)) || [], child]));
  const children = [...fresh.childNodes].map(child => {
    const kept = (spare.get(keyOf(child)) || []).shift();
    if (kept instanceof Element) {
      patchAttributes(kept, /** @type {Element} */ (child));
      patch(kept, child);
    } else if (kept && kept.nodeValue !== child.nodeValue) {
      kept.nodeValue = child.nodeValue;
    }
    return kept || child;
  });
  spare.forEach(left => left.forEach(child => child.remove()));
  let next = old.firstChild;
  for (const child of children) {
    if (child === next) {
      next = child.nextSibling;
    } else {
      old.insertBefore(child, next);
    }
  }
}
