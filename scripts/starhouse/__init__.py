"""Rate businesses by what their reviews say.

>>> import starhouse
>>> starhouse.build("reviews.csv").ratings
>>> starhouse.open("starhouse.duckdb").sql("from fct_reviews limit 5")
"""

from starhouse.api import Warehouse, build, open
from starhouse.errors import StarhouseError

__all__ = ["StarhouseError", "Warehouse", "build", "open"]
__version__ = "0.1.0"
