"""Which businesses are alike, and near."""
