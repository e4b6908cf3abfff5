-- The turning points of groups.
with changes as (

    select * from {{ ref('int_changes__found') }}

),

subjects as (

    select * from {{ ref('int_subjects') }}

)

select
    subjects.subject_kind as group_kind,
    subjects.subject as group_name,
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
where subjects.is_group
