"""From test statistics to p-values."""

from dataclasses import dataclass

import pyarrow as pa
from scipy import stats


@dataclass
class Significance:
    """A function from rows of int_f_statistics to their p-values.

    `t_critical` is the number of standard errors to either end of an interval.
    """

    confidence: float

    def __call__(self, tests: pa.RecordBatch) -> pa.RecordBatch:
        f_statistic, model_df, residual_df = (
            tests[name].to_numpy() for name in ("f_statistic", "model_df", "residual_df")
        )
        return pa.record_batch(
            {
                "family": tests["family"],
                "test_key": tests["test_key"],
                "p_value": stats.f.sf(f_statistic, model_df, residual_df),
                "t_critical": stats.t.ppf((1 + self.confidence) / 2, residual_df),
            }
        )
