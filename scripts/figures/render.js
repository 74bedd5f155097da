/**
 * Rewrites the static version of every figure, and the topics' opening pictures. After changing either, run
 *
 *     .venv/bin/deno run --allow-read --allow-write scripts/figures/render.js [FOLDER]
 */

import { still, svg } from "./markup.js";
import { PICTURES } from "./pictures.js";

const FIGURES = new URL("../../docs/assets/figures/", import.meta.url);
const NOTICE = "<!-- Made by scripts/figures/render.js. -->";

/** @param {string} folder @param {string} name @param {string} html */
function write(folder, name, html) {
  const path = `${Deno.args[0] ?? `${import.meta.dirname}/../../docs/assets/figures`}/${folder}`;
  Deno.mkdirSync(path, { recursive: true });
  Deno.writeTextFileSync(`${path}/${name}.html`, `${html.replace("\n", `\n${NOTICE}\n`)}\n`);
}

for (const snippet of Deno.readDirSync(new URL("snippets/", FIGURES))) {
  const name = snippet.name.replace(/\.md$/, "");
  write("static", name, still(await import(new URL(`${name}.js`, FIGURES).href)));
}
for (const [topic, picture] of Object.entries(PICTURES)) {
  write("pictures", topic, `<div class="picture" data-search-exclude>\n${svg(picture())}\n</div>`);
}
