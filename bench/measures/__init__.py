"""Each module measures one thing, and gives a section of the report."""
