"""The routes that browsers use. They are not public API: programs use `/api/v1`."""
