// Starts the program, and gives it what src/web/browser.h declares.
/* global Board, Cairo, DecompressionStream, Program, Screenful, Solvers, element, listArtImports, listenToControls */
"use strict";

// One solver may take a quarter of the device's memory. Not every browser tells, and then 4 GB is assumed.
const MEGABYTES_FOR_EACH_GIGABYTE = 250;
const MOST_MEGABYTES = 1500;

/** @param {string} id of an element that holds gzip in Base64, and is then dropped */
async function takeBytes(id) {
  const binary = atob(String(element(id).textContent)), bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = binary.charCodeAt(i);
  }
  element(id).remove();
  const unpacked = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await unpacked.arrayBuffer());
}

/**
 * For storage and the address, which a sandboxed frame or a browser's settings may refuse. The page works without.
 * @template T
 * @param {() => T} attempt
 */
function ifAllowed(attempt) {
  try {
    return attempt();
  } catch (refusal) {
    return null;
  }
}

/**
 * @param {() => Program} program
 * @param {Solvers} solvers
 * @returns {Imports}
 */
function listHostImports(program, solvers) {
  /** @type {Map<number, number>} */
  const timers = new Map();
  /** @type {Map<number, Job>} */
  const jobs = new Map();
  /** @type {(id: number, news: FromWorker) => void} */
  const hear = (id, news) => {
    const {c} = program();
    if (news.kind === "progress") {
      program().lend([news.doing], doing => c.ay_web_job_progressed(id, news.fraction, doing));
    } else if (news.kind === "partial") {
      program().lend([news.parcel], parcel => c.ay_web_job_advanced(id, parcel, news.parcel.length));
    } else if (news.kind === "outcome") {
      jobs.delete(id);
      program().lend([news.parcel], parcel => c.ay_web_job_finished(id, parcel, news.parcel.length));
    } else if (news.kind === "failed") {
      jobs.delete(id);
      c.ay_web_job_failed(id);
    }
  };
  return {
    ay_browser_start_timer: (id, milliseconds) => void timers.set(id, setTimeout(() => {
      timers.delete(id);
      program().c.ay_web_ring(id);
    }, milliseconds)),
    ay_browser_stop_timer(id) {
      clearTimeout(timers.get(id));
      timers.delete(id);
    },
    ay_browser_start_job(id, order, size) {
      /** @type {Job} */
      const job = {work: {kind: "order", parcel: program().bytes(order, size).slice()}, hear: news => hear(id, news)};
      jobs.set(id, job);
      solvers.start(job);
    },
    ay_browser_stop_job(id) {
      solvers.stop(/** @type {Job} */ (jobs.get(id)));
      jobs.delete(id);
    },
  };
}

/**
 * @param {() => Program} program
 * @returns {Imports}
 */
function listMemoryImports(program) {
  const text = (/** @type {number} */ pointer) => program().text(pointer);
  const storage = (/** @type {number} */ lasting) => lasting ? localStorage : sessionStorage;
  return {
    ay_browser_load(key, lasting) {
      const stored = ifAllowed(() => storage(lasting).getItem(text(key)));
      return stored === null ? 0 : program().putText(stored);
    },
    ay_browser_store: (key, lasting, value) => void ifAllowed(() => storage(lasting).setItem(text(key), text(value))),
    ay_browser_set_address(link, isNewEntry) {
      const address = `${location.href.split("#")[0]}#${text(link)}`;
      if (isNewEntry || address !== location.href) {
        ifAllowed(() => history[isNewEntry ? "pushState" : "replaceState"](null, "", address));
      }
    },
  };
}

async function start() {
  const gigabytes = /** @type {{deviceMemory?: number}} */ (navigator).deviceMemory || 4;
  const kit = {
    module: await WebAssembly.compile(await takeBytes("wasm")), files: await takeBytes("files"),
    megabytes: Math.min(MEGABYTES_FOR_EACH_GIGABYTE * gigabytes, MOST_MEGABYTES),
  };
  const solvers = new Solvers(kit, `${element("program").textContent}${element("worker").textContent}`);
  /** @type {Cairo} */
  const cairo = new Cairo(() => program);
  /** @type {Program} */
  const program = await Program.start(kit, running => ({
    ...cairo.listImports(), ...listArtImports(cairo), ...listHostImports(running, solvers),
    ...listMemoryImports(running),
    ay_browser_update: () => screen.update(),
    ay_browser_redraw: () => board.redraw(),
    ay_browser_focus(id) {
      screen.wantedFocus = program.text(id);
      screen.update();
    },
    ay_browser_say: text => screen.say(program.text(text)),
    ay_browser_toast: text => screen.toast(program.text(text)),
  }));
  const board = new Board(program, cairo), screen = new Screenful(program, board);

  /** @type {(action: string, argument?: string, value?: string) => void} */
  const act = (action, argument = "", value = "") => program.lend([action, argument, value], program.c.ay_web_act);
  program.lend([location.hash.slice(1)], address => program.c.ay_web_start(Math.random() * 2 ** 32, address));
  listenToControls(act, screen);
  addEventListener("hashchange", () => act("address", "", location.hash.slice(1)));
  addEventListener("focus", () => act("catch-up"));
  document.addEventListener("visibilitychange", () => document.hidden || act("catch-up"));
  return {program, solvers};
}

const started = start();

/**
 * @param {Work} work
 * @returns {Promise<object>}
 */
async function ask(work) {
  const {solvers} = await started;
  return new Promise((resolve, reject) => solvers.start({work, hear(news) {
    const answer = news.kind === "json" ? JSON.parse(news.text) : news.kind === "failed" ? {error: news.cause} : null;
    if (answer && answer.error) {
      reject(new Error(answer.error));
    } else if (answer) {
      resolve(answer);
    }
  }}));
}

// For embedding and for tests. docs/web.md describes it.
Object.assign(window, {afterYou: {
  solve: (/** @type {string} */ link, {why = false} = {}) => ask({kind: "solve", link, why}),
  exercises: (/** @type {string} */ link, {seed = 1, count = 6} = {}) => ask({kind: "exercises", link, seed, count}),
}});
