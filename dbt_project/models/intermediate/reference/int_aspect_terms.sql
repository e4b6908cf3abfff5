-- The words and phrases that bring up each aspect. A term also matches with -s or -es, and the
-- longest match wins, so the idioms under `none` keep their words from counting.
-- The var aspect_terms adds terms and aspects in the same shape, and wins over these.
{% set built_in %}
food: [
    food, dish, meal, menu, cuisine, entree, appetizer, dessert, portion, flavor, flavour,
    flavorful, flavorless, taste, tasted, tasty, tastiest, tasteless, delicious, delish, yum,
    yummy, bland, seasoned, seasoning, cooked, overcooked, undercooked, greasy, soggy, stale,
    salty, spicy, crispy, crunchy, juicy, tender, savory, creamy, buttery, chewy, fried, grilled,
    roasted, baked, ingredient, topping, breakfast, buffet, snack, drink, cocktail, wine, beer,
    margarita, martini, mojito, sangria, whiskey, bloody mary, coffee, espresso, latte,
    cappuccino, tea, juice, smoothie, soda, lemonade, milkshake, shake, meat, beef, steak, filet,
    ribeye, brisket, rib, pork, bacon, ham, sausage, chorizo, pastrami, salami, prosciutto, lamb,
    veal, duck, chicken, turkey, wings, meatball, meatloaf, burger, cheeseburger, hamburger,
    slider, hot dog, hotdog, bbq, barbecue, fish, seafood, salmon, tuna, cod, bass, halibut,
    catfish, shrimp, prawn, lobster, crab, oyster, clam, mussel, scallop, calamari, octopus,
    sushi, sashimi, nigiri, tempura, roll, ramen, pho, noodle, rice, dumpling, dim sum, wonton,
    tofu, curry, curries, pad thai, naan, kebab, gyro, falafel, hummus, taco, burrito, enchilada,
    quesadilla, nacho, tamale, fajita, tortilla, salsa, guacamole, guac, carne asada, carnitas,
    ceviche, chips, pizza, crust, calzone, pasta, spaghetti, lasagna, ravioli, gnocchi, risotto,
    carbonara, sandwich, reuben, cheesesteak, panini, bread, bun, bagel, toast, biscuit,
    croissant, muffin, pastry, pastries, donut, doughnut, pancake, waffle, crepe, egg, omelet,
    omelette, benedict, grits, soup, broth, chowder, bisque, stew, chili, gumbo, jambalaya, salad,
    slaw, coleslaw, dressing, sauce, gravy, syrup, cheese, butter, cream, mayo, fries, potato,
    bean, corn, vegetable, veggie, mushroom, onion, garlic, tomato, spinach, eggplant, avocado,
    pickle, banana, cake, cheesecake, cupcake, pie, cookie, brownie, pudding, chocolate, gelato,
    tiramisu
]
service: [
    service, room service, staff, employee, personnel, server, waiter, waitress, waitstaff,
    wait staff, waited on, bartender, bar tender, barista, host, hostess, cashier, manager,
    management, owner, receptionist, reception, front desk, desk clerk, clerk, concierge, doorman,
    doormen, bellman, bellmen, bellhop, porter, butler, housekeeping, housekeeper, maid, salesman,
    salesperson, sales rep, advisor, technician, mechanic, stylist, trainer, hospitality,
    friendly, friendliest, unfriendly, helpful, unhelpful, attentive, inattentive, courteous,
    polite, rude, rudely, rudeness, unprofessional, accommodating, knowledgeable, attitude,
    greeted, ignored, apologized, apology
]
ambience: [
    ambience, ambiance, atmosphere, vibe, decor, décor, decoration, decorated, interior, design,
    lighting, music, noise, noisy, loud, quiet, cozy, cosy, crowded, packed, quaint, romantic,
    intimate, trendy, hip, stylish, elegant, dingy, seating, patio, dining room, dining area,
    lobby is, lobby was, beautiful lobby, beautiful hotel, beautiful property, beautiful resort,
    dive bar
]
price: [
    price, priced, pricing, pricey, pricy, overpriced, over-priced, cost, costly, expensive,
    inexpensive, cheap, cheaper, affordable, affordability, value, bargain, good deal, great deal,
    rip off, rip-off, ripoff, ripped off, the money, your money, every penny, fee, charge,
    charged, overcharged, surcharge, the rate, room rate, great rate, good rate, rates, bill was,
    bill came, bill had, discount
]
wait: [
    wait, waited, waiting, wait time, queue, in line, long line, no line, the line, lines, slow,
    slowly, fast, quick service, was quick, were quick, very quick, came quickly, out quickly,
    served quickly, seated quickly, prompt, promptly, speedy, delay, delayed, on time,
    took forever, took so long, took too long, took over, took almost, took an hour,
    minutes to get, minutes for, hour to get, not ready, seated immediately, seated right away
]
cleanliness: [
    clean, cleaned, cleanliness, cleanest, unclean, spotless, spotlessly, immaculate, tidy, dirty,
    dirt, filthy, filth, grimy, grime, dusty, dust, stain, stained, mold, moldy, mould, mouldy,
    mildew, musty, smelly, smelled of, smell of, stench, odor, odour, hygiene, unsanitary,
    sanitary, bug, bed bug, bedbug, roach, cockroach, ants, flies
]
rooms: [
    room, bedroom, suite, bed, mattress, pillow, linen, sheets, bathroom, shower, bath, bathtub,
    toilet, toiletries, balcony, view, closet, furniture, furnishings, air conditioning,
    air conditioner, aircon, minibar, mini bar, mini-bar, fridge, kitchenette, tv
]
location: [
    location, located, situated, neighborhood, neighbourhood, walking distance, minute walk,
    minutes walk, min walk, short walk, easy walk, close to, blocks from, block from, blocks away,
    block away, central, centrally, metro station, subway, train station, tube station
]
facilities: [
    facility, facilities, amenities, pool, hot tub, sauna, steam room, spa, hotel gym,
    fitness center, fitness centre, fitness room, locker, locker room, changing room, parking,
    garage, elevator, wifi, wi-fi, internet, business center, grounds, the beach is,
    the beach was, beach area, entertainment, the shows, childcare, daycare
]
equipment: [
    equipment, machine, treadmill, elliptical, weights, weight room, dumbbell, barbell,
    kettlebell, squat rack, benches, bikes, rower
]
classes: [
    classes, the class, a class, this class, first class, each class, every class, lesson,
    instructor, teacher, coach, coaching, yoga, pilates, zumba, bootcamp, boot camp,
    personal training
]
workmanship: [
    workmanship, craftsmanship, repair, repaired, fix, fixed, install, installed, installation,
    diagnosed, misdiagnosed, diagnosis, botched, the work, their work, quality work, great work,
    good work, the job, great job, good job, poor job, terrible job, oil change, alignment,
    brakes, paint job
]
treatment: [
    treatment, haircut, hair cut, my hair, my color, highlights, balayage, blowout, trim,
    manicure, pedicure, mani, pedi, my nails, massage, facial, waxing, brows, eyebrows, lashes,
    tattoo, procedure, surgery, exam, checkup, grooming
]
products: [
    product, merchandise, selection, inventory, in stock, out of stock, quality, brands, clothes,
    clothing, shoes
]
none: [
    can't wait, cant wait, cannot wait, can not wait, couldn't wait, wait to go, wait to come,
    wait to try, wait to return, fast food, food network, man vs food, this location,
    other location, new location, another location, locations, in charge, room temperature,
    room for, no room, point of view, value your, family friendly, kid friendly, child friendly,
    pet friendly, dog friendly, budget friendly, bus service, shuttle service, out loud,
    prix fixe, breakfast room, first class hotel, along the lines, to our room, to the room,
    to my room, to your room, to room, into our room, into the room, into my room, from our room,
    from the room, outside the room, outside our room, in room, in-room, room key, room number,
    room next, sitting room, play room, game room, waiting room, slow down, slow cooked,
    slow roasted, fast internet, internet was fast, waiting for us, waiting outside, all costs,
    plate clean, plates clean, clean taste, clean flavor, clean lines, packed with, tram service,
    free service, making facilities, food market, food court
]
{% endset %}

{% set added = var('aspect_terms', {}) %}
{% if added is not mapping or added.values() | select('string') | list
    or added.values() | reject('sequence') | list or added.values() | reject | list %}
    {{ exceptions.raise_compiler_error(
        'The var aspect_terms must give each aspect a list, as in {parking: [valet, car park]}.'
    ) }}
{% endif %}

select
    aspect,
    term,
    false as is_added
from ({{ starhouse.pairs(fromyaml(built_in), 'aspect', 'term') }}) as built_in
{% if added %}
    union all
    select
        aspect,
        term,
        true as is_added
    from ({{ starhouse.pairs(added, 'aspect', 'term') }}) as added
{% endif %}
