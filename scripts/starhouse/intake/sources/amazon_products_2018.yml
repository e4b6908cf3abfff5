name: Amazon
entity: businesses
has: asin title
lacks: overall rating stars text review_text body content review
columns: {name: title}
example: {asin: B01, title: Red Kettle}
