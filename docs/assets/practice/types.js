/** What workbook/browser.py sends and takes. HTML in these comes from the package, which escapes what people type. */

/**
 * @typedef {string | string[][]} Typed Text, or the rows of a grid. It is "" when nothing has been entered.
 * @typedef {{kind: string, givens: Record<string, string>}} Named
 * @typedef {{topic: string, anchor: string, title: string}} Section
 *
 * @typedef {object} Form What input to offer for an answer or a given.
 * @property {string} form
 * @property {number | null} [rows]
 * @property {number | null} [cols]
 * @property {{label: string, html: string}[]} [options]
 *
 * @typedef {Form & {name: string, prompt: string, guide: string, points: number}} Part
 *
 * @typedef {object} Shown
 * @property {number | null} level
 * @property {string} reason Why this problem was chosen, if that needs saying.
 * @property {string} link
 * @property {string} title
 * @property {Section} section
 * @property {string} statement
 * @property {Part[]} parts
 * @property {string[]} hints
 * @property {string[]} [steps] The solution, if the problem was drawn when the site was built.
 *
 * @typedef {Named & Shown} View
 *
 * @typedef {object} Mark
 * @property {"correct" | "follow-through" | "incorrect" | "unclear"} verdict
 * @property {string} message
 * @property {string | null} mistake
 * @property {string} shown
 *
 * @typedef {Record<string, Mark>} Marks
 * @typedef {Record<string, Typed>} Answers
 *
 * @typedef {object} Field An input of any form. It reports a change with an `input` event.
 * @property {HTMLElement} element
 * @property {() => Typed} get
 * @property {(typed: Typed) => void} set
 */

export {};
