"""Telling people that it is their turn: by Web Push to a seat, or in the table's chat.

`sealing` and `sending` load large libraries, so they are imported only when first needed.
"""
