#import "layout.typ": *
#show: document-frame

#caption("Force roster")
#block(above: 3mm, display(24pt, data.title))
#block(above: 3.5mm, below: gap, text(fill: muted, data.lead))

#if data.avatar == none { passage("Avatar", "The force has no living Avatar.") } else {
  block(below: 2.5mm, caption("Avatar") + h(3mm) + display(13pt, data.avatar.name))
  tiles(16pt, data.avatar.figures)
  if data.avatar.abilities.len() > 0 {
    passage("Abilities", grid(columns: (1fr,) * 3, gutter: 2mm, ..data.avatar.abilities))
  }
}

#for star in data.stars {
  listing(
    star.title,
    (35mm, 1.2fr, 1fr, 10mm, 9mm, 12mm, 1fr, 11mm),
    ("Unit", "Crew", "Skills", "Tons each", "BV in all", "Condition", "Bid away"),
    star.rows.map(((point, unit, ..rest)) => (point, strong(unit), ..rest, if point != "" { boxes(0, 1, size: 2.6mm) })),
    align: (left, left, left, center, right, right, left, center),
  )
}
#if data.problems.len() > 0 { passage("Not yet legal", list(..data.problems)) }
