"""The `gloaming` command."""
