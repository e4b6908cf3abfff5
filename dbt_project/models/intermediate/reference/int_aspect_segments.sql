-- The aspects that suit only some segments. Any other aspect suits them all.
{% set segments = {
    'classes': ['Active Life', 'Education'],
    'equipment': ['Active Life'],
    'facilities': ['Active Life', 'Hotels & Travel'],
    'food': ['Food', 'Hotels & Travel', 'Nightlife', 'Restaurants'],
    'location': ['Hotels & Travel'],
    'products': ['Shopping'],
    'rooms': ['Hotels & Travel'],
    'treatment': ['Beauty & Spas', 'Health & Medical', 'Pets'],
    'workmanship': ['Automotive', 'Home Services', 'Local Services'],
} %}

{{ starhouse.pairs(segments, 'aspect', 'segment') }}
