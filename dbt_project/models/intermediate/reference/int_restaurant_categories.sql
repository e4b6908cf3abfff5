-- The categories that can name a restaurant: a cuisine or dish, or a broader style.
{% set categories = {
    'cuisine': [
        'Afghan', 'African', 'Arabic', 'Argentine', 'Armenian', 'Bangladeshi', 'Barbeque',
        'Basque', 'Belgian', 'Brazilian', 'British', 'Burgers', 'Burmese', 'Cajun/Creole',
        'Cambodian', 'Cantonese', 'Caribbean', 'Cheesesteaks', 'Chinese', 'Colombian',
        'Creperies', 'Cuban', 'Dim Sum', 'Dominican', 'Egyptian', 'Ethiopian', 'Filipino',
        'Fish & Chips', 'Fondue', 'French', 'German', 'Greek', 'Haitian', 'Hawaiian',
        'Himalayan/Nepalese', 'Honduran', 'Hot Pot', 'Hungarian', 'Indian', 'Indonesian', 'Irish',
        'Italian', 'Japanese', 'Kebab', 'Korean', 'Laotian', 'Latin American', 'Lebanese',
        'Malaysian', 'Mediterranean', 'Mexican', 'Middle Eastern', 'Modern European', 'Mongolian',
        'Moroccan', 'New Mexican Cuisine', 'Pakistani', 'Persian/Iranian', 'Peruvian', 'Pizza',
        'Poke', 'Polish', 'Portuguese', 'Puerto Rican', 'Ramen', 'Russian', 'Salvadoran',
        'Scandinavian', 'Scottish', 'Seafood', 'Singaporean', 'Soul Food', 'Southern', 'Spanish',
        'Sri Lankan', 'Steakhouses', 'Sushi Bars', 'Szechuan', 'Tacos', 'Taiwanese', 'Tex-Mex',
        'Thai', 'Turkish', 'Ukrainian', 'Venezuelan', 'Vietnamese'
    ],
    'style': [
        'American (New)', 'American (Traditional)', 'Asian Fusion', 'Bistros', 'Brasseries',
        'Breakfast & Brunch', 'Buffets', 'Cafes', 'Cafeteria', 'Canadian (New)', 'Chicken Shop',
        'Chicken Wings', 'Comfort Food', 'Delis', 'Diners', 'Fast Food', 'Food Court',
        'Food Stands', 'Gastropubs', 'Gluten-Free', 'Halal', 'Hot Dogs', 'Kosher', 'Noodles',
        'Pan Asian', 'Salad', 'Sandwiches', 'Soup', 'Tapas Bars', 'Tapas/Small Plates', 'Vegan',
        'Vegetarian', 'Waffles', 'Wraps'
    ],
} %}

{{ starhouse.pairs(categories, 'kind', 'category') }}
