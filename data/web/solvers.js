// The page's Workers. Without shared memory a busy one cannot be told to stop, so it is ended, and another begins.
/* exported Solvers */
"use strict";

/** @typedef {{work: Work, hear: (news: FromWorker) => void, isStopped?: boolean}} Job */
/** @typedef {{worker: Worker, job?: Job}} Solver */

const MOST_SOLVERS = 3;
// Most work is over by then, and a Worker that goes on keeps what it has learnt.
const SOLVER_PATIENCE_MS = 150;

class Solvers {
  /**
   * @param {Kit} kit
   * @param {string} script
   */
  constructor(kit, script) {
    this.kit = kit;
    this.address = URL.createObjectURL(new Blob([script], {type: "text/javascript"}));
    /** @type {Solver[]} */
    this.solvers = [];
    /** @type {Job[]} */
    this.waiting = [];
    /** @type {Map<string, Blob>} */
    this.tables = new Map();
  }

  /** @param {Job} job */
  start(job) {
    this.waiting.push(job);
    // The same event may yet stop it, as each step of a drag does.
    queueMicrotask(() => this.handOut());
    setTimeout(() => this.waiting.includes(job) && this.addSolver(), SOLVER_PATIENCE_MS);
  }

  /** @param {Job} job which is never heard of again */
  stop(job) {
    job.isStopped = true;
    this.waiting = this.waiting.filter(other => other !== job);
    setTimeout(() => this.solvers.filter(solver => solver.job === job).forEach(solver => this.end(solver)),
      SOLVER_PATIENCE_MS);
  }

  handOut() {
    for (const solver of this.solvers.filter(each => !each.job)) {
      this.assign(solver);
    }
    if (this.solvers.length === 0) {
      this.addSolver();
    }
  }

  /**
   * @param {Solver} solver
   * @param {Kit} [kit]
   */
  assign(solver, kit) {
    solver.job = this.waiting.shift();
    if (solver.job) {
      solver.worker.postMessage({work: solver.job.work, tables: this.tables, kit});
    }
  }

  addSolver() {
    if (this.waiting.length === 0 || this.solvers.length === MOST_SOLVERS) {
      return;
    }
    const solver = {worker: new Worker(this.address)};
    solver.worker.onmessage = ({data}) => this.hear(solver, data);
    solver.worker.onerror = ({message}) => this.hear(solver, {kind: "failed", cause: message});
    this.solvers.push(solver);
    this.assign(solver, this.kit);
  }

  /** @param {Solver} ended */
  end(ended) {
    ended.worker.terminate();
    this.solvers = this.solvers.filter(solver => solver !== ended);
    this.addSolver();
  }

  /**
   * @param {Solver} solver
   * @param {FromWorker} news
   */
  hear(solver, news) {
    const job = solver.job;
    if (news.kind === "table") {
      this.keepTable(news.name, new Blob([news.bytes]));
    } else if (news.kind === "failed") {
      console.warn(news.cause);
      this.end(solver);
    } else if (news.kind === "outcome" || news.kind === "json") {
      this.assign(solver);
    }
    if (job && !job.isStopped) {
      job.hear(news);
    }
  }

  /**
   * The oldest make room.
   * @param {string} name
   * @param {Blob} table
   */
  keepTable(name, table) {
    this.tables.set(name, table);
    let bytes = 0;
    for (const [each, {size}] of [...this.tables].reverse()) {
      bytes += size;
      if (bytes > this.kit.megabytes * 1e6) {
        this.tables.delete(each);
      }
    }
  }
}
