name: Amazon
entity: businesses
has: parent_asin title average_rating
lacks: rating text
columns: {name: title, store_code: ""}
example: {parent_asin: B01, title: Red Kettle, average_rating: 4.2, store: Kettleworks}
