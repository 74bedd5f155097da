// Sets a document from strings of markup. Typst reuses the layout of whatever it has seen before, but only if that came
// from the same place in the same file. Everything evaluated here does, so the words that all versions share are laid
// out once.

#import "preamble.typ"

#let run(title, paper, ..pieces) = {
  let scope = dictionary(preamble)
  preamble.sheet(title, paper, for piece in pieces.pos() { eval(piece, mode: "markup", scope: scope) })
}
