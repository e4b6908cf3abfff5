-- The turning points of businesses.
with changes as (

    select * from {{ ref('int_changes__found') }}

),

subjects as (

    select * from {{ ref('int_subjects') }}

)

select
    subjects.subject as business_id,
    changes.changed_on,
    changes.direction,
    changes.stars_before,
    changes.stars_after,
    changes.shift,
    changes.shift_low,
    changes.shift_high,
    changes.reviews_before,
    changes.reviews_after,
    changes.before_from,
    changes.after_until,
    changes.p_value,
    changes.aspects_moved,
    changes.main_aspect,
    changes.complaint_share_before,
    changes.complaint_share_after,
    changes.date_precision
from changes
inner join subjects using (subject_key)
where not subjects.is_group
