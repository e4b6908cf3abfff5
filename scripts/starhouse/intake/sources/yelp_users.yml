name: Yelp
entity: users
has: user_id yelping_since
lacks: stars text
is_dump: true
example: {user_id: u1, yelping_since: 2010-04, review_count: 9}
