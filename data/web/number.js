/* Numbers as pupils type them. */
/* exported readNumber */

/**
 * @param {string} typed Such as "0,5", "1/2" or "16 cm".
 * @param {string} unit
 * @param {string} decimalPoint That of the lesson's language.
 * @returns {number} NaN if it is no number, or if its separator could be one of thousands.
 */
function readNumber(typed, unit, decimalPoint) {
  const text = typed.normalize("NFKC").replace(unit, "").replace(/\s/g, "").replace(/[−–]/, "-");
  const parts = text.split(/[/⁄]/).map(part => {
    const doubtful = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/.test(part) && !part.includes(decimalPoint);
    return !doubtful && /^[-+]?(\d+[.,]?\d*|[.,]\d+)$/.test(part) ? Number(part.replace(",", ".")) : NaN;
  });
  const number = parts.reduce((above, below) => above / below);
  return parts.length <= 2 && Number.isFinite(number) ? number : NaN;
}
