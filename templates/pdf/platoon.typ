#import "layout.typ": *
#show: document-frame
#set text(size: 10pt)

#caption("Total Warfare record")
#block(above: 3mm, display(26pt, data.title))
#block(above: 4mm, below: gap, text(fill: muted, data.lead))
#tiles(20pt, data.figures)

#passage("Troopers lost", boxes(0, data.troopers))
#listing(
  "Figures", (40mm, 48mm, 1fr), ("", "Working"),
  data.lines.map(((name, figure, working)) => (name, strong(figure), text(fill: muted, working))),
)
#if data.advice != "" { passage("Outside the book", data.advice) }
#if data.notes != "" { passage("Notes", data.notes) }
