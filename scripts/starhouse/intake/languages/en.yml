# English. docs/adding-sources.md explains each key.
headers:
  review: review testimonial opinion feedback survey entry
  business: >-
    business company restaurant hotel place venue shop product app application listing property
    establishment merchant seller firm employer organization organisation airline bank clinic
    hospital doctor drug attraction poi course game book movie item package domain cafe gym
    dealer provider resto accommodation lodge school university insurer salon spa museum pharmacy
  branch: branch store outlet dealership
  location: location site
  brand: brand chain
  reviewer: >-
    reviewer user author customer guest consumer client member patient visitor writer buyer
    traveler traveller respondent contributor poster nick nickname profile person passenger account by
  reply: reply replied replies response responded answer answered owner developer management resp
  id: id uid uuid guid identifier key
  code: code no nr number sku
  name: name handle slug
  date: >-
    date time timestamp datetime at when day month year created creation create published publish
    publication posted post submitted submit submission written reviewed ago ts dt
  year: year
  month: month
  day: day
  edited: edited edit updated update modified changed
  collected: >-
    scraped scrape scraping crawled crawl collected collection retrieved retrieval fetched
    extracted extraction exported downloaded captured seen synced
  visit: >-
    visit visited stay stayed order ordered purchase purchased experience flown travel trip
    checkin checkout arrival departure booking delivery added
  other_time: joined since birth opened opening founded release released duration hours
  stars: stars star rating rate rated score grade mark bubble satisfaction satisfied nps
  overall: overall general main
  average: average avg mean aggregate listed total
  count: count number num total n amount qty length
  text: text body content comment message description remarks notes words detail verbatim caption
  title: title headline heading header summary subject
  pros: pros pro positive liked likes good
  cons: cons con negative disliked dislikes bad
  helpful: helpful useful likes like thumbs thumbsup upvotes helpfulness
  source: source platform channel origin site website publisher network
  address: address street addr
  city: city town locality
  state: state province
  postal_code: postal postcode zip zipcode
  latitude: latitude lat
  longitude: longitude lng lon long
  category: category categories cuisine cuisines
  origin: country nationality language lang locale
  contact: email mail phone mobile ip
  link: url link uri href image img photo picture avatar
  derived: >-
    translated translation sentiment polarity predicted clean cleaned processed preprocessed
    stemmed lemmatized tokens label keywords tags version type status max maximum min scale
  filler: >-
    the of a an and or on in for to your you our how was were is are what did do would with this
    us please any given value utc gmt iso full display original raw up src info data attributes
    properties unix epoch millis out
missing: [no rating, not rated, unrated, no date, star_rating_unspecified]
fillers: [
  no negative, no positive, no text, no review, no review text, no comment, no comments, no title,
  no reply, no response, none, nil, one star, two stars, three stars, four stars, five stars,
  there are no comments available for this review, this guest did not leave a comment,
  "this guest didn't leave a comment", review text not found, rating only,
  "the user didn't write a review, and has left just a rating",
]
nothing_to_add: [nothing, nothing really, nothing at all, not much]
anonymous: [
  anonymous, anonymous user, anonymous customer, anon, a google user, google user, amazon customer,
  kindle customer, customer, guest, unknown, none, a tripadvisor member, verified buyer,
]
one: a an one
ratings:
  - [one, two, three, four, five]
  - [very dissatisfied, dissatisfied, neutral, satisfied, very satisfied]
  - [very unsatisfied, somewhat dissatisfied, neither satisfied nor dissatisfied, somewhat satisfied, extremely satisfied]
  - [extremely dissatisfied, unsatisfied, neither, fairly satisfied, highly satisfied]
  - [very unhappy, unhappy, neutral, happy, very happy]
  - [very poor, poor, fair, good, very good]
  - [very bad, bad, okay, good, very good]
  - [terrible, poor, average, very good, excellent]
  - [terrible, bad, ok, good, excellent]
  - [bad, poor, average, great, excellent]
  - [poor, fair, good, very good, excellent]
  - [awful, poor, okay, good, great]
translated_mark: (Translated by Google)
original_mark: (Original)
example:
  - [Restaurant, Posted On, Number of Stars, Your Comments]
  - [Elm, "Reviewed Sept. 5, 2023", Very satisfied, Warm bread and kind people.]
  - [Elm, Edited a month ago, 4 out of 5 stars, No review text]
