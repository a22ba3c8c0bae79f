#import "layout.typ": *
#show: document-frame
#set text(size: 10pt)

#caption("Mercenary contract")
#block(above: 3mm, display(26pt, data.title))
#block(above: 4mm, text(fill: muted, data.lead))
#block(below: gap, data.mission)
#tiles(20pt, data.figures)

#listing(
  "Terms", (30mm, 38mm, 1fr), ("", ""),
  data.terms.map(((name, grant, meaning)) => (name, strong(grant), meaning)),
)
#if data.notes != "" { passage("Further terms", data.notes) }

#block(above: 24mm, breakable: false, grid(
  columns: (1fr, 1fr),
  column-gutter: 3 * gap,
  inset: (top: 2mm),
  stroke: (top: 0.6pt + ink),
  ..data.parties.map(party => [#text(fill: muted)[For] #party]),
))
