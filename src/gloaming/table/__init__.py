"""What every game shares, as pure functions: no I/O, no asyncio and no database."""
