/* Reads a typed answer by the rules of core/answer.c. tests/data/answers.tsv holds both to them. */
/* exported readNumber */

/** @type {[RegExp, string, number][]} */
const UNITS = [
  [/^(km|kil[oó]met(re|er|ro)s?)$/, "m", 1e3], [/^(m|met(re|er|ro)s?)$/, "m", 1],
  [/^(cm|[cz]ent[ií]met(re|er|ro)s?)$/, "m", 1e-2], [/^(mm|mill?[ií]met(re|er|ro)s?)$/, "m", 1e-3],
  [/^(hz|hertz)$/, "hz", 1], [/^khz$/, "hz", 1e3], [/^(°|deg|degrees?|grad|grados?)$/, "°", 1]];

/**
 * @param {string} text
 * @param {string} mark The decimal mark of the lesson's language.
 * @returns {number}
 */
function readDecimal(text, mark) {
  const group = mark === "," ? "." : ",";
  const isDecimal = /^(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/.test(text);
  if (new RegExp(`^[1-9]\\d{0,2}([${group} ]\\d{3})+([${mark}]\\d*)?$`).test(text)) {
    /* A pupil may use another language's mark, so 3,500 has two meanings. */
    return isDecimal ? NaN : Number(text.replace(new RegExp(`[${group} ]`, "g"), "").replace(",", "."));
  }
  return isDecimal ? Number(text.replace(",", ".")) : NaN;
}

/**
 * @param {string} text
 * @param {string} mark
 * @returns {number}
 */
function readFraction(text, mark) {
  const factors = text.split(/ *\/ */).map(factor => {
    const times = factor.match(/^(.*?) *[*·×]? *(pi|π)$/);
    return times ? Math.PI * readDecimal(times[1] || "1", mark) : readDecimal(factor, mark);
  });
  return factors.length > 2 ? NaN : factors.reduce((above, below) => above / below);
}

/**
 * @param {string} text
 * @param {string} mark
 * @returns {number}
 */
function readSigned(text, mark) {
  const sign = text.startsWith("-") ? -1 : 1;
  const digits = text.replace(/^[-+] */, "").trim();
  const plain = readFraction(digits, mark);
  const mixed = digits.match(/^(\d+) +([1-9]\d* *\/ *\d+)$/);
  const part = mixed ? readFraction(mixed[2], mark) : 1;
  if (!mixed || part >= 1) {
    return sign * plain;
  }
  return Number.isNaN(plain) ? sign * (Number(mixed[1]) + part) : NaN;
}

/**
 * @param {string} typed
 * @param {string} wanted
 * @returns {number} How much of the wanted unit one of the typed one is, or NaN.
 */
function worthOf(typed, wanted) {
  const from = UNITS.find(([names]) => names.test(typed));
  const to = UNITS.find(([names]) => names.test(wanted));
  if (!wanted) {
    return typed === "%" ? 0.01 : NaN;
  }
  return from && to && from[1] === to[1] ? from[2] / to[2] : NaN;
}

/**
 * @param {string} typed Such as "0,5", "3 1/2", "18π" or "16 cm".
 * @param {string} unit
 * @param {string} mark The decimal mark of the lesson's language.
 * @returns {number} NaN if it is no number, or could mean two.
 */
function readNumber(typed, unit, mark) {
  const text = typed.toLowerCase().replace(/[¼-¾⅐-⅞]/g, fraction => " " + fraction.normalize("NFKC"))
    .replace(/[！-～]/g, wide => wide.normalize("NFKC")).replace(/⁄/g, "/").replace(/[−–]/g, "-")
    .replace(/\s/g, " ").trim();
  const own = unit.toLowerCase();
  const [, before = "", ending = ""] = text.match(/^(.*(?:[\dπ]|pi)) *([^\d .,/]+)$/) || [];
  const readings = [
    readSigned(text, mark),
    own && text.endsWith(own) ? readSigned(text.slice(0, -own.length), mark) : NaN,
    readSigned(before, mark) * worthOf(ending, own)];
  const number = readings.find(Number.isFinite);
  return number === undefined ? NaN : number;
}
