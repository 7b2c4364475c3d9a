"""The JSON API, under `/api/v1`. Its routes and shapes are public."""
