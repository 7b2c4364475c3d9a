"""What each page of a table shows, as pieces. A full page and a live update are made alike."""
