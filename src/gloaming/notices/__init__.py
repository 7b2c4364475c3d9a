"""Telling people that it is their turn: by Web Push to a seat, or in the table's chat.

`push_crypto` and `sender` load large libraries, so they are imported only when first needed.
"""
