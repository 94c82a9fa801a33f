// A puzzle and its solution, as two pages as wide as a phone. It follows blocks.typ.
#let card = book.card
#set page(width: width, height: auto, margin: margin, fill: white)

#let head(label) = block(width: 100%, stroke: (bottom: 1pt + accent), inset: (bottom: 0.7em), {
  block(below: 0.7em, eyebrow(label, fill: soft))
  par(leading: 0.35em, text(size: 1.5em, weight: "bold", breaking(card.title)))
})

#let diagram(picture) = align(center, fitted(picture, body-width, 3 * body-height, unit))

#let credit = block(above: 1.4em, text(size: 0.8em, fill: soft, breaking(card.credit)))

#head(card.kind)
#emph(breaking(card.question))
#diagram(card.diagram)
#block(width: 100%, fill: cream, radius: 0.5em, inset: 0.6em, show-column(card.facts, 1))
#show-column((card.reminders,), 1)
#credit

#pagebreak()
#head("Solution · " + card.kind)
#diagram(card.solved)
#show-column(card.answer, 1)
#credit
