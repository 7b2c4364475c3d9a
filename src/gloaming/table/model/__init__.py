"""What a table is: its stored shapes, its journal, and a change in the making."""
