/* What the export writes into a page. These types are for the checker, and are not part of the page. */

/**
 * @typedef {object} Target A button on the picture. It makes a move, or offers further buttons.
 * @property {string} name
 * @property {string} style
 * @property {number} [move]
 * @property {Target[]} [then]
 */

/**
 * @typedef {object} Move
 * @property {number} next The index of the view that follows, or -1.
 * @property {string} [objection] Why it is wrong.
 * @property {string} [label] Only for a move that no target makes.
 */

/**
 * @typedef {object} View
 * @property {string} picture Its pieces, in base 36: "a 1f+3" is piece a, and three from 1f on.
 * @property {string} description
 * @property {boolean} solved
 * @property {string} [caption]
 * @property {Target[]} [targets]
 * @property {Move[]} [moves]
 */

/**
 * @typedef {object} Step
 * @property {"read" | "choice" | "number" | "task" | "worked"} kind
 * @property {string} text
 * @property {string} rules
 * @property {string[]} choices
 * @property {number} right A number, or a choice counted from 1.
 * @property {number} tolerance
 * @property {string} [unit]
 * @property {string} [reveal]
 * @property {string} [solution]
 * @property {{views: View[], first: number}} question
 * @property {{views: View[], first: number}} answer
 */

/**
 * @typedef {object} Lesson
 * @property {string} key
 * @property {string} title
 * @property {string} decimalPoint
 * @property {Step[]} steps
 * @property {Record<string, string>} words
 * @property {string[]} pieces
 */

/**
 * @typedef {object} Attempt How far a pupil has got in one step.
 * @property {number} view
 * @property {boolean} revealed
 * @property {boolean} right
 * @property {number} misses
 * @property {string} said
 * @property {string} objection
 */

/** @typedef {{step: number, attempts: Attempt[]}} Progress */
