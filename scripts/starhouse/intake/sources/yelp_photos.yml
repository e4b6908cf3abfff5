name: Yelp photos
entity: null
has: photo_id business_id caption
only: label
example: {photo_id: p1, business_id: b1, caption: A bowl of soup on the terrace, label: food}
