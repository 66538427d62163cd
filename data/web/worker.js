// A Worker, which does one piece of work at a time. src/web/worker.c is the other side.
/* global Program */
/* eslint-env worker */
"use strict";

/** @type {Program} */
let solver;
// The chess tables that the page has kept.
/** @type {Map<string, Blob>} */
let tables;

/** @param {FromWorker} message */
const post = message => postMessage(message);

/** @returns {Imports} */
function listWorkerImports() {
  /** @type {(pointer: number, size: number) => Uint8Array} */
  const copy = (pointer, size) => solver.bytes(pointer, size).slice();
  return {
    ay_browser_post_progress: (fraction, doing) => post({kind: "progress", fraction, doing: solver.text(doing)}),
    ay_browser_post_partial: (parcel, size) => post({kind: "partial", parcel: copy(parcel, size)}),
    ay_browser_post_outcome: (parcel, size) => post({kind: "outcome", parcel: copy(parcel, size)}),
    ay_browser_keep_table(table, parent, pointer, size) {
      const name = `${table} ${parent}`, bytes = copy(pointer, size);
      tables.set(name, new Blob([bytes]));
      postMessage({kind: "table", name, bytes}, [bytes.buffer]);
    },
    ay_browser_table_size: (table, parent) => (tables.get(`${table} ${parent}`) || {size: 0}).size,
    ay_browser_read_table(table, parent, pointer) {
      const blob = /** @type {Blob} */ (tables.get(`${table} ${parent}`));
      solver.bytes(pointer).set(new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob)));
    },
  };
}

/** @param {Work} work */
function carryOut(work) {
  if (work.kind === "order") {
    solver.lend([work.parcel], parcel => solver.c.ay_web_carry_out(parcel, work.parcel.length));
    return;
  }
  const json = solver.lend([work.link], link => work.kind === "solve"
    ? solver.c.ay_web_solve(link, Number(work.why))
    : solver.c.ay_web_list_exercises(link, work.seed, work.count));
  post({kind: "json", text: solver.takeText(json)});
}

addEventListener("message", async (/** @type {MessageEvent<ToWorker>} */ {data}) => {
  try {
    solver = data.kit ? await Program.start(data.kit, listWorkerImports) : solver;
    tables = data.tables;
    carryOut(data.work);
  } catch (error) {
    post({kind: "failed", cause: String(error)});
  }
});
