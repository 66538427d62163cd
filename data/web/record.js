/* What a pupil has done: kept in the browser, and summed up for the teacher. */
/* exported fill, loadProgress, newProgress, saveProgress, summarise */

/**
 * @param {string} format A translated text, with %s or %d for each value.
 * @param {(string | number)[]} values
 */
function fill(format, ...values) {
  let next = 0;
  return format.replace(/%(?:(\d)\$)?[sd]/g, (_, place) => String(values[place ? place - 1 : next++]));
}

/**
 * @param {Lesson} lesson
 * @returns {Progress}
 */
function newProgress(lesson) {
  const attempts = lesson.steps.map(step => (
    {view: step.question.first, revealed: false, right: false, misses: 0, said: "", objection: ""}
  ));
  return {step: 0, attempts};
}

/* Schools may switch storage off. The lesson then works, and starts afresh at a reload. */

/**
 * @param {Lesson} lesson
 * @returns {Progress}
 */
function loadProgress(lesson) {
  try {
    return JSON.parse(localStorage.getItem(`after-you:${lesson.key}`) || "null") || newProgress(lesson);
  } catch (error) {
    return newProgress(lesson);
  }
}

/**
 * @param {Lesson} lesson
 * @param {Progress} progress
 */
function saveProgress(lesson, progress) {
  try {
    localStorage.setItem(`after-you:${lesson.key}`, JSON.stringify(progress));
  } catch (error) {
    console.info("Progress is not kept:", error);
  }
}

/**
 * @param {Attempt} attempt
 * @param {Record<string, string>} words
 */
function tellAttempt(attempt, words) {
  if (attempt.right) {
    return attempt.misses ? fill(words.laterTry, attempt.misses + 1) : words.firstTry;
  }
  if (attempt.said) {
    return fill(words.guessed, attempt.said);
  }
  return attempt.revealed ? words.shown : words.skipped;
}

/**
 * @param {Lesson} lesson
 * @param {Progress} progress
 */
function summarise({title, steps, words}, {attempts}) {
  const asked = [...steps.keys()].filter(index => steps[index].kind !== "read");
  const marked = asked.filter(index => steps[index].kind !== "worked");
  const firstTries = marked.filter(index => attempts[index].right && attempts[index].misses === 0);
  const lines = asked.map(index => fill(words.line, index + 1, tellAttempt(attempts[index], words)));
  return [title, fill(words.score, firstTries.length, marked.length), ...lines].join("\n");
}
