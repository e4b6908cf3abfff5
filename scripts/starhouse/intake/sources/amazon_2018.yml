name: Amazon
site: Amazon
has: asin overall unix_review_time
is_dump: true
columns: {date: unix_review_time, useful: vote|helpful}
example: {asin: B01, overall: 4, unixReviewTime: 1705104000, reviewText: Warm bread.}
