-- Yelp's top-level categories, each with the words that put another source's category in it.
{% set terms = {
    'Active Life': [
        'active life', 'bowling', 'climbing', 'fitness', 'golf', 'gym', 'park', 'pilates',
        'sports club', 'yoga'
    ],
    'Arts & Entertainment': [
        'cinema', 'entertainment', 'gallery', 'museum', 'theater', 'theatre', 'zoo'
    ],
    'Automotive': [
        'auto', 'auto repair', 'automotive', 'car dealer', 'car repair', 'car wash',
        'gas station', 'mechanic', 'oil change', 'tire', 'tire shop', 'body shop',
    ],
    'Beauty & Spas': [
        'barber', 'barber shop', 'barbershop', 'beauty', 'hairdresser', 'massage', 'salon', 'spa',
        'tattoo shop'
    ],
    'Education': [
        'college', 'education', 'school', 'tutoring', 'university'
    ],
    'Event Planning & Services': [
        'caterer', 'event planning', 'event venue', 'photographer', 'wedding'
    ],
    'Financial Services': [
        'bank', 'credit union', 'financial', 'insurance', 'insurance agency'
    ],
    'Food': [
        'bakeries', 'bakery', 'brewery', 'coffee', 'coffee shop', 'donut shop',
        'food', 'grocery', 'grocery store', 'ice cream', 'ice cream shop', 'supermarket', 'winery'
    ],
    'Health & Medical': [
        'chiropractor', 'clinic', 'dental', 'dentist', 'doctor', 'health', 'healthcare',
        'hospital', 'medical', 'optometrist', 'pharmacy'
    ],
    'Home Services': [
        'contractor', 'electrician', 'home services', 'hvac', 'landscaper', 'locksmith', 'mover',
        'plumber', 'plumbing', 'roofing'
    ],
    'Hotels & Travel': [
        'airport', 'bed & breakfast', 'campground', 'car rental', 'hostel', 'hotel', 'inn',
        'lodging', 'motel', 'resort', 'travel'
    ],
    'Local Flavor': [
        'local flavor'
    ],
    'Local Services': [
        'dry cleaner', 'laundromat', 'laundry', 'local services', 'self-storage', 'tailor'
    ],
    'Mass Media': [
        'mass media', 'newspaper', 'radio station'
    ],
    'Nightlife': [
        'bar', 'lounge', 'night club', 'nightclub', 'nightlife', 'pub'
    ],
    'Pets': [
        'animal hospital', 'pet', 'pet store', 'veterinarian'
    ],
    'Professional Services': [
        'accountant', 'attorney', 'law firm', 'lawyer', 'professional services'
    ],
    'Public Services & Government': [
        'government', 'library', 'post office'
    ],
    'Real Estate': [
        'apartment', 'real estate'
    ],
    'Religious Organizations': [
        'church', 'mosque', 'synagogue', 'temple'
    ],
    'Restaurants': [
        'bistro', 'brasserie', 'cafe', 'café', 'deli', 'diner', 'eatery', 'fast food',
        'gastropub', 'grill', 'pizzeria', 'restaurant', 'sandwich shop', 'steak house',
        'steakhouse', 'taqueria', 'trattoria'
    ],
    'Shopping': [
        'boutique', 'florist', 'mall', 'retail', 'shop', 'shopping', 'store'
    ],
} %}

{{ starhouse.pairs(terms, 'segment', 'term') }}
