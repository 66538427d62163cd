/* The picture, and the buttons that lie on it. */
/* exported element, makeButton, showPicture, showTargets */

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} text
 * @param {() => void} act
 */
function makeButton(text, act) {
  const button = document.createElement("button");
  button.textContent = text;
  button.addEventListener("click", act);
  return button;
}

/**
 * @param {View} view
 * @param {string[]} pieces
 */
function showPicture(view, pieces) {
  const svg = view.picture.split(" ").map(run => {
    const [first, count = 1] = run.split("+").map(digits => parseInt(digits, 36));
    return pieces.slice(first, first + count).join("");
  }).join("");
  element("picture").replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  element("picture").setAttribute("aria-label", view.description);
}

/**
 * @param {Target[]} targets
 * @param {(move: number) => void} play
 * @param {Target} [chosen] The first tap of a move that takes two.
 */
function showTargets(targets, play, chosen) {
  /** @param {Target} target */
  const buttonFor = target => {
    const button = makeButton("", () => {
      if (target.move !== undefined) {
        play(target.move);
        return;
      }
      showTargets(targets, play, target === chosen ? undefined : target);
      /** @type {HTMLElement} */ (element("targets").children[targets.indexOf(target)]).focus();
    });
    button.setAttribute("aria-label", target.name);
    button.style.cssText = target.style;
    button.classList.toggle("offered", !targets.includes(target));
    if (target.then) {
      button.setAttribute("aria-pressed", String(target === chosen));
    }
    return button;
  };
  /* The second taps follow their first one, so that Tab reaches them next. */
  const order = targets.flatMap(target => (target === chosen ? [target, ...(target.then || [])] : [target]));
  element("targets").replaceChildren(...order.map(buttonFor));
}
