// Passes on what is done with buttons, lists and fields, as their data- attributes say. There are no forms, since a
// sandboxed frame may not submit one.
/* global element */
/* exported listenToControls */
"use strict";

/**
 * The clipboard's own interface is missing on plain http. Where this fails too, the text is left selected.
 * @param {HTMLElement} text
 */
function copy(text) {
  /** @type {HTMLDetailsElement} */ (text.closest("details")).open = true;
  /** @type {Selection} */ (getSelection()).selectAllChildren(text);
  return document.execCommand("copy");
}

/** @type {(text: HTMLElement, name: string) => void} */
function save(text, name) {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(String(text.textContent))}`;
  Object.assign(document.createElement("a"), {href, download: name}).click();
}

/**
 * @param {(action: string, argument?: string, value?: string) => void} act
 * @param {Screenful} screen
 */
function listenToControls(act, screen) {
  const notices = /** @type {HTMLDialogElement} */ (element("notices"));
  /** @type {(control: HTMLElement, value?: string) => void} */
  const use = (control, value) => act(String(control.dataset.do), control.dataset.with, value);
  /** @param {HTMLInputElement | HTMLTextAreaElement} field */
  const submit = field => {
    use(field, field.value);
    // It may have been taken for the value that the field had before.
    if ("applies" in field.dataset) {
      queueMicrotask(() => void (field.value = field.defaultValue));
    }
  };

  const written = () => /** @type {HTMLTextAreaElement} */ (element("written"));

  /** @type {Element | null} */
  let lastButton = null;

  element("close-notices").onclick = () => notices.close();
  element("screen").onclick = ({target, detail}) => {
    const button = /** @type {Element} */ (target).closest("button");
    // The second half of a double tap is not meant for a button that the first half has put there.
    const isStray = detail > 1 && button !== lastButton;
    lastButton = button;
    if (!button || isStray || button.getAttribute("aria-disabled")) {
      return;
    }
    const {submits, copies, done, saves, as} = button.dataset;
    screen.toast("");
    if (submits) {
      submit(/** @type {HTMLInputElement} */ (element(submits)));
    } else if (copies) {
      screen.toast(copy(element(copies)) ? String(done) : "");
    } else if (saves) {
      save(element(saves), String(as));
    } else if (button.id === "licences") {
      notices.showModal();
    } else if (button.id === "show-me" && written() && written().value.trim()) {
      // A sentence that has been typed is handed in, which shows the answer too.
      submit(written());
    } else {
      use(button);
    }
  };
  element("screen").oninput = ({target}) => {
    if (target instanceof HTMLInputElement && target.type === "range") {
      use(target, target.value);
    } else if (target === written()) {
      act("keep-unsent", "", written().value);
    }
  };
  element("screen").onchange = ({target}) => {
    // A field that is taken away also reports what was typed into it, when its puzzle may be gone.
    if (screen.isPatching) {
      return;
    }
    if (target instanceof HTMLSelectElement) {
      use(target, String(target.selectedIndex));
    } else if (target instanceof HTMLInputElement && target.type === "range") {
      act("end-slide");
    } else if (target instanceof HTMLInputElement && "applies" in target.dataset) {
      submit(target);
    }
  };
  document.onkeydown = event => {
    const {target, key} = event;
    if (target instanceof HTMLInputElement && target.type === "text") {
      if (key === "Enter" && !event.isComposing) {
        // Else the same press would go on to the button that gets the focus.
        event.preventDefault();
        submit(target);
      }
    } else if (target !== written() && (event.ctrlKey || event.metaKey) && key.toLowerCase() === "z") {
      event.preventDefault();
      act("command", event.shiftKey ? "redo" : "undo");
    }
  };
}
