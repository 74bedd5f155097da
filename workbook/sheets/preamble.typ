// The look of a paper, its key and its solutions. preamble.tex defines the same commands.

#let grey = luma(90)
#let rule = 0.5pt + luma(120)

#let running = state("running")

#let sheet(title, paper, body) = {
  set document(title: title, date: none)
  set page(paper: if paper == "letter" { "us-letter" } else { paper })
  set page(margin: (x: 2.1cm, top: 2cm, bottom: 2.2cm))
  set page(footer: context text(size: 9pt, fill: grey)[
    #running.final() #h(1fr) Page #here().page() of #counter(page).final().first()
  ])
  set text(font: "New Computer Modern", size: 10.5pt, lang: "en")
  set par(leading: 0.6em, spacing: 0.85em, linebreaks: "simple")
  set math.mat(delim: "[", column-gap: 0.8em, row-gap: 0.35em)
  show heading: it => block(sticky: true, above: 1.6em, below: 0.9em, it.body)
  show heading: set text(size: 11pt)
  show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
  body
}

// Mathematics, with the words that a screen reader says for it. A displayed formula is set as a line of text, so
// that a long one breaks at its signs.
#let m(alt, formula) = math.equation(alt: alt, formula.body)
#let d(alt, formula) = math.equation(alt: alt, math.display(formula.body))
#let shown(..pieces) = align(center, par(leading: 0.9em, spacing: 1.1em, pieces.pos().join()))
#let apart = [#h(2.2em, weak: true)#sym.zws]
#let onward = [#h(0.28em, weak: true)#sym.zws]
#let shrunk(scale, body) = text(size: scale * 1em, body)

#let data(columns, ..cells) = align(center, block(breakable: cells.pos().len() > 20 * columns, table(
  columns: columns,
  inset: (x: 0.7em, y: 0.45em),
  align: center + horizon,
  stroke: (x, y) => if y == 0 { (bottom: rule) },
  table.header(..cells.pos().slice(0, columns)),
  ..cells.pos().slice(columns),
)))

#let qr(address, modules, path) = {
  let n = str(modules)
  let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + n + " " + n + "'><path d='" + path + "'/></svg>"
  set align(center)
  image(bytes(svg), width: calc.max(2cm, modules * 0.4mm), alt: "A QR code of the link below")
  v(-0.3em)
  link(address, text(size: 8pt)[Check online])
}

#let footer(words) = running.update(words)

#let masthead(course, title, facts) = {
  align(center, {
    if course != [] { par(text(size: 12pt, course)) }
    heading(text(size: 17pt, title))
    par(facts)
  })
  line(length: 100%, stroke: 0.8pt)
}

#let candidate(name, id) = block(above: 1.9em, below: 1.4em, grid(
  columns: (auto, 1fr, auto, auto),
  align: bottom,
  inset: (x, y) => (left: if x == 0 { 0pt } else { 0.5em }, right: 0.5em, bottom: 3pt),
  stroke: (x, y) => if calc.odd(x) { (bottom: rule) },
  [Name], name, [Student ID], stack(box(width: 3.6cm), id),
))
#let instructions(body) = block(below: 1.1em, body)

#let scores(columns, ..cells) = align(center, table(
  columns: (auto,) + (1fr,) * (columns - 1),
  stroke: rule,
  inset: (x: 0.4em, y: 0.5em),
  align: center,
  ..cells,
))

#let numbered(title, points) = heading(level: 2)[#title #h(1fr) #text(weight: "regular", size: 10.5pt, points)]

// Sticky blocks keep a question on one page, unless it is longer than a page.
#let question(title, points, statement, code) = {
  numbered(title, points)
  block(sticky: true, width: 100%, if code == [] { statement } else {
    grid(columns: (1fr, auto), gutter: 1.5em, statement, code)
  })
}
// A part has at least its room, and a share of what is left over on the page.
#let item(label, points, body, room, sticky) = {
  let room = float(room.text)
  block(
    sticky: sticky,
    breakable: false,
    above: 1em,
    inset: (bottom: room * 1cm),
    grid(columns: (if label == [] { 0em } else { 2.5em }, 1fr, 2.6em), label, body, align(right, points)),
  )
  if room > 0.5 { v(room * 1fr) }
}
#let part(label, points, body, room) = item(label, points, body, room, true)
#let lastpart(label, points, body, room) = item(label, points, body, room, false)
#let option(body) = block(spacing: 0.75em, inset: (left: 1.6em), h(-1.6em) + body)
#let either(yes, no) = [ #box()#h(1fr)#sym.wj#box[#h(1em)#yes #h(0.3em) / #h(0.3em) #no]]
#let finish() = place(bottom + center, dy: 1.3em, text(size: 9pt, smallcaps[End of paper]))

#let restated(body) = block(sticky: true, width: 100%, fill: luma(244), inset: 0.8em, radius: 2pt, body)
#let task(label, body) = block(width: 100%, inset: (left: 2.5em))[#h(-2.5em)#box(width: 2.5em, label)#body]
#let step(label, body, breakable: false) = block(breakable: breakable, width: 100%, above: 1.1em, inset: (left: 1.8em))[
  #h(-1.8em)#box(width: 1.8em, text(fill: grey, label))#body
]
#let longstep = step.with(breakable: true)
#let answers(body) = block(width: 100%, stroke: (left: 1.5pt), inset: (left: 0.8em, y: 0.3em), above: 1em, {
  set par(leading: 0.8em)
  [*Answers.* #body]
})
#let answer(label, body) = [#text(size: 0.85em, fill: grey, label)~#body#h(1em, weak: true)]
#let remark(body) = text(size: 0.85em, fill: grey, body)

#let version(title, body) = { heading(level: 2, title); text(size: 9.5pt, body); block(above: 0.5em, line(length: 100%, stroke: rule)) }
#let keyed(label, body) = block(
  sticky: true,
  width: 100%,
  stroke: (top: rule),
  inset: (top: 0.5em, left: 2em),
  spacing: 0.5em,
  [#h(-2em)#box(width: 2em, strong(label))#body],
)

#let formulas(title, body) = {
  pagebreak(weak: true)
  set par(linebreaks: "optimized", leading: 0.55em)
  show math.equation: box
  align(center, heading(text(size: 15pt, title)))
  set text(size: 10pt)
  v(1em)
  columns(2, gutter: 1.8em, body)
}
#let topic(title) = { heading(level: 2, title); place(dy: -0.45em, line(length: 100%, stroke: rule)) }
#let fact(body) = block(breakable: false, width: 100%, spacing: 1.05em, body)
