#import "layout.typ": *
#set document(title: data.title, date: none)
#set text(font: body-font, size: 8.5pt, fill: ink)
#set par(leading: 0.5em, spacing: 0.9em)
// Nine cards of 63 by 88 mm, the size that sleeves are made for, leave Letter no room for a footer.
#set page(paper: data.paper, margin: 5mm)
#show regex("[^\s/\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]{16,}"): long => long.text.clusters().map(box).join()

#let (width, height, inset) = (63mm, 88mm, 4mm)
#let colors = (attack: rgb("#b3261e"), tactical: rgb("#1a5fa8"), strategic: accent, enhancement: rgb("#1c6f43"))

#let words(card, scale) = {
  set text(size: 9pt * scale)
  display(19pt * scale, card.name)
  if card.family != "" { block(above: 2mm, text(size: 0.85em, fill: muted, card.family)) }
  parbreak()
  card.text
  v(1fr)
  block(width: 100%, inset: 2mm, radius: 3pt, fill: tint, stroke: rule, {
    text(size: 0.8em, fill: muted, card.target)
    linebreak()
    text(weight: 500, card.rule)
  })
}

// A wordy card is set smaller, until it fits.
#let fitted(card) = layout(room => {
  let fits(scale) = measure(words(card, scale), width: room.width).height < room.height - 2mm
  block(height: 100%, words(card, (1, 0.9, 0.8, 0.7, 0.6).filter(fits).at(0, default: 0.5)))
})

#let face(card) = grid(
  columns: 1fr,
  rows: (7mm, 1fr, 6mm),
  block(width: 100%, inset: (bottom: 1.6mm), stroke: (bottom: 2pt + colors.at(card.kind)))[
    #display(11pt, fill: colors.at(card.kind), tracking: 0.06em, upper(card.type)) #h(1fr) #aside(card.rarity)
  ],
  fitted(card),
  align(bottom + left, text(size: 5.5pt, fill: muted, card.footnote)),
)

#let copies = data.cards.map(card => (face(card),) * card.copies).flatten()

// The dashes are where to cut.
#for sheet in copies.chunks(9) {
  pagebreak(weak: true)
  place(center + horizon, grid(
    columns: (width,) * 3,
    rows: (height,) * 3,
    inset: inset,
    align: top + left,
    stroke: (thickness: 0.4pt, paint: muted, dash: "dashed"),
    ..sheet,
  ))
  box()
}
