name: Amazon
site: Amazon
has: parent_asin rating timestamp helpful_vote
is_dump: true
example: {parent_asin: B01, rating: 4, timestamp: 1705104000000, helpful_vote: 0, text: Warm bread.}
