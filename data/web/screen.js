// Shows the markup that the program writes, and keeps the focus and the news in view.
/* global patch */
/* exported Screenful, element */
"use strict";

const TOAST_MS = 6000;

/** @param {string} id */
const element = id => /** @type {HTMLElement} */ (document.getElementById(id));

class Screenful {
  /**
   * @param {Program} program
   * @param {Board} board
   */
  constructor(program, board) {
    this.program = program;
    this.board = board;
    this.isDue = false;
    this.isPatching = false;
    this.markup = "";
    /** The id of the element that is to get the keyboard. */
    this.wantedFocus = "";
    // What each element with data-news said last.
    /** @type {Map<string, string | undefined>} */
    this.news = new Map();
    this.step = "";
    this.taskHeight = 0;
    this.toastTimer = 0;
    board.onRelease = () => this.update();
    addEventListener("resize", () => element("task") && this.makeRoom(0));
  }

  /** Once the event is over. */
  update() {
    if (!this.isDue) {
      this.isDue = true;
      queueMicrotask(() => this.show());
    }
  }

  show() {
    const markup = this.program.takeText(this.program.c.ay_web_write_screen()), focused = document.activeElement;
    this.isDue = false;
    if (markup !== this.markup) {
      this.markup = markup;
      this.isPatching = true;
      patch(element("screen"), Object.assign(document.createElement("template"), {innerHTML: markup}).content);
      this.isPatching = false;
    }
    // Nothing moves under a finger that is down.
    if (this.board.pressed === null) {
      this.showNews();
    }
    this.board.attach();
    for (const list of document.querySelectorAll("select")) {
      if (list.selectedIndex !== Number(list.dataset.chosen)) {
        list.selectedIndex = Number(list.dataset.chosen);
      }
    }
    const isLost = focused !== null && !focused.isConnected;
    const hint = element("hint") && element("hint").textContent ? element("hint") : null;
    const heir = element(this.wantedFocus) || (isLost ? hint || element("board") || element("title") : null);
    this.wantedFocus = "";
    if (heir) {
      heir.focus({preventScroll: Boolean(heir.closest("#board, #bar"))});
    }
  }

  /**
   * On a phone the words share the height with the board.
   * @param {number} least
   */
  makeRoom(least) {
    this.taskHeight = Math.max(element("task").offsetHeight, least);
    document.documentElement.style.setProperty("--task-height", `${this.taskHeight}px`);
  }

  /**
   * Brings the first thing that has changed into view. Only news makes the words take more room, and only a new step
   * less, so that the board keeps still while it is played on.
   */
  showNews() {
    const all = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-news]"))];
    const changed = all.find(each => each.dataset.news !== "0" && each.dataset.news !== this.news.get(each.id));
    const step = element("player") ? String(element("player").dataset.step) : "";
    if (step && step !== this.step) {
      this.makeRoom(0);
      element("panel").scrollTop = 0;
    }
    if (changed) {
      this.makeRoom(this.taskHeight);
      changed.scrollIntoView({block: changed.offsetHeight > element("panel").clientHeight ? "start" : "nearest"});
    }
    this.news = new Map(all.map(each => [each.id, each.dataset.news]));
    this.step = step;
  }

  /** @param {string} text */
  toast(text) {
    element("toast").textContent = text;
    clearTimeout(this.toastTimer);
    this.toastTimer = setTimeout(() => void (element("toast").textContent = ""), TOAST_MS);
  }

  /** @param {string} text which is said even if it was the last thing too */
  say(text) {
    element("said").replaceChildren(Object.assign(document.createElement("span"), {textContent: text}));
  }
}
