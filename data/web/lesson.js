/* Leads through the steps. Every verdict was worked out at the export; nothing here knows a game's rules. */
/* global element, makeButton, showPicture, showTargets, readNumber */
/* global fill, loadProgress, newProgress, saveProgress, summarise */

/** @type {Lesson} */
const lesson = JSON.parse(element("lesson").textContent || "");
const words = lesson.words;
const numberField = /** @type {HTMLInputElement} */ (element("number"));
const summaryField = /** @type {HTMLTextAreaElement} */ (element("summary"));
/* A sum of decimals may miss its exact value by this share. */
const ROUNDING = 1e-9;
let progress = loadProgress(lesson);

function current() {
  const step = lesson.steps[progress.step];
  const attempt = progress.attempts[progress.step];
  const views = (attempt.revealed ? step.answer : step.question).views;
  return {step, attempt, views, view: views[attempt.view], open: !attempt.revealed && step.answer.views.length > 0};
}

/**
 * A screen reader repeats whatever is written into the news, so equal text is left alone.
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  if (element(id).textContent !== text) {
    element(id).textContent = text;
  }
}

/** @param {string[]} shown */
function showOnly(shown) {
  for (const id of ["board", "stepper", "guess", "summary", "help"]) {
    element(id).hidden = !shown.includes(id);
  }
}

/** @param {number} step */
function goTo(step) {
  progress.step = step;
  numberField.value = "";
  update();
  element("text").focus();
}

function reveal() {
  const {step, attempt} = current();
  Object.assign(attempt, {revealed: true, view: step.answer.first, objection: ""});
  update();
  element("next").focus();
}

/**
 * @param {string} said
 * @param {number} value
 */
function guess(said, value) {
  const {step, attempt} = current();
  const tolerance = step.kind === "number" ? step.tolerance + ROUNDING * Math.abs(step.right) : 0;
  Object.assign(attempt, {said, right: Math.abs(value - step.right) <= tolerance});
  reveal();
}

/** @param {number} index */
function play(index) {
  const {attempt, views, view} = current();
  const move = (view.moves || [])[index];
  attempt.objection = move.objection || "";
  attempt.misses += move.objection ? 1 : 0;
  attempt.view = move.next < 0 ? attempt.view : move.next;
  attempt.right = views[attempt.view].solved;
  update();
  /** @type {HTMLElement} */ (document.querySelector("#targets button, #choices button") || element("next")).focus();
}

function retry() {
  Object.assign(current().attempt, {view: 0, objection: ""});
  update();
  element("text").focus();
}

function tellFeedback() {
  const {step, attempt} = current();
  if (attempt.right) {
    return step.kind === "task" ? words.wellDone : words.right;
  }
  return attempt.said ? fill(words.said, attempt.said) : attempt.objection;
}

function tellReveal() {
  const {step, attempt, view} = current();
  if (attempt.revealed) {
    const isGuess = step.kind === "choice" || step.kind === "number";
    const solution = step.solution && isGuess ? fill(words.answer, step.solution) : step.solution;
    return [attempt.right ? "" : solution, step.reveal].filter(Boolean).join("\n");
  }
  if (step.kind === "worked") {
    return words.onPaper;
  }
  return view.moves ? words.tap : "";
}

function listChoices() {
  const {step, attempt, view} = current();
  if (attempt.revealed) {
    return [];
  }
  if (attempt.objection && !view.moves) {
    return [makeButton(words.again, retry)];
  }
  return [
    ...step.choices.map((choice, index) => makeButton(choice, () => guess(choice, index + 1))),
    ...(view.moves || []).flatMap((move, index) => (move.label ? [makeButton(move.label, () => play(index))] : [])),
  ];
}

function showStep() {
  const {step, attempt, views, view, open} = current();
  const steps = views.length > 1 && (attempt.revealed || step.kind !== "task");
  const onward = progress.step + 1 < lesson.steps.length ? words.next : words.finish;
  showOnly(["board", "help", steps ? "stepper" : "", open && step.kind === "number" ? "guess" : ""]);
  showPicture(view, lesson.pieces);
  showTargets(view.targets || [], play);
  element("choices").replaceChildren(...listChoices());
  write("text", step.text);
  write("feedback", tellFeedback());
  write("reveal", tellReveal());
  write("caption", view.caption || "");
  write("place", `${words.why} · ${attempt.view + 1}/${views.length}`);
  write("unit", step.unit || "");
  write("rules", step.rules);
  write("position", view.description);
  write("next", open && !attempt.right ? words.showMe : onward);
  element("feedback").classList.toggle("right", attempt.right);
  element("next").classList.toggle("suggested", !open || attempt.right || step.kind === "read");
  element("earlier").setAttribute("aria-disabled", String(attempt.view === 0));
  element("later").setAttribute("aria-disabled", String(attempt.view + 1 === views.length));
}

async function copySummary() {
  summaryField.select();
  await navigator.clipboard.writeText(summaryField.value);
  write("caption", words.copied);
}

function restart() {
  progress = newProgress(lesson);
  goTo(0);
}

function showSummary() {
  showOnly(["summary"]);
  ["feedback", "reveal", "caption"].forEach(id => write(id, ""));
  write("text", words.summary);
  summaryField.value = summarise(lesson, progress);
  element("choices").replaceChildren(makeButton(words.copy, copySummary), makeButton(words.restart, restart));
}

function update() {
  const count = lesson.steps.length;
  const finished = progress.step === count;
  write("counter", fill(words.counter, Math.min(progress.step + 1, count), count));
  element("progress").setAttribute("value", String(progress.step / count));
  element("back").toggleAttribute("disabled", progress.step === 0);
  element("next").hidden = finished;
  document.body.classList.toggle("finished", finished);
  (finished ? showSummary : showStep)();
  saveProgress(lesson, progress);
}

/** @param {number} by */
function stepReason(by) {
  const {attempt, views} = current();
  attempt.view = Math.max(0, Math.min(views.length - 1, attempt.view + by));
  update();
}

element("next").addEventListener("click", () => (current().open ? reveal() : goTo(progress.step + 1)));
element("back").addEventListener("click", () => goTo(progress.step - 1));
element("earlier").addEventListener("click", () => stepReason(-1));
element("later").addEventListener("click", () => stepReason(1));
element("guess").addEventListener("submit", event => {
  event.preventDefault();
  const value = readNumber(numberField.value, current().step.unit || "", lesson.decimalPoint);
  if (Number.isNaN(value)) {
    write("feedback", words.noNumber);
  } else {
    guess(numberField.value.trim(), value);
  }
});

write("title", lesson.title);
write("back", words.back);
write("check", words.check);
write("rules-label", words.rules);
for (const [id, name] of [["number", "guess"], ["stepper", "why"], ["earlier", "earlier"], ["later", "later"],
  ["summary", "summary"]]) {
  element(id).setAttribute("aria-label", words[name]);
}
update();
