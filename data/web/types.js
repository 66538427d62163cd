// Types for the checker. This file is no part of the page.
/* exported DecompressionStream */

/**
 * What src/web/exports.h declares. Pointers, truth values and enums are numbers.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} malloc
 * @property {(pointer: number) => void} free
 * @property {(data: number, size: number) => void} ay_page_load_files
 * @property {(seed: number, address: number) => void} ay_web_start
 * @property {(action: number, argument: number, value: number) => void} ay_web_act
 * @property {() => number} ay_web_write_screen
 * @property {(palette: number) => number} ay_web_write_colours
 * @property {(width: number, height: number, palette: number, textScale: number, isAnimated: number) => void}
 *   ay_web_set_stage
 * @property {(cr: number, scale: number, seconds: number) => number} ay_web_draw
 * @property {() => number} ay_web_get_cursor
 * @property {(cr: number, id: number, width: number, height: number) => void} ay_web_draw_preview
 * @property {(kind: number, x: number, y: number) => void} ay_web_point
 * @property {(factor: number) => number} ay_web_zoom
 * @property {(key: number, withShift: number) => number} ay_web_press_key
 * @property {(hasFocus: number, id: number) => void} ay_web_note_focus
 * @property {(id: number) => void} ay_web_ring
 * @property {(id: number, fraction: number, doing: number) => void} ay_web_job_progressed
 * @property {(id: number, parcel: number, size: number) => void} ay_web_job_advanced
 * @property {(id: number, parcel: number, size: number) => void} ay_web_job_finished
 * @property {(id: number) => void} ay_web_job_failed
 * @property {(parcel: number, size: number) => void} ay_web_carry_out
 * @property {(link: number, withReason: number) => number} ay_web_solve
 * @property {(link: number, seed: number, count: number) => number} ay_web_list_exercises
 */

// The checker is older than this.
/** @type {new (format: string) => TransformStream} */
let DecompressionStream;

/** @typedef {Record<string, (...numbers: number[]) => number | boolean | void>} Imports */

/**
 * What each copy of the program starts from.
 * @typedef {{module: WebAssembly.Module, files: Uint8Array, megabytes: number}} Kit
 */

/**
 * @typedef {{kind: "order", parcel: Uint8Array} | {kind: "solve", link: string, why: boolean}
 *   | {kind: "exercises", link: string, seed: number, count: number}} Work
 */

/**
 * A Worker's first message has the kit.
 * @typedef {{work: Work, tables: Map<string, Blob>, kit?: Kit}} ToWorker
 */

/**
 * The last three end a piece of work.
 * @typedef {{kind: "progress", fraction: number, doing: string} | {kind: "partial", parcel: Uint8Array}
 *   | {kind: "table", name: string, bytes: Uint8Array}
 *   | {kind: "outcome", parcel: Uint8Array} | {kind: "json", text: string}
 *   | {kind: "failed", cause: string}} FromWorker
 */
