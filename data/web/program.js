// One running copy of the C program, in the page or in a Worker.
/* exported Program */
"use strict";

class Program {
  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.c = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
    this.decoder = new TextDecoder();
    this.encoder = new TextEncoder();
  }

  /**
   * The page and a Worker each give only the imports that their part of the program calls.
   * @param {Kit} kit
   * @param {(program: () => Program) => Imports} listImports
   */
  static async start(kit, listImports) {
    const given = {
      ...Program.listSystemCalls(() => program), ...listImports(() => program),
      ay_browser_memory_allowed: () => kit.megabytes,
    };
    /** @type {Record<string, Imports>} */
    const imports = {};
    for (const {module, name} of WebAssembly.Module.imports(kit.module)) {
      const refuse = () => {
        throw new Error(`${name} cannot be called here`);
      };
      imports[module] = {...imports[module], [name]: /** @type {Imports} */ (given)[name] || refuse};
    }
    /** @type {Program} */
    const program = new Program(await WebAssembly.instantiate(kit.module, imports));
    program.c._initialize();
    program.c.ay_page_load_files(program.putBytes(kit.files), kit.files.length);
    return program;
  }

  /**
   * All that the C library gets: a clock, an empty environment, and the console.
   * @param {() => Program} program
   * @returns {Imports}
   */
  static listSystemCalls(program) {
    const REAL_TIME = 0, BAD_FILE = 8;
    const memory = () => new DataView(program().c.memory.buffer);
    return {
      clock_time_get(clock, precision, result) {
        const milliseconds = clock === REAL_TIME ? Date.now() : performance.now();
        memory().setBigUint64(result, BigInt(Math.round(milliseconds * 1000)) * 1000n, true);
      },
      environ_sizes_get(count, size) {
        memory().setUint32(count, 0, true);
        memory().setUint32(size, 0, true);
      },
      environ_get() {},
      fd_write(file, pieces, count, written) {
        const parts = Array.from({length: count}, (_, i) =>
          program().bytes(memory().getUint32(pieces + 8 * i, true), memory().getUint32(pieces + 8 * i + 4, true)));
        console.error(parts.map(part => program().decoder.decode(part)).join(""));
        memory().setUint32(written, parts.reduce((sum, part) => sum + part.length, 0), true);
      },
      fd_read: () => BAD_FILE,
      fd_seek: () => BAD_FILE,
      fd_close: () => BAD_FILE,
      fd_fdstat_get: () => BAD_FILE,
      __call_sighandler() {},
      emscripten_notify_memory_growth() {},
      proc_exit(status) {
        throw new Error(`The program ended with the status ${status}`);
      },
    };
  }

  /**
   * A view, which lasts only until the program runs again.
   * @param {number} pointer
   * @param {number} [size]
   */
  bytes(pointer, size) {
    return new Uint8Array(this.c.memory.buffer, pointer, size);
  }

  /** @param {number} pointer */
  text(pointer) {
    const rest = this.bytes(pointer);
    return this.decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** @param {number} pointer to a text, which is then freed */
  takeText(pointer) {
    const text = this.text(pointer);
    this.c.free(pointer);
    return text;
  }

  /** @param {Uint8Array} bytes */
  putBytes(bytes) {
    const pointer = this.c.malloc(bytes.length);
    this.bytes(pointer).set(bytes);
    return pointer;
  }

  /** @param {string} text */
  putText(text) {
    return this.putBytes(this.encoder.encode(text + "\0"));
  }

  /**
   * Gives the program copies for the length of one call.
   * @template T
   * @param {(string | Uint8Array)[]} values
   * @param {(...pointers: number[]) => T} call
   */
  lend(values, call) {
    const pointers = values.map(value => typeof value === "string" ? this.putText(value) : this.putBytes(value));
    const result = call(...pointers);
    pointers.forEach(pointer => this.c.free(pointer));
    return result;
  }
}
