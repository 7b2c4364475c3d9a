"""The games that ship with Gloaming. Each is found through its entry point, like any other."""
