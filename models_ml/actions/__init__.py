"""What a complaint costs in stars."""
