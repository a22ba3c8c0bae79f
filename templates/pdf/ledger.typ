#import "layout.typ": *
#show: document-frame

#display(22pt, data.title) \
#text(fill: muted, data.scope)

#if data.notice != "" { block(width: 100%, inset: 2mm, radius: 3pt, fill: tint, data.notice) }

#listing("The whole period", (1fr, 28mm, 28mm), ("Received", "Spent"), data.totals, align: (left, right, right))
#listing(
  "Lines",
  (auto, 1fr, auto, auto, auto),
  ("For", "Category", "Amount", "Balance"),
  data.lines,
  align: (left, left, left, right, right),
)
