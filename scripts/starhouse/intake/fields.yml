# The fields of the input contract, and the headers that point to each. A source's own file, under
# sources/, outranks this one. docs/adding-sources.md explains the keys.
business:
  business_id:
    names:
      - business_id
      - place_id gmap_id
      - google_id
      - parent_asin
      - asin
      - location_id restaurant_id hotel_id venue_id listing_id product_id company_id
    says: [business id, location id]
    unless: reviewer review reply
  name:
    names:
      - business_name
      - business restaurant_name hotel_name place_name company_name product_name
      - restaurant hotel place venue company shop product
      - place_info.name webshop_name
    says: [business name, business title, business]
    unless: >-
      reviewer review reply id address city state category stars count date text link origin derived
      contact location
    values: label
  store_code:
    names:
      - store_code store_id store_number store_no branch_code branch_id location_code
      - branch branch_name store store_name location_name
    says: [branch id, branch code, branch name, branch, location name]
    unless: reviewer reply address city state category stars count date link origin derived contact
    values: short
  brand: {says: [brand name, brand], unless: id link reviewer, values: label}
  full_address: {names: [full_address]}
  address:
    names: [address street_address business_address location_address store_address, street]
    says: [address]
    unless: reviewer contact link city state postal_code origin
    values: place
  city:
    names: [business_city, city town]
    says: [city]
    unless: reviewer id link
    values: label
  state:
    names: [business_state, state state_code province]
    says: [state]
    unless: reviewer review id
    values: label
  postal_code: {names: [postal_code postcode zip zip_code], says: [postal_code], unless: reviewer}
  latitude: {names: [latitude lat], says: [latitude], unless: reviewer, values: number}
  longitude: {names: [longitude lng lon], says: [longitude], unless: reviewer, values: number}
  categories:
    names: [categories, category business_category business_type, cuisine]
    says: [category name, category]
    unless: reviewer review id stars link
    values: place
  is_open: {names: [is_open open, business_status]}
  is_closed: {names: [is_closed permanently_closed closed]}
  listed_stars:
    names: [listed_stars business_rating business_stars]
    says: [average stars, business stars, overall stars, stars]
    unless: reviewer count derived
    values: rating
  listed_review_count:
    names: [listed_review_count business_review_count]
    says: [count review, count stars, business review]
    unless: reviewer helpful link text
    values: number

reviews:
  review_id:
    names: [review_id, id]
    says: [review id, text id, id]
    unless: reviewer business branch location reply visit category brand source
  user_id:
    names:
      - user_id reviewer_id author_id customer_id user.user_id review_consumer_user_id
      - user_name reviewer_name author_name customer_name reviewer.display_name review_username
      - user reviewer author author_title customer
    says: [reviewer id, reviewer name, reviewer]
    unless: >-
      reply count stars text date other_time address city state location origin link derived contact
      category helpful
    values: short
  date:
    names:
      - review_date reviewed_at date_of_review review_created
      - >-
        date created_at created create_time created_date date_created published_at published_date
        date_published posted_at posted_on date_posted submitted_at published_at_date publish_time
        date.$date
      - timestamp datetime review_timestamp review_time
      - review_datetime_utc
      - time
    says: [date, edited, visit]
    unless: reply collected other_time count id
    values: date
  edited_at:
    names:
      - >-
        edited_at updated_at update_time updated last_updated last_modified modified_at last_edited
        date_updated
    says: [edited date, edited]
    unless: reply business reviewer
    values: date
  collected_at: {says: [collected date, collected], unless: id, values: date}
  stars:
    names:
      - review_rating review_stars
      - stars rating star_rating review_score score overall overall_rating
    says: [overall stars, reviewer stars, stars, average stars, overall, review]
    unless: reply derived helpful id
    values: rating
  text:
    names:
      - >-
        text review review_text review_body review_content review_comment body content comment
        comments feedback
      - text.text review.text review_full full_review review_message message
    says: [text, review, reviewer text]
    unless: reply title pros cons id date stars count link name origin address location category
    values: words
  title: {says: [title], unless: reply business reviewer branch id link derived, values: words}
  pros: {says: [pros], unless: count reply derived, values: sides}
  cons: {says: [cons], unless: count reply derived, values: sides}
  owner_reply:
    names:
      - >-
        owner_reply owner_response owner_answer business_reply business_response reply reply_text
        response response_text review_reply review_reply.comment owner_response.text
        company_response company_reply management_response response_from_owner_text
    says: [reply text, reply]
    unless: date id name count link reviewer derived origin title
    values: replies
  source:
    names: [source review_source, platform site review_site]
    says: [source]
    unless: id link origin reviewer business
    values: label
  useful:
    names:
      - useful votes.useful
      - helpful helpful_vote helpful_votes helpful_count likes review_likes
    says: [helpful count, helpful]
    unless: reviewer business average
    values: number
  funny: {names: [funny votes.funny]}
  cool: {names: [cool votes.cool]}
  resource_name: {}
  maps_url: {}

# In a file of businesses, these headers mean the business's own id, name and rating.
businesses:
  business_id: {names: [id]}
  name: {names: [name location, title]}
  listed_stars: {names: [stars rating avg_rating average_rating]}
  listed_review_count: {names: [review_count num_of_reviews rating_number]}
  resource_name: {}

users:
  user_id: {names: [user_id]}
  review_count: {names: [review_count]}
  date: {names: [yelping_since joined_on member_since]}
  useful: {names: [useful votes.useful]}
  funny: {names: [funny votes.funny]}
  cool: {names: [cool votes.cool]}
  fans: {names: [fans]}
  average_stars: {names: [average_stars]}
  elite: {names: [elite]}
  compliments: {}
