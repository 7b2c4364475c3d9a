"""The benchmark: Gloaming and boardgame.io, played over real sockets by one load generator.

`ours/` and `peer/` each serve tables and play at them, `load` decides when moves are made, and
each module of `measures/` gives one section of the report.
"""
